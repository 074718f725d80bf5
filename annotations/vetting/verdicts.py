"""Giving, changing and undoing verdicts."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from annotations.intents import corrections
from annotations.models import Description, Review, Ticket, Verdict
from annotations.models.descriptions import LONGEST_CAPTION
from annotations.quality.wording import is_filler, tidy
from annotations.vetting.kinds import vetted_kinds
from annotations.vetting.queue import HOLD
from hits import assignments
from hits.models import Assignment
from screengloss.errors import Refused
from screengloss.rows import chunks, insert_rows

How, Stage = Review.How, Ticket.Stage

OUTCOMES = {
    Verdict.ACCEPT: (Assignment.Status.ACCEPTED, Description.Status.ACCEPTED),
    Verdict.DISCARD: (Assignment.Status.DISCARDED, Description.Status.DISCARDED),
    None: (Assignment.Status.SUBMITTED, Description.Status.PENDING),
}
BULK_CHUNK = 200  # small, so that workers' submissions get their turn


@dataclass(frozen=True)
class Judgement:
    """`captions` corrects accepted work: the high-level caption, then each low one, with "" to drop it.

    `intents` does the same for an answer with intents.
    """

    verdict: str
    reasons: Sequence[str] = ()
    note: str = ""
    captions: Sequence[str] | None = None
    intents: Sequence[corrections.Edit] = ()


@transaction.atomic
def vet(assignment: Assignment, author: User, judgement: Judgement) -> Review:
    """A verdict from the queue. It is refused if another author got there first."""
    lock([assignment.pk])
    ticket = Ticket.unfiltered.select_for_update().filter(assignment=assignment, open=True).first()
    if ticket is None:
        raise Refused("This submission has been vetted already.")
    if ticket.held_until and ticket.held_until > timezone.now() and ticket.holder_id != author.pk:
        raise Refused("Another author is looking at this submission.")
    if ticket.stage != Stage.FIRST and assignment.reviews.filter(reviewer=author, undone_at=None).exists():
        raise Refused("You have given your verdict on this submission.")
    is_second = ticket.stage == Stage.SECOND
    review = _record(assignment, author, judgement, How.SECOND if is_second else How.QUEUE)
    if review.verdict == Verdict.UNSURE:
        _reopen(assignment.pk, Stage.SECOND if is_second else Stage.UNSURE)
    elif is_second:
        _close([assignment.pk])
    else:
        enact([assignment.pk], Verdict(review.verdict), review.correction_id)
        if _needs_second_review(assignment):
            _reopen(assignment.pk, Stage.SECOND)
    return review


@transaction.atomic
def decide(assignment: Assignment, author: User, judgement: Judgement) -> Review:
    """Accept or discard one submission, whatever its verdict was. The earlier ones stay in its history."""
    _check_decides(judgement)
    if not lock([assignment.pk]):
        raise Refused("This assignment has no answer to vet.")
    review = _record(assignment, author, judgement, How.DIRECT)
    enact([assignment.pk], Verdict(review.verdict), review.correction_id)
    return review


def decide_many(
    ids: Iterable[int],
    author: User,
    judgement: Judgement,
    *,
    how: Review.How = How.BULK,
    only_waiting: bool = False,
) -> int:
    """Give one verdict to many submissions, and count those that it changed."""
    _check_decides(judgement)
    verdict = Verdict(judgement.verdict)
    others = [status for status in Assignment.ANSWERED if status != OUTCOMES[verdict][0]]
    changed = 0
    for some in chunks(sorted(ids), BULK_CHUNK):
        with transaction.atomic():
            locked = lock(some, *([Assignment.Status.SUBMITTED] if only_waiting else others))
            corrected = {}
            if verdict == Verdict.ACCEPT:
                # An audit's sample says nothing unless it is read.
                sampled = set(
                    Ticket.unfiltered.filter(assignment__in=locked, sampled=True).values_list(
                        "assignment", flat=True
                    )
                )
                locked = [pk for pk in locked if pk not in sampled]
                corrected = last_corrections(locked)
            rows = ((pk, *corrected.get(pk, (None, []))) for pk in locked)
            insert_rows(
                Review,
                ("assignment_id", "correction_id", "edits"),
                rows,
                **_review_values(author, judgement, how),
            )
            enact([pk for pk in locked if pk not in corrected], verdict)
            for pk, (correction, _) in corrected.items():
                enact([pk], verdict, correction)
            changed += len(locked)
    return changed


@transaction.atomic
def undo(review: Review, author: User) -> None:
    """Take back one's own latest verdict on a submission. What stood before stands again."""
    pk = review.assignment_id
    if not lock([pk]):
        raise Refused("This work has been erased.")
    history = Review.unfiltered.filter(assignment=pk, undone_at=None).order_by("pk")
    if review.reviewer_id != author.pk or history.last() != review:
        raise Refused(
            "Only your own verdict can be undone, and only while it is the latest. Change it on its page."
        )
    review.undone_at = timezone.now()
    review.save(update_fields=["undone_at"])
    if review.how == How.SECOND:
        _reopen(pk, Stage.SECOND, author)
    elif standing := history.filter(Review.DECIDING).last():
        enact([pk], Verdict(standing.verdict), standing.correction_id)
        if (
            standing.how == How.QUEUE
            and history.last() == standing
            and _needs_second_review(review.assignment)
        ):
            _reopen(pk, Stage.SECOND)
    else:
        enact([pk], None)
        _reopen(pk, Stage.UNSURE if history.exists() else Stage.FIRST, author)


