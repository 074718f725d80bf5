"""What this app made from a worker's answers, and how it is blanked."""

from typing import Any

from django.db.models import Count, F, QuerySet

from annotations.importing import uploads
from annotations.models import Dataset, Description, Entry, Review, Ticket
from hits.models import Assignment
from screengloss.models import Job


def holders(work: QuerySet[Assignment]) -> list[tuple[str, str]]:
    return datasets_with(_entries(work))


def datasets_with(entries: QuerySet[Any]) -> list[tuple[str, str]]:
    return as_holders(Dataset.objects.filter(pk__in=entries.values("dataset")))


def as_holders(rows: QuerySet[Any]) -> list[tuple[str, str]]:
    """The name and address of each dataset or study."""
    return [(f"{row.project}: {row}", row.get_absolute_url()) for row in rows.select_related("project")]


def count_erased(entries: QuerySet[Any]) -> None:
    for dataset, count in entries.values_list("dataset").annotate(Count("pk")).order_by():
        Dataset.objects.filter(pk=dataset).update(erased=F("erased") + count)


def blank(work: QuerySet[Assignment]) -> None:
    count_erased(_entries(work))
    Description.unfiltered.filter(assignment__in=work).update(
        status=Description.Status.ERASED, high="", low=[], boxes=[], caption_count=0
    )
    Review.unfiltered.filter(assignment__in=work).update(note="", edits=[])
    Ticket.unfiltered.filter(assignment__in=work).update(open=False, ranked=True, flags=[])
    if work.filter(source__isnull=False).exists():
        # Any file that a failed import left may hold this worker's rows.
        uploads.prune(kept_seconds=0)
        Job.objects.filter(kind="import", status=Job.Status.FAILED).update(result={})


def _entries(work: QuerySet[Assignment]) -> QuerySet[Entry]:
    return Entry.objects.filter(description__assignment__in=work)
