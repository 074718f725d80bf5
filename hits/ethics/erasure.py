"""Blanking what a person gave. The ledger keeps its rows, under a pseudonym that leads nowhere."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from hits import assignments, batches, workers
from hits.models import Assignment, Batch, Dispute, Draft, Erasure, Identity, Payee, Payout, Visit, Worker
from hits.pay.settling import settle
from hits.recruiting import wake
from screengloss import hooks
from screengloss.errors import Refused
from screengloss.rows import chunks

ERASED = "(erased)"


def holders(worker: Worker) -> list[tuple[str, str]]:
    """The name and address of each dataset that has this worker's answers."""
    return _holders(worker.assignments.all()) + _holders_by_name(worker)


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
        erasure.held_by += _holders_by_name(worker)
        erasure.save(update_fields=["held_by"])
        for blank in hooks.load(hooks.name_erasers):
            blank(worker)
        _forget_details(worker.visits.all())
        worker.identities.all().delete()
    return erasure


def apply_retention() -> None:
    """After a batch's retention date, forget who its workers were. Their captions stay."""
    today = timezone.localdate()
    for batch in Batch.objects.filter(retain_until__lt=today, retention_applied=False):
        if batch.status != Batch.Status.CLOSED:
            batches.close(batch)
        settle(batch)
        with transaction.atomic():
            waiting = _unsettled(batch.visits.all())
            settled = Visit.objects.filter(batch=batch, forgotten=False).exclude(
                worker__in=waiting.values("worker")
            )
            people = list(settled.values_list("worker", flat=True))
            _forget_details(settled)
            for some in chunks(people):
                still_known = Exists(Visit.objects.filter(worker=OuterRef("worker"), forgotten=False))
                imported = Exists(Assignment.unfiltered.filter(worker=OuterRef("worker"), visit=None))
                Identity.objects.filter(worker__in=some).exclude(still_known | imported).delete()
            Batch.objects.filter(pk=batch.pk).update(retention_applied=not waiting.exists())


def _is_owed(worker: Worker) -> bool:
    for batch in Batch.objects.filter(visits__worker=worker).distinct():
        settle(batch)
    return _unsettled(worker.visits.all()).exists()


def _unsettled(visits: QuerySet[Visit]) -> QuerySet[Visit]:
    owed = Payout.objects.filter(visit=OuterRef("pk")).exclude(status__in=Payout.ENDED)
    at_work = Assignment.unfiltered.filter(visit=OuterRef("pk"), status=Assignment.Status.OPEN)
    return visits.filter(Exists(owed) | Exists(at_work) | Q(remote=Visit.Remote.ACTIVE), batch__reward__gt=0)


def _holders(work: QuerySet[Assignment]) -> list[tuple[str, str]]:
    return [holder for find in hooks.load(hooks.holders) for holder in find(work)]


def _holders_by_name(worker: Worker) -> list[tuple[str, str]]:
    return [holder for find in hooks.load(hooks.name_holders) for holder in find(worker)]


def _blank(visits: QuerySet[Visit], work: QuerySet[Assignment], worker: Worker, **record: object) -> Erasure:
    assignments.take_away(work)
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
    Draft.objects.filter(assignment__in=work).delete()
    visits.update(demographics={})
    Dispute.objects.filter(visit__in=visits).delete()
    answers = sum(status in Assignment.ANSWERED for status in statuses.values())
    return Erasure.objects.create(worker=worker, answers=answers, held_by=held_by, **record)


def _forget_details(visits: QuerySet[Visit]) -> None:
    for visit in visits.filter(~Q(external_id="")):
        Visit.objects.filter(pk=visit.pk).update(external_id=workers.fingerprint(visit.external_id))
    Payee.objects.filter(Exists(visits.filter(batch=OuterRef("batch"), worker=OuterRef("worker")))).delete()
    Dispute.objects.filter(visit__in=visits).delete()
    Payout.objects.filter(visit__in=visits).update(reference="", message="", recheck_at=None)
    Draft.objects.filter(assignment__visit__in=visits).delete()
    Assignment.unfiltered.filter(visit__in=visits, status=Assignment.Status.EXPIRED).update(
        status=Assignment.Status.RETURNED
    )
    visits.update(demographics={}, forgotten=True)
