"""Bonuses, top-ups to a fair hourly rate, and changes of budget. Each is confirmed by its total."""

import math
from dataclasses import dataclass
from statistics import median

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count, Sum

from hits import money
from hits.marketplaces import marketplace
from hits.models import Assignment, Batch, Listing, Payout, Visit
from hits.pay import budget
from hits.pay.settling import settle
from hits.progress import progress
from hits.recruiting import wake
from screengloss.errors import Refused, Unconfirmed

Kind, Status = Payout.Kind, Payout.Status


@dataclass(frozen=True)
class Rate:
    """By the median time of a HIT in the own crowd, and elsewhere of a whole visit."""

    median_seconds: float
    hourly: int  # with the top-ups so far
    target: int
    top_ups: dict[int, int]  # what each visit still lacks
    total: int  # of those, with fees


def confirm(total: int, confirmed: int | None, currency: str) -> None:
    if confirmed != total:
        raise Unconfirmed(
            f"This comes to {money.text(total, currency)} with fees. Confirm that total.", total
        )


def hourly_rate(batch: Batch) -> Rate | None:
    if batch.hits_per_visit:
        worked = batch.visits.filter(
            completed_at__isnull=False, pk__in=Assignment.unfiltered.filter(batch=batch).values("visit")
        )
        times = [
            (end - start).total_seconds()
            for start, end in worked.values_list("consented_at", "completed_at")
            if end
        ]
        seconds = median(times) if times else None
    else:
        seconds = progress(batch).median_seconds
    if not (seconds and batch.reward):
        return None
    listing, market = batch.listing, marketplace(batch.marketplace)
    live = (
        batch.payouts.filter(visit__forgotten=False)
        .exclude(status__in=Payout.UNSPENT)
        .values_list("visit")
        .order_by()
    )
    # Work that may yet be refused waits for a later top-up.
    rewards = live.filter(kind=Kind.REWARD, status__in=[Status.DUE, Status.SENDING, Status.PAID])
    if market.pays:
        rewards = rewards.exclude(visit__remote=Visit.Remote.ACTIVE)
    units = dict(rewards.annotate(Count("pk")))
    given = dict(live.filter(kind=Kind.TOP_UP).annotate(Sum("amount")))
    lacking = math.ceil(listing.target_hourly * seconds / 3600) - batch.unit_reward
    top_ups = {
        visit: owed for visit, count in units.items() if (owed := count * lacking - given.get(visit, 0)) > 0
    }
    earned = batch.unit_reward + sum(given.values()) / max(1, sum(units.values()))
    total = sum(amount + market.fee(listing, amount) for amount in top_ups.values())
    return Rate(seconds, round(3600 * earned / seconds), listing.target_hourly, top_ups, total)


def top_up(batch: Batch, by: User | None, confirmed: int | None, *, raise_budget: bool = False) -> int:
    """Bring everyone so far up to the target rate. Returns how many visits that took."""
    settle(batch)
    with transaction.atomic():
        listing = budget.locked(batch.pk)
        rate = hourly_rate(batch)
        if not (rate and rate.top_ups):
            raise Refused("Nobody is under the target rate.")
        confirm(rate.total, confirmed, batch.currency)
        number = batch.payouts.count()
        message = f"To bring “{batch.title}” up to {money.text(rate.target, batch.currency)} an hour."
        Payout.objects.bulk_create(
            _extra(listing, visit, f"top-up:{visit}:{number}", Kind.TOP_UP, amount, message, by)
            for visit, amount in rate.top_ups.items()
        )
        _fund(listing, raise_budget)
    return len(rate.top_ups)


@transaction.atomic
def give_bonus(
    visit: Visit,
    amount: int,
    message: str,
    key: str,
    by: User | None,
    confirmed: int | None,
    *,
    raise_budget: bool = False,
) -> Payout:
    """`key` names this bonus, so a form or a request that is sent twice gives it once."""
    listing = budget.locked(visit.batch_id)
    if earlier := listing.batch.payouts.filter(key=f"bonus:{key}").first():
        if (earlier.visit_id, earlier.amount) != (visit.pk, amount):
            raise Refused("That key belongs to a different bonus.")
        return earlier
    if visit.forgotten:
        raise Refused("This worker's id has been erased, so there is nobody to pay.")
    if amount <= 0 or not message.strip():
        raise Refused("A bonus needs an amount, and a reason for the worker.")
    if marketplace(listing.batch.marketplace).pays and not (
        visit.external_id and visit.remote != Visit.Remote.ACTIVE
    ):
        raise Refused("The marketplace can pay a bonus only once this visit has ended there.")
    bonus = _extra(listing, visit.pk, f"bonus:{key}", Kind.BONUS, amount, message.strip(), by)
    confirm(bonus.amount + bonus.fee, confirmed, bonus.currency)
    bonus.save()
    _fund(listing, raise_budget)
    return bonus


@transaction.atomic
def set_budget(batch: Batch, amount: int) -> None:
    listing = budget.locked(batch.pk)
    if amount < (least := budget.committed(listing)):
        raise Refused(f"The batch has already spent or promised {money.text(least, batch.currency)}.")
    Listing.objects.filter(pk=listing.pk).update(budget=amount)
    wake(batch.pk)


def _extra(
    listing: Listing, visit: int, key: str, kind: Payout.Kind, amount: int, message: str, by: User | None
) -> Payout:
    batch = listing.batch
    fee = marketplace(batch.marketplace).fee(listing, amount)
    return Payout(
        batch=batch,
        visit_id=visit,
        key=key,
        kind=kind,
        status=Status.DUE,
        amount=amount,
        fee=fee,
        currency=batch.currency,
        message=message,
        decided_by=by,
    )


def _fund(listing: Listing, raise_budget: bool) -> None:
    if raise_budget:
        listing.budget = max(listing.budget, budget.committed(listing))
        listing.save(update_fields=["budget"])
    budget.check(listing)
    wake(listing.batch_id)
