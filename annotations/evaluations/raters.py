"""Erasing imported ratings, which know their rater only by the name in the file."""

from django.db.models import Q, QuerySet

from annotations.erasure import as_holders
from annotations.models import Evaluation, Rating
from hits.models import Worker
from screengloss.errors import Refused

DISTINCT_FROM = 8  # characters; a shorter id, such as 7 or R12, names other people in other studies


def holders(worker: Worker) -> list[tuple[str, str]]:
    return as_holders(Evaluation.objects.filter(pk__in=_given_by(worker).values("stimulus__evaluation")))


def blank(worker: Worker) -> None:
    _given_by(worker).delete()


def erase_rater(evaluation: Evaluation, rater: str) -> int:
    """For somebody who is in an imported study and is no worker here. Returns how many ratings went."""
    if evaluation.batch_id:
        raise Refused("These raters are workers. Erase one on the worker's own page.")
    count, _ = Rating.unfiltered.filter(stimulus__evaluation=evaluation, rater=rater.strip()).delete()
    if not count:
        raise Refused("This study has no rater of that name. Give it as the imported file has it.")
    return count


def _given_by(worker: Worker) -> QuerySet[Rating]:
    ids = list(worker.identities.values_list("external_id", flat=True))
    anywhere = Q(rater__in=[worker.pseudonym, *(name for name in ids if len(name) >= DISTINCT_FROM)])
    where_they_worked = Q(
        rater__in=ids, stimulus__evaluation__project__in=worker.assignments.values("project")
    )
    return Rating.unfiltered.filter(anywhere | where_they_worked, assignment=None)
