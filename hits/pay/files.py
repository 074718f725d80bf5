"""Payments that leave as a file, for marketplaces with no API."""

import logging
from collections.abc import Iterator

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from hits import money
from hits.ethics.identities import note_view
from hits.marketplaces import marketplace
from hits.models import Batch, Identity, Payee, PaymentFile, Payout
from hits.pay import budget
from hits.pay.settling import settle
from screengloss.errors import Refused

Status = Payout.Status

HELD_AFTER_RESTORE = (
    "Payment files are on hold, because the restored ledger knows of none that were paid after its backup. "
    "Give those to `screengloss confirm_payments FILE...`, or run `screengloss confirm_payments --none`."
)

logger = logging.getLogger(__name__)


def make_file(batch: Batch, by: User | None) -> PaymentFile:
    """Move everything that is due into a new file, so that no later file has it."""
    if (market := marketplace(batch.marketplace)).pays:
        raise Refused(f"{market.label} pays this batch's workers itself.")
    settle(batch)
    with transaction.atomic():
        if budget.locked(batch.pk).restored_at:
            raise Refused(HELD_AFTER_RESTORE)
        file = batch.payment_files.create(created_by=by)
        if not batch.payouts.filter(status=Status.DUE).update(
            status=Status.SENDING, file=file, sent_at=timezone.now()
        ):
            raise Refused("Nothing is due. Work is due once it has been vetted.")
    logger.info("%s of batch %s was made", file, batch.pk)
    return file


def reference(file: int, worker: int) -> str:
    return f"screengloss-{file}-{worker}"


def rows(file: PaymentFile, viewer: User | None) -> Iterator[list[object]]:
    """A header, then a line for each worker."""
    batch = file.batch
    note_view(viewer, f"{file} of batch {batch.pk}")
    workers = file.payouts.values("visit__worker")
    names = dict(
        Identity.objects.filter(marketplace=batch.crowd, worker__in=workers).values_list(
            "worker", "external_id"
        )
    )
    payees = dict(Payee.objects.filter(batch=batch).values_list("worker", "details"))
    totals = (
        file.payouts.values_list("visit__worker", "visit__worker__pseudonym")
        .annotate(Sum("amount"))
        .order_by("visit__worker")
    )
    yield ["participant", "amount", "currency", "payee", "reference"]
    for worker, pseudonym, amount in totals:
        name = names.get(worker, pseudonym)
        yield [
            name,
            money.decimal(amount, batch.currency),
            batch.currency,
            payees.get(worker, ""),
            reference(file.pk, worker),
        ]


@transaction.atomic
def mark_paid(file: PaymentFile) -> None:
    budget.locked(file.batch_id)
    now = timezone.now()
    if not PaymentFile.objects.filter(pk=file.pk, paid_at=None).update(paid_at=now):
        raise Refused("This file has been marked paid or cancelled already.")
    file.payouts.update(status=Status.PAID, paid_at=now)
    file.paid_at = now
    logger.info("%s of batch %s is paid", file, file.batch_id)


@transaction.atomic
def cancel(file: PaymentFile) -> None:
    """For a file that nobody has paid from. Its payouts are due again."""
    budget.locked(file.batch_id)
    if not PaymentFile.objects.filter(pk=file.pk, paid_at=None).exists():
        raise Refused("This file has been marked paid or cancelled already.")
    file.payouts.update(status=Status.DUE, file=None, sent_at=None)
    logger.info("%s of batch %s is cancelled", file, file.batch_id)
    file.delete()
