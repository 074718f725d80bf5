"""What a batch has spent or promised. It is counted afresh each time, so it cannot drift."""

from django.db.models import F, Q, Sum

from hits import money
from hits.marketplaces import marketplace
from hits.models import Assignment, Batch, Listing, Payout, Visit
from screengloss.errors import Refused

Status = Payout.Status


def locked(batch_id: int) -> Listing:
    return (
        Listing.objects.select_for_update(of=["self"], no_key=True)
        .select_related("batch")
        .get(batch=batch_id)
    )


def committed(listing: Listing) -> int:
    """Everything paid, owed, or on offer to workers, with fees."""
    payouts = Payout.objects.filter(batch=listing.batch_id)
    undecided = Q(status=Status.STUCK, sent_at=None)
    extras = payouts.exclude(kind=Payout.Kind.REWARD).exclude(Q(status__in=Payout.UNSPENT) | undecided)
    return (
        _rewards(listing) * listing.place_cost
        + extras.aggregate(n=Sum(F("amount") + F("fee"), default=0))["n"]
    )


def room(listing: Listing) -> int:
    return listing.budget - committed(listing)


def check(listing: Listing) -> None:
    """Call after writing a new cost, in the transaction that locked the listing."""
    if (left := room(listing)) < 0:
        raise Refused(
            f"That would pass the budget by {money.text(-left, listing.batch.currency)}. Raise it first."
        )


def _rewards(listing: Listing) -> int:
    batch = listing.batch
    rewards = Payout.objects.filter(batch=batch, kind=Payout.Kind.REWARD)
    if not batch.hits_per_visit:
        taken = Assignment.unfiltered.filter(
            Assignment.PAYABLE | Q(status=Assignment.Status.OPEN), batch=batch
        )
        vacant = (
            0
            if batch.status == Batch.Status.CLOSED
            else batch.hits.aggregate(n=Sum("vacancies", default=0))["n"]
        )
        return vacant + taken.count() - rewards.filter(status__in=[*Payout.UNSPENT, Status.STUCK]).count()
    live = rewards.exclude(status__in=Payout.UNSPENT).count()
    if listing.state == Listing.State.CLOSED:
        return (
            live
            + batch.visits.filter(remote=Visit.Remote.ACTIVE).exclude(pk__in=rewards.values("visit")).count()
        )
    spared = (
        0
        if marketplace(batch.marketplace).reopens_refused_places
        else rewards.filter(status=Status.REFUSED).count()
    )
    return max(live, listing.places - spared)
