"""Making one worker of two that turn out to be the same person."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q

from hits import workers
from hits.ethics.identities import note_view
from hits.models import OWN_CROWD, Assignment, Batch, Erasure, Exposure, Identity, Payee, Visit, Worker
from screengloss.errors import Refused
from screengloss.models import Source


@transaction.atomic
def merge(worker: Worker, pseudonym: str, by: User | None) -> Worker:
    """Join their ids, work, pay and the screens that they have met. Gives the one whose pseudonym stays."""
    pair = list(
        Worker.unfiltered.filter(Q(pk=worker.pk) | Q(pseudonym=pseudonym.strip().lower()))
        .order_by("pk")
        .select_for_update()
    )
    if len(pair) != 2:
        raise Refused("Give the pseudonym of another worker, such as w-0123456789ab.")
    # Links are signed with a worker's number, so one who can still use theirs must be the one who stays.
    kept, other = sorted(pair, key=lambda one: (not _can_work(one), one != worker))
    _check(kept, other)
    met = Exposure.unfiltered.filter(worker=kept).values("subject")
    Exposure.unfiltered.filter(worker=other, subject__in=met).delete()
    for model in (Identity, Exposure, Assignment, Visit, Payee, Erasure):
        model._base_manager.filter(worker=other).update(worker=kept)
    if other.blocked:
        workers.block(kept)
    note_view(by, f"Worker {other} merged into {kept}")
    other.delete()
    return kept


def _can_work(worker: Worker) -> bool:
    unfinished = ~Q(batch__status=Batch.Status.CLOSED) | Q(remote=Visit.Remote.ACTIVE)
    return worker.visits.filter(unfinished).exists() or worker.assignments.filter(status="open").exists()


def _check(kept: Worker, other: Worker) -> None:
    both = [kept, other]
    if Source.objects.filter(revealed=False).exists():
        raise Refused("An import is running. Merge them when it has ended.")
    erased = Erasure.objects.filter(worker__in=both, batch=None)
    if erased.exists() or Visit.objects.filter(worker__in=both, forgotten=True).exists():
        raise Refused("The id of one of them has been erased, and merging would tell who they were.")
    if shared := kept.visits.filter(batch__in=other.visits.values("batch")).first():
        raise Refused(f"Both took part in “{shared.batch}”, which allows one visit each. Block one instead.")
    crowds = other.identities.exclude(marketplace=OWN_CROWD).values("marketplace")
    if twin := kept.identities.filter(marketplace__in=crowds).first():
        raise Refused(f"Both have an id on {twin.marketplace}, which tells them apart. Block one instead.")
    if _can_work(other):
        raise Refused("Both can still work in a batch. Merge them once the batches of one have closed.")
