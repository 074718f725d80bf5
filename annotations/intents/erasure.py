"""How a worker's intents are blanked."""

from django.db.models import QuerySet

from annotations.erasure import count_erased, datasets_with
from annotations.models import Guesses, Intent, IntentEntry
from hits.models import Assignment


def holders(work: QuerySet[Assignment]) -> list[tuple[str, str]]:
    return datasets_with(_entries(work))


def blank(work: QuerySet[Assignment]) -> None:
    count_erased(_entries(work))
    Intent.unfiltered.filter(assignment__in=work).update(
        status=Intent.Status.ERASED, text="", box=[], rating=None
    )
    Guesses.objects.filter(assignment__in=work).delete()


def _entries(work: QuerySet[Assignment]) -> QuerySet[IntentEntry]:
    return IntentEntry.objects.filter(intent__assignment__in=work)
