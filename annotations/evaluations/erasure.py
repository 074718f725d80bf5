"""What evaluations hold of a worker: their ratings, and their captions if those served as controls."""

from django.db.models import Q, QuerySet

from annotations.erasure import as_holders
from annotations.models import Evaluation, Rating, Stimulus
from hits import assignments
from hits.models import Assignment


def holders(work: QuerySet[Assignment]) -> list[tuple[str, str]]:
    theirs = Q(batch__in=work.filter(ratings__isnull=False).values("batch"))
    return as_holders(Evaluation.objects.filter(theirs | Q(pk__in=_controls(work).values("evaluation"))))


def blank(work: QuerySet[Assignment]) -> None:
    _controls(work).update(caption="")
    # A discard frees the HIT for someone else, so that the design can still end complete.
    accepted = work.filter(batch__kind="rating", status=Assignment.Status.ACCEPTED)
    assignments.set_status(list(accepted.values_list("pk", flat=True)), Assignment.Status.DISCARDED)
    Rating.unfiltered.filter(assignment__in=work).delete()


def _controls(work: QuerySet[Assignment]) -> QuerySet[Stimulus]:
    return Stimulus.unfiltered.filter(reference__assignment__in=work)