def last_corrections(ids: Sequence[int]) -> dict[int, tuple[int, list[str]]]:
    """The correction, and its edits, that each assignment had when it was last accepted."""
    accepts = Review.unfiltered.filter(Review.DECIDING, assignment__in=ids, verdict=Verdict.ACCEPT).order_by(
        "pk"
    )
    last = {
        pk: (correction, edits)
        for pk, correction, edits in accepts.values_list("assignment", "correction", "edits")
    }
    return {pk: (correction, edits) for pk, (correction, edits) in last.items() if correction}


def lock(ids: Sequence[int], *statuses: str) -> list[int]:
    """Those of the assignments that are answered, or in one of `statuses`, locked until the commit."""
    rows = (
        Assignment.unfiltered.filter(pk__in=ids, erased=False).order_by("pk").select_for_update(no_key=True)
    )
    return [
        pk for pk, status in rows.values_list("pk", "status") if status in (statuses or Assignment.ANSWERED)
    ]


def enact(ids: Sequence[int], verdict: Verdict | None, correction: int | None = None) -> None:
    """Bring locked assignments, their captions and their tickets in line with a recorded verdict."""
    assignment_status, status = OUTCOMES[verdict]
    assignments.set_status(ids, assignment_status)
    descriptions = Description.unfiltered.filter(assignment__in=ids)
    descriptions.update(status=Description.Status.REPLACED)
    (descriptions.filter(pk=correction) if correction else descriptions.filter(corrected_by=None)).update(
        status=status
    )
    _close(ids)
    by_kind = defaultdict(list)
    for pk, kind in Ticket.unfiltered.filter(assignment__in=ids).values_list("assignment", "kind"):
        by_kind[kind].append(pk)
    for kind, theirs in by_kind.items():
        vetted_kinds()[kind].judged(theirs)


def _needs_second_review(assignment: Assignment) -> bool:
    # Seeded by the work, so that undoing and repeating a verdict cannot dodge it.
    return random.Random(assignment.key).random() * 100 < assignment.project.second_review_percent


def _check_decides(judgement: Judgement) -> None:
    if judgement.verdict not in (Verdict.ACCEPT, Verdict.DISCARD):
        raise Refused("Outside the queue, the verdict must be accept or discard.")


def _review_values(author: User, judgement: Judgement, how: Review.How) -> dict[str, Any]:
    return {
        "reviewer_id": author.pk,
        "verdict": str(judgement.verdict),
        "how": how.value,
        "reasons": sorted(judgement.reasons) if judgement.verdict == Verdict.DISCARD else [],
        "note": judgement.note,
        "created_at": timezone.now(),
    }


def _record(assignment: Assignment, author: User, judgement: Judgement, how: Review.How) -> Review:
    correction = None
    if judgement.verdict == Verdict.ACCEPT and judgement.captions is not None:
        original = assignment.descriptions.filter(corrected_by=None).first()
        if original is None:
            raise Refused("Only captions can be corrected.")
        correction = _correct(original, judgement.captions, author)
    edits = [tidy(caption) for caption in judgement.captions or ()] if correction else []
    review = assignment.reviews.create(
        correction=correction, edits=edits, **_review_values(author, judgement, how)
    )
    if judgement.verdict == Verdict.ACCEPT and judgement.intents:
        corrections.correct(review, judgement.intents)
    return review


def _correct(original: Description, captions: Sequence[str], author: User) -> Description | None:
    before = [original.high, *original.low]
    if len(captions) != len(before):
        raise Refused(f"Give {len(before)} captions: the high-level one, then each low-level one.")
    after = [old if tidy(new) == tidy(old) else tidy(new) for old, new in zip(before, captions, strict=True)]
    if after == before:
        return None
    if any(len(new) > max(LONGEST_CAPTION, len(old) + 20) for old, new in zip(before, after, strict=True)):
        raise Refused(f"Keep each caption to {LONGEST_CAPTION} characters.")
    high, *low = ("" if is_filler(text) else text for text in after)
    kept = [n for n, text in enumerate(low) if text]
    if not (high or kept):
        raise Refused("Keep at least one caption, or discard the submission.")
    return Description.objects.create(
        project_id=original.project_id,
        screen_id=original.screen_id,
        assignment_id=original.assignment_id,
        corrected_by=author,
        status=Description.Status.REPLACED,  # until it is enacted; a second opinion's never is
        high=high,
        low=[low[n] for n in kept],
        boxes=[original.boxes[n] for n in kept] if original.boxes else [],
        caption_count=bool(high) + len(kept),
    )


def _close(ids: Sequence[int]) -> None:
    Ticket.unfiltered.filter(assignment__in=ids).update(open=False, holder=None, held_until=None)


def _reopen(assignment_id: int, stage: Ticket.Stage, holder: User | None = None) -> None:
    held_until = timezone.now() + HOLD if holder else None
    Ticket.unfiltered.filter(assignment=assignment_id).update(
        open=True, stage=stage, holder=holder, held_until=held_until
    )
