"""This app's problems on the status page."""

from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Count
from django.urls import reverse
from django.utils import timezone

from hits.models import Batch, Listing, Payout
from hits.pay.summary import PAID_BATCHES
from screengloss.status.report import Problem

Status = Payout.Status

SLOWEST_PAYMENT = timedelta(minutes=30)
FAILURES_TO_TELL = 3  # a marketplace drops a call now and then


def problems() -> Iterator[Problem]:
    for listing in Listing.objects.filter(failed_syncs__gte=FAILURES_TO_TELL).select_related("batch"):
        yield Problem(
            f"Recruiting and pay for “{listing.batch}” have failed {listing.failed_syncs} times running. "
            f"{listing.problem}",
            "Once the cause is gone, they resume by themselves.",
            listing.batch.get_absolute_url(),
        )
    payouts = Payout.objects.filter(batch__in=PAID_BATCHES.values("pk")).values_list("batch").order_by()
    for batch_id, count in payouts.filter(status=Status.STUCK).annotate(Count("pk")):
        yield _about(
            batch_id, f"Payouts that need a decision: {count:,}.", "Decide each on its Payments page."
        )
    slow = payouts.filter(status=Status.SENDING, file=None, sent_at__lt=timezone.now() - SLOWEST_PAYMENT)
    for batch_id, count in slow.annotate(Count("pk")):
        yield _about(
            batch_id,
            f"Payouts that were sent but are not yet confirmed: {count:,}.",
            "Do not pay them in another way. Any that the marketplace never lists will come to you.",
        )


def _about(batch_id: int, what: str, remedy: str) -> Problem:
    batch = Batch.unfiltered.get(pk=batch_id)
    return Problem(f"“{batch}”: {what}", remedy, reverse("admin:hits_payout_batch", args=[batch_id]))
