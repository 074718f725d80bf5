"""Makes due payouts through a marketplace's API.

An approval can be repeated. A bonus cannot, so it is marked as sent before the call, counts as paid only
once the marketplace lists it, and goes to a person if it never appears.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from hits.marketplaces.protocol import Declined, Marketplace, Unavailable
from hits.models import Listing, Payout, Visit
from hits.pay import budget

Kind, Status = Payout.Kind, Payout.Status

BONUS_PATIENCE = timedelta(hours=1)
UNCONFIRMED = (
    "This bonus was sent, but the marketplace does not list it. Check there before you send it again."
)
PERHAPS_PAID = (
    "The marketplace has paid this worker a bonus of this amount that the ledger did not know of. "
    "Pay this only if that was another one."
)


def steps(listing: Listing, market: Marketplace) -> Iterator[Callable[[], None]]:
    """Each step may fail by itself. Rewards come first, since they have a deadline."""
    payouts = listing.batch.payouts.select_related("visit").order_by("pk")
    outgoing = [Status.DUE, Status.SENDING, Status.REFUSING, Status.ASKING]
    for reward in payouts.filter(kind=Kind.REWARD, status__in=outgoing, visit__remote=Visit.Remote.AWAITING):
        yield partial(_decide, market, reward)
    bonuses = payouts.exclude(kind=Kind.REWARD)
    for bonus in bonuses.filter(status=Status.DUE):
        yield partial(_send_bonus, market, bonus)
    unsure = payouts.filter(
        Q(status=Status.SENDING) & ~Q(kind=Kind.REWARD) | Q(recheck_at__lte=timezone.now())
    )
    for visit in listing.batch.visits.filter(pk__in=unsure.values("visit")).order_by("?"):
        yield partial(reconcile, market, visit)


def _decide(market: Marketplace, reward: Payout) -> None:
    """The next reading of the submissions records the outcome."""
    try:
        if reward.status == Status.REFUSING:
            if reward.move([Status.REFUSING], Status.REFUSING):
                market.reject(reward)
        elif reward.status == Status.ASKING:
            market.ask_for_return(reward)
            reward.move([Status.ASKING], Status.ASKED)
        elif reward.move([Status.DUE, Status.SENDING], Status.SENDING, sent_at=timezone.now()):
            market.approve(reward.visit)
    except Declined as refusal:
        reward.move([Status(reward.status)], Status.STUCK, problem=str(refusal))


def _send_bonus(market: Marketplace, bonus: Payout) -> None:
    others = bonus.visit.payouts.exclude(kind=Kind.REWARD).exclude(pk=bonus.pk)
    in_doubt = others.filter(status__in=[Status.SENDING, Status.STUCK], sent_at__isnull=False)
    estimate = bonus.fee
    try:
        reconcile(market, bonus.visit)
        if in_doubt.exists():
            return
        # After a restore from a backup, the ledger may not know that this very bonus has gone out.
        twins = others.filter(kind=Kind.UNEXPECTED, amount=bonus.amount)
        if not bonus.due_at and twins.exists():  # `due_at` records that a person has been asked
            bonus.move([Status.DUE], Status.STUCK, problem=PERHAPS_PAID, due_at=timezone.now())
            return
        market.prepare_bonus(bonus)
    except Declined as refusal:
        bonus.move([Status.DUE], Status.STUCK, problem=str(refusal))
        return
    before, now = bonus.sent_at, timezone.now()
    with transaction.atomic():
        listing = budget.locked(bonus.batch_id)
        if bonus.fee > estimate and bonus.fee - estimate > budget.room(listing):
            bonus.move(
                [Status.DUE],
                Status.STUCK,
                fee=bonus.fee,
                problem="With its exact fee, this passes the budget.",
            )
            return
        sending = {
            "sent_at": now,
            "recheck_at": now + BONUS_PATIENCE,
            "fee": bonus.fee,
            "reference": bonus.reference,
        }
        if in_doubt.exists() or not bonus.move([Status.DUE], Status.SENDING, **sending):
            return
    try:
        market.send_bonus(bonus)
    except Unavailable:
        bonus.move([Status.SENDING], Status.DUE, sent_at=before)
        raise
    except Declined as refusal:
        bonus.move([Status.SENDING], Status.STUCK, sent_at=before, problem=str(refusal))


def reconcile(market: Marketplace, visit: Visit) -> None:
    """Make the ledger agree with the bonuses that the marketplace lists for a visit."""
    asked_at = timezone.now()
    listed = Counter(market.bonuses(visit))
    with transaction.atomic():
        listing = budget.locked(visit.batch_id)
        bonuses = list(visit.payouts.exclude(kind__in=[Kind.REWARD, Kind.OUTSIDE]).order_by("-sent_at"))
        surplus = listed - Counter(bonus.amount for bonus in bonuses if bonus.status == Status.PAID)
        for bonus in bonuses:
            if bonus.status != Status.PAID and bonus.sent_at and bonus.sent_at < asked_at:
                if surplus[bonus.amount] > 0:
                    surplus[bonus.amount] -= 1
                    bonus.move([Status(bonus.status)], Status.PAID)
                elif bonus.sent_at + BONUS_PATIENCE <= asked_at:
                    bonus.move([Status.SENDING], Status.STUCK, problem=UNCONFIRMED)
        checked = visit.payouts.filter(recheck_at__lte=asked_at)
        checked.filter(status=Status.STUCK, sent_at__isnull=False).exclude(kind=Kind.REWARD).update(
            recheck_at=asked_at + BONUS_PATIENCE
        )  # it may yet appear
        checked.update(recheck_at=None)
        fees = {bonus.amount: bonus.fee for bonus in bonuses if bonus.sent_at}
        for number, amount in enumerate(surplus.elements(), start=len(bonuses)):
            visit.payouts.create(
                batch=listing.batch,
                key=f"unexpected:{visit.pk}:{number}",
                kind=Kind.UNEXPECTED,
                status=Status.PAID,
                paid_at=asked_at,
                amount=amount,
                fee=fees.get(amount, market.fee(listing, amount)),
                currency=listing.batch.currency,
                problem="The marketplace has paid this bonus, and it was not asked for from here.",
            )
