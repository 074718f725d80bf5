"""Submissions as the flags, the risk score and the authors see them."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet

from annotations.models import Description, Ticket
from annotations.quality.flags import Flag, Submission, own_flags

WORK_COLUMNS = ("worker", "submitted_at", "seconds", "answer__pasted")


def originals() -> QuerySet[Description]:
    """What workers wrote, without authors' corrections."""
    return Description.objects.filter(assignment__erased=False, corrected_by=None)


def as_submissions(descriptions: QuerySet[Description]) -> Iterator[tuple[int, str, Submission]]:
    """Each one's assignment, that assignment's status, and the submission."""
    columns = ("assignment", "assignment__status", "screen", "high", "low")
    rows = descriptions.values_list(*columns, *(f"assignment__{name}" for name in WORK_COLUMNS))
    for pk, status, screen, high, low, worker, submitted_at, seconds, pasted in rows.iterator():
        count = pasted if isinstance(pasted, int) else 0  # an imported answer may hold anything there
        yield (
            pk,
            status,
            Submission(worker and str(worker), str(screen), submitted_at, seconds, high, tuple(low), count),
        )


def as_stored(flags: Sequence[Flag]) -> list[dict[str, Any]]:
    return [asdict(flag) for flag in flags]


def flags_of(ticket: Ticket) -> list[dict[str, Any]]:
    """Until the work is ranked, only the flags that need no comparison with other work."""
    if ticket.ranked:
        return ticket.flags
    ((_, _, submission),) = as_submissions(originals().filter(assignment=ticket.assignment_id))
    return as_stored(own_flags(submission))
