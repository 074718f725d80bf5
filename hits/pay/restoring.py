"""A restored ledger has forgotten whatever happened after its backup."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from hits import money
from hits.marketplaces import marketplace
from hits.models import Batch, Listing, PaymentFile, Payout, Visit, Worker
from hits.pay import files
from hits.pay.settling import settle
from hits.recruiting import recheck_bonuses
from screengloss.backups.tables import skip_numbers
from screengloss.errors import Refused
from screengloss.rows import listed

Status = Payout.Status

# A payment file was most likely made of what was due already, and least likely of another file's payouts.
LIKELIEST_FIRST = [Status.DUE, Status.HELD, Status.STUCK, Status.SENDING]

Amounts = Mapping[int, tuple[int, str]]  # by worker: minor units and their currency


def guard(made_at: datetime) -> list[str]:
    # Links and payment references hold row numbers. If one that was given out since came round again, its
    # holder would open someone else's work and earnings. The gap grows with time, for a second restore.
    seconds = max(0, round((timezone.now() - made_at).total_seconds()))
    for model in (Worker, Visit, Payout):
        skip_numbers(model, 100_000 + 100 * seconds)
    for rare in (Batch, PaymentFile):
        skip_numbers(rare, 1000 + seconds // 10)
    held = []
    for batch in Batch.objects.filter(reward__gt=0, listing__confirmed_at__isnull=False):
        if marketplace(batch.marketplace).pays:
            recheck_bonuses(batch)
        else:
            settle(batch)
            held.append(batch.pk)
    Listing.objects.filter(batch__in=held).update(restored_at=timezone.now())
    return [files.HELD_AFTER_RESTORE] if held else []


@transaction.atomic
def confirm_payments(paid: Mapping[int, Amounts], by: User | None = None) -> list[str]:
    """Enter the payment files that were paid since the backup, by their number, and let paying go on."""
    held = list(Listing.objects.select_for_update().exclude(restored_at=None).order_by("batch"))
    if not held:
        raise Refused("No payments are held after a restore.")
    notes = []
    for number, amounts in sorted(paid.items()):
        if known := PaymentFile.objects.filter(pk=number).first():
            if not known.paid_at:
                files.mark_paid(known)
        else:
            notes += _enter(number, amounts, held, by)
    emptied = PaymentFile.objects.annotate(lines=Count("payouts")).filter(lines=0, paid_at=None)
    emptied.delete()
    Listing.objects.exclude(restored_at=None).update(restored_at=None)
    return notes


def _enter(number: int, amounts: Amounts, held: list[Listing], by: User | None) -> list[str]:
    """A file does not name its batch, so it goes to the one that owes most of its amounts."""
    options = [(listing.batch, *_covered(listing, amounts)) for listing in held]
    batch, payouts, left = min(options, key=lambda option: sum(option[2].values()))
    if payouts:
        file = batch.payment_files.create(pk=number, created_by=by)
        batch.payouts.filter(pk__in=listed(payouts)).update(file=file, problem="", sent_at=timezone.now())
        files.mark_paid(file)
    return [
        f"{files.reference(number, worker)}: {money.text(rest, amounts[worker][1])} was for work or a bonus "
        "that the backup does not have."
        for worker, rest in left.items()
        if rest
    ]


def _covered(listing: Listing, amounts: Amounts) -> tuple[list[int], dict[int, int]]:
    """The restored payouts that these amounts pay, and what is left of each amount."""
    unpaid = defaultdict(list)
    restored = listing.batch.payouts.filter(status__in=LIKELIEST_FIRST, created_at__lte=listing.restored_at)
    lines = restored.values_list("visit__worker", "status", "pk", "amount", "currency")
    for worker, status, pk, amount, owed_in in lines:
        unpaid[worker].append((LIKELIEST_FIRST.index(Status(status)), pk, amount, owed_in))
    covered, left = [], {}
    for worker, (rest, currency) in amounts.items():
        for _, pk, amount, owed_in in sorted(unpaid[worker]):
            if amount <= rest and owed_in == currency:
                covered.append(pk)
                rest -= amount
        left[worker] = rest
    return covered, left
