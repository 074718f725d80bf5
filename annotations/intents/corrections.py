"""An author's changes to a worker's intents, and which rows stand after a verdict."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from django.db.models import Exists, OuterRef, QuerySet

from annotations.intents.labelled import kind_at
from annotations.models import Description, Intent, Review, Verdict
from annotations.models.intents import LONGEST_INTENT
from annotations.quality.wording import is_filler, tidy
from annotations.screens.elements import clip, placed_elements
from hits.models import Assignment
from screengloss.errors import Refused
from screengloss.rows import listed


class Edit(TypedDict):
    """What it leaves out stays as the worker gave it. An empty `intent` drops it."""

    number: int  # among the answer's intents, from 1
    intent: NotRequired[str]
    box: NotRequired[Sequence[int]]
    kind: NotRequired[str]


def originals(assignment: Assignment) -> QuerySet[Intent]:
    given = Intent.objects.filter(assignment=assignment, review=None).exclude(status=Intent.Status.ERASED)
    return given.select_related("screen").order_by("pk")


def correct(review: Review, edits: Sequence[Edit]) -> None:
    """Write a new row for each intent that the edits change. They stand once the review does."""
    given = list(originals(review.assignment))
    if not given:
        raise Refused("This answer has no intents to correct.")
    if len({edit["number"] for edit in edits} & set(range(1, len(given) + 1))) < len(edits):
        raise Refused(f"Name each intent once, by its number from 1 to {len(given)}.")
    changed = [row for edit in edits if (row := _edited(given[edit["number"] - 1], edit))]
    if sum(not row.text for row in changed) == len(given):
        raise Refused("Keep at least one intent, or discard the submission.")
    for row in changed:
        row.pk = row.source = None
        row.status, row.review, row.corrected_by = Intent.Status.REPLACED, review, review.reviewer
    Intent.objects.bulk_create(changed)


def _edited(row: Intent, edit: Edit) -> Intent | None:
    before, screen = (row.text, row.box, row.kind), row.screen
    text = tidy(edit.get("intent", row.text))
    if len(text) > max(LONGEST_INTENT, len(row.text)):
        raise Refused(f"Keep each intent to {LONGEST_INTENT} characters.")
    row.text = "" if text != row.text and is_filler(text) else text
    if list(edit.get("box", row.box)) != row.box:
        if not (box := clip(list(edit["box"]), screen.width, screen.height)):
            raise Refused(f"The box of intent {edit['number']} covers no part of the image.")
        row.box = box
        if not row.mosaic_id:
            elements = placed_elements(screen.pk, screen.width, screen.height)
            row.kind = kind_at(box, elements) or row.kind
    row.kind = edit.get("kind", row.kind)
    return row if (row.text, row.box, row.kind) != before else None


def last_corrections(assignment_ids: Sequence[int]) -> QuerySet[Intent]:
    """Those of each answer's last accept by someone who read it. A verdict in bulk keeps them."""
    read = Review.unfiltered.filter(
        Review.DECIDING,
        assignment__in=listed(assignment_ids),
        verdict=Verdict.ACCEPT,
        how__in=[Review.How.QUEUE, Review.How.DIRECT],
    )
    last = dict(read.order_by("pk").values_list("assignment", "pk"))
    return Intent.unfiltered.filter(assignment__in=listed(last), review__in=listed(last.values()))


def follow_verdicts(assignment_ids: Sequence[int]) -> None:
    rows = Intent.unfiltered.filter(assignment__in=listed(assignment_ids)).exclude(
        status=Intent.Status.ERASED
    )
    rows.exclude(review=None).update(status=Intent.Status.REPLACED)
    for verdict, status in Description.FOLLOWING.items():
        rows.filter(review=None, assignment__status=verdict).update(status=status)
    standing = last_corrections(assignment_ids).filter(assignment__status=Assignment.Status.ACCEPTED)
    corrected = Exists(standing.filter(**{name: OuterRef(name) for name in ("assignment", "screen", "key")}))
    rows.filter(corrected, review=None).update(status=Intent.Status.REPLACED)
    standing.exclude(text="").update(status=Intent.Status.ACCEPTED)
