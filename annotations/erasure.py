"""What this app made from a worker's answers, and how it is blanked."""

from django.db.models import Count, F, QuerySet

from annotations.importing import uploads
from annotations.models import Dataset, Description, Entry, Review, Ticket
from hits.models import Assignment
from screengloss.models import Job


def holders(work: QuerySet[Assignment]) -> list[tuple[str, str]]:
    datasets = Dataset.objects.filter(pk__in=_entries(work).values("dataset")).select_related("project")
    return [(f"{dataset.project}: {dataset}", dataset.get_absolute_url()) for dataset in datasets]


def blank(work: QuerySet[Assignment]) -> None:
    for dataset, count in _entries(work).values_list("dataset").annotate(Count("pk")).order_by():
        Dataset.objects.filter(pk=dataset).update(erased=F("erased") + count)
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
