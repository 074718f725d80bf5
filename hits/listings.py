"""Working out what a batch will cost, and confirming it."""

import math

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from hits import money
from hits.marketplaces import marketplace
from hits.marketplaces.protocol import MarketplaceError
from hits.models import OWN_CROWD, Batch, Listing
from hits.pay import budget
from hits.pay.extras import confirm
from hits.recruiting import failures_between_pauses
from screengloss.errors import Refused, validate

TERMS = [
    *("first_places", "minutes_estimated", "countries", "least_tasks", "least_approval"),
    *("id_parameter", "completion_code", "completion_url", "fee_percent", "grace_hours"),
]
HITS_PER_VISIT = 5
RESERVE = 0.25  # of the first cost, for republishing and bonuses
# Prolific's recommended rates, and about the same in currencies of like worth.
TARGET_HOURLY = {"GBP": 900, "USD": 1200, "EUR": 1100, "CHF": 1100, "CAD": 1600, "AUD": 1800}


def prepare(listing: Listing, hits: int) -> None:
    """Fill in an unsaved listing: places, fees, and unless it has them a budget and a target rate."""
    batch, market = listing.batch, marketplace(listing.batch.marketplace)
    units = hits * batch.answers_per_hit
    if batch.marketplace == OWN_CROWD:
        batch.hits_per_visit = 0
    else:
        if batch.open_link or batch.qualifier_id:
            raise Refused(
                "Open links and qualifying batches are for the own crowd. A marketplace has requirements."
            )
        batch.hits_per_visit = min(batch.hits_per_visit or HITS_PER_VISIT, hits)
        listing.minutes_estimated = listing.minutes_estimated or 2 * batch.hits_per_visit + 1
        units = listing.places = listing.first_places = listing.first_places or math.ceil(
            units / batch.hits_per_visit
        )
        listing.failures_allowed = failures_between_pauses(listing)
    validate(listing, exclude=["batch"])
    try:
        market.quote(listing)
    except MarketplaceError as error:
        raise Refused(str(error)) from None
    cost = units * listing.place_cost
    if 0 < listing.budget < cost:
        raise Refused(
            f"This batch costs {money.text(cost, batch.currency)} with fees, which is over its budget."
        )
    listing.budget = listing.budget or (units + math.ceil(RESERVE * units)) * listing.place_cost
    listing.target_hourly = listing.target_hourly or TARGET_HOURLY.get(batch.currency, 0)


@transaction.atomic
def open_batch(batch: Batch, by: User | None, confirmed: int | None) -> None:
    """Publish a draft. If it can spend anything, `confirmed` must be its budget."""
    listing = budget.locked(batch.pk)
    if not Batch.objects.filter(pk=batch.pk, status=Batch.Status.DRAFT).update(status=Batch.Status.OPEN):
        raise Refused("Only a draft can be published.")
    if listing.budget:
        confirm(listing.budget, confirmed, batch.currency)
    listing.confirmed_by, listing.confirmed_at = by, timezone.now()
    listing.sync_at = listing.confirmed_at if batch.reward or batch.hits_per_visit else None
    listing.save()
    batch.status, batch.listing = Batch.Status.OPEN, listing
