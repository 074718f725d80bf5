"""Blanking what a person gave. The ledger keeps its rows, under a pseudonym that leads nowhere."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from hits import assignments, workers
from hits.models import Assignment, Batch, Dispute, Erasure, Identity, Payee, Payout, Visit, Worker
from hits.pay.settling import settle
from hits.recruiting import wake
from screengloss import hooks
from screengloss.errors import Refused

ERASED = "(erased)"


def holders(worker: Worker) -> list[tuple[str, str]]:
    """The name and address of each dataset that has this worker's answers."""
    return _holders(worker.assignments.all())


def withdraw(visit: Visit) -> Erasure:
    """The worker's own choice, for one batch. What they have earned is still paid."""
    with transaction.atomic():
        visits = Visit.objects.filter(batch=visit.batch_id, worker=visit.worker_id)
        visits.update(withdrawn=True)
        erasure = _blank(
            visits, visit.worker.assignments.filter(batch=visit.batch_id), visit.worker, batch=visit.batch
        )
    wake(visit.batch_id)
    return erasure


def erase(worker: Worker, by: User | None) -> Erasure:
    if _is_owed(worker):
        raise Refused(
            "This worker is at work or owed money, and erasing would lose whom to pay. Settle that first."
        )
    with transaction.atomic():
        worker.visits.update(withdrawn=True)
        erasure = _blank(worker.visits.all(), worker.assignments.all(), worker, created_by=by)
        _forget_details(worker.visits.all(), worker.assignments.all())
        worker.identities.all().delete()
    return erasure


def apply_retention() -> None:
    """After a batch's retention date, forget who its workers were. Their captions stay."""
    today = timezone.localdate()
    for batch in Batch.objects.filter(retain_until__lt=today, retention_applied=False):
        Batch.objects.filter(pk=batch.pk).update(status=Batch.Status.CLOSED)
        wake(batch.pk)
        settle(batch)
        if _unsettled(batch.visits.all()):
            continue
        with transaction.atomic():
            _forget_details(batch.visits.all(), batch.assignments.all())
            Batch.objects.filter(pk=batch.pk).update(retention_applied=True)
            elsewhere = {"worker": OuterRef("pk"), "batch__retention_applied": False}
            done = Worker.objects.filter(pk__in=batch.visits.values("worker")).exclude(
                Exists(Visit.objects.filter(**elsewhere)) | Exists(Assignment.unfiltered.filter(**elsewhere))
            )
            Identity.objects.filter(worker__in=done).delete()


def _is_owed(worker: Worker) -> bool:
    for batch in Batch.objects.filter(visits__worker=worker).distinct():
        settle(batch)
    return _unsettled(worker.visits.all())


def _unsettled(visits: QuerySet[Visit]) -> bool:
    owed = Payout.objects.filter(visit__in=visits).exclude(status__in=Payout.ENDED)
    return owed.exists() or visits.filter(remote=Visit.Remote.ACTIVE, batch__reward__gt=0).exists()


def _holders(work: QuerySet[Assignment]) -> list[tuple[str, str]]:
    return [holder for find in hooks.load(hooks.holders) for holder in find(work)]


def _blank(visits: QuerySet[Visit], work: QuerySet[Assignment], worker: Worker, **record: object) -> Erasure:
    for held in work.filter(status=Assignment.Status.OPEN):
        assignments.take_away(held)
    fresh = work.filter(erased=False)
    statuses = dict(fresh.order_by("pk").select_for_update(no_key=True).values_list("pk", "status"))
    held_by = _holders(fresh)
    for blank in hooks.load(hooks.erasers):
        blank(fresh)
    assignments.set_status(
        [pk for pk, status in statuses.items() if status == Assignment.Status.SUBMITTED],
        Assignment.Status.DISCARDED,
    )
    work.filter(status=Assignment.Status.EXPIRED).update(status=Assignment.Status.RETURNED)
    work.exclude(problem="").update(problem=ERASED)
    work.update(erased=True, answer={}, private_answer={})
    visits.update(demographics={})
    Dispute.objects.filter(visit__in=visits).delete()
    answers = sum(status in Assignment.ANSWERED for status in statuses.values())
    return Erasure.objects.create(worker=worker, answers=answers, held_by=held_by, **record)


def _forget_details(visits: QuerySet[Visit], work: QuerySet[Assignment]) -> None:
    for visit in visits.filter(~Q(external_id="")):
        Visit.objects.filter(pk=visit.pk).update(external_id=workers.fingerprint(visit.external_id))
    visits.update(demographics={})
    work.update(private_answer={})
    Payee.objects.filter(Exists(visits.filter(batch=OuterRef("batch"), worker=OuterRef("worker")))).delete()
    Dispute.objects.filter(visit__in=visits).delete()
    Payout.objects.filter(visit__in=visits).update(reference="", message="", recheck_at=None)
