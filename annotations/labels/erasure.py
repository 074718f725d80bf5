"""How a worker's labels are blanked."""

from django.db.models import Exists, OuterRef, QuerySet

from annotations.erasure import count_erased, datasets_with
from annotations.models import Label, LabelEntry
from hits.models import Assignment


def holders(work: QuerySet[Assignment]) -> list[tuple[str, str]]:
    return datasets_with(_entries(work))


def blank(work: QuerySet[Assignment]) -> None:
    """A frozen image keeps its class only if somebody else gave it that class too."""
    others = _support().filter(status__in=[Label.Status.ACCEPTED, Label.Status.REPLACED])
    alone = _entries(work).exclude(Exists(others.exclude(assignment__in=work)))
    count_erased(alone)
    alone.update(label="")
    Label.unfiltered.filter(assignment__in=work).update(status=Label.Status.ERASED, name="", expected="")


def _entries(work: QuerySet[Assignment]) -> QuerySet[LabelEntry]:
    theirs = _support().filter(assignment__in=work, created_at__lte=OuterRef("dataset__created_at"))
    screens = Label.unfiltered.filter(assignment__in=work).values("screen")
    return LabelEntry.objects.filter(Exists(theirs), screen__in=screens).exclude(label="")


def _support() -> QuerySet[Label]:
    return Label.unfiltered.filter(
        label_set=OuterRef("dataset__label_set"),
        screen=OuterRef("screen"),
        name=OuterRef("label"),
        expected="",
    )
