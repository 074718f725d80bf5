from dataclasses import dataclass
from typing import Literal, get_args

Queue = Literal["default", "data", "ml"]
QUEUES: tuple[Queue, ...] = get_args(Queue)


@dataclass(frozen=True)
class JobKind:
    """`handler` is the dotted path of `(attempt, **parameters) -> result`. It must be safe to repeat."""

    name: str
    queue: Queue
    handler: str


KINDS: dict[str, JobKind] = {}


def register_job(name: str, queue: Queue, handler: str) -> None:
    KINDS[name] = JobKind(name, queue, handler)
