"""What a kind of task supplies. The app that understands the subjects registers its kinds here."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any

from django.http import HttpResponseBase, QueryDict
from django.utils.module_loading import import_string

from hits.models import Assignment
from screengloss.errors import Refused

Details = dict[str, Any]


class InvalidAnswer(Exception):
    def __init__(self, problems: list[str]) -> None:
        self.problems = problems


class TaskKind(ABC):
    template: str  # extends work/task.html
    recorded: str  # what is stored about a worker; always part of the consent text
    one_per_worker = False  # in a batch. Its workers must then be told apart
    saves_progress = False  # on the server, whenever the page sends the action "save"

    def reached(self, assignment_id: int, items: list[Details]) -> list[Details]:
        """Those of the items that the worker may see by now. Pages and media get no others."""
        return items

    def advance(self, assignment: Assignment, items: Sequence[Details], typed: QueryDict) -> None:
        """Keep a finished page for good, where the next depends on it. Raises `InvalidAnswer`."""
        raise InvalidAnswer(["This task has only one page."])

    @abstractmethod
    def page(self, items: Sequence[Details], typed: QueryDict | None) -> dict[str, Any]:
        """The template's context. `typed` is a refused or unfinished answer, to be shown again."""

    @abstractmethod
    def media(self, item: Details) -> HttpResponseBase:
        """The file that a worker looks at."""

    @abstractmethod
    def clean(self, items: Sequence[Details], typed: QueryDict) -> dict[str, Any]:
        """The answer to keep. Raises `InvalidAnswer`."""

    @abstractmethod
    def store(self, assignment: Assignment, items: Sequence[Details]) -> None:
        """Called once for each answer, in the transaction that submits it."""

    @abstractmethod
    def feedback(self, assignment_ids: Sequence[int]) -> dict[int, str]:
        """What the worker is told about each verdict."""

    @abstractmethod
    def link(self, item: Details) -> str:
        """The staff page about an item."""


KINDS: dict[str, str] = {}


def register_kind(name: str, dotted_path: str) -> None:
    KINDS[name] = dotted_path


@cache
def task_kind(name: str) -> TaskKind:
    if name not in KINDS:
        raise Refused(f"There is no task kind called {name!r}. The kinds are: {', '.join(KINDS)}.")
    return import_string(KINDS[name])()
