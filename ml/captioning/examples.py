"""What a captioning model is given, and what a trained one can do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import IO, Protocol

from ml.training.progress import Report


@dataclass(frozen=True)
class Example:
    """One screen. `open_image` is called only if nothing is cached under `image_hash`."""

    key: str
    captions: tuple[str, ...]
    image_hash: str | None
    open_image: Callable[[], IO[bytes]] | None


@dataclass(frozen=True)
class Splits:
    train: list[Example]
    val: list[Example]
    test: list[Example]


class Captioner(Protocol):
    def predict(self, examples: Sequence[Example], report: Report) -> list[list[str]]:
        """For each example one or more captions, best first."""
        ...
