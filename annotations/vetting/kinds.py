"""What every kind of task about screens shares, and what vetting needs from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpResponseBase

from annotations.models import Reason, Review, Screen, Ticket
from annotations.quality.flags import Flag
from annotations.screens import files
from annotations.vetting.submissions import as_stored
from hits.kinds import KINDS, Details, TaskKind, task_kind
from hits.models import Assignment
from screengloss.rows import insert_rows


@dataclass(frozen=True)
class Card:
    """One item of an answer. A flag whose `caption` is the card's number, from 1, is shown on it."""

    screen: Screen
    heading: str
    lines: list[tuple[str, str]] = field(default_factory=list)


class VettedKind(TaskKind):
    noun: str  # as in "Vet captions"
    reasons: Sequence[Reason]  # for a discard

    def media(self, item: Details) -> HttpResponseBase:
        return files.image_response(item["hash"], item["format"])

    def cards(self, assignment: Assignment) -> list[Card]:
        """Empty for captions and intents, which have views of their own."""
        return []

    def judged(self, assignment_ids: Sequence[int]) -> None:
        """Called in the transaction in which these assignments' statuses changed."""

    def feedback(self, assignment_ids: Sequence[int]) -> dict[int, str]:
        standing = Review.objects.filter(Review.DECIDING, assignment__in=assignment_ids).order_by("pk")
        return {review.assignment_id: review.feedback for review in standing}

    def link(self, item: Details) -> str:
        return Screen(pk=item["screen"]).get_absolute_url()


def vetted_kinds() -> dict[str, VettedKind]:
    return {name: kind for name in KINDS if isinstance(kind := task_kind(name), VettedKind)}


def cards_of(assignment: Assignment) -> list[Card]:
    kind = vetted_kinds().get(assignment.batch.kind)
    return kind.cards(assignment) if kind and assignment.answer else []


def enqueue(assignment: Assignment, flags: Sequence[Flag]) -> None:
    """Queue an answer whose flags are known at once."""
    row = (assignment.project_id, assignment.pk, assignment.batch.kind, *ranking(flags))
    insert_rows(Ticket, ("project_id", "assignment_id", "kind", "risk", "flags"), [row], ranked=True)


def ranking(flags: Sequence[Flag]) -> tuple[float, list[dict[str, Any]]]:
    """A ticket's risk and flags. Each flag halves its distance from the highest risk."""
    return 1 - 0.5 ** len(flags), as_stored(flags)
