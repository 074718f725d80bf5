"""A batch's money at a glance, in minor units."""

from dataclasses import dataclass

from django.db.models import F, Sum

from hits.models import Batch, Listing, Payout
from hits.pay import budget

PAID_BATCHES = Batch.unfiltered.filter(reward__gt=0)


@dataclass(frozen=True)
class Summary:
    currency: str
    budget: int
    committed: int  # paid, owed or on offer
    paid: int
    owed: int
    to_decide: int  # how many payouts wait for a person

    @property
    def left(self) -> int:
        return self.budget - self.committed


def summary(batch: Batch) -> Summary:
    listing = Listing.objects.get(batch=batch)
    totals = dict(batch.payouts.values_list("status").annotate(n=Sum(F("amount") + F("fee"))).order_by())
    return Summary(
        currency=batch.currency,
        budget=listing.budget,
        committed=budget.committed(listing),
        paid=totals.get(Payout.Status.PAID, 0),
        owed=sum(total for status, total in totals.items() if status not in Payout.ENDED),
        to_decide=batch.payouts.exclude(problem="").count(),
    )
