"""Keeps each marketplace in step with its batch. All state is in rows, so any process can take over."""

import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import chain
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from hits import visits
from hits.marketplaces import marketplace
from hits.marketplaces.protocol import Halted, Marketplace, MarketplaceError, Unavailable
from hits.models import Assignment, Batch, Listing, Payout, Visit
from hits.pay import budget, sending
from hits.pay.settling import settle
from screengloss import outages
from screengloss.jobs.leases import lease_end, renewing

Remote, State = Visit.Remote, Listing.State

WATCHED_AFTER_CLOSING = timedelta(days=35)  # past every marketplace's automatic approval

logger = logging.getLogger(__name__)


def wake(batch_id: int) -> None:
    Listing.objects.filter(batch=batch_id, confirmed_at__isnull=False).update(sync_at=timezone.now())


def sync_due() -> None:
    for batch_id in (
        Listing.objects.filter(sync_at__lte=timezone.now())
        .order_by("sync_at")
        .values_list("batch", flat=True)
    ):
        sync(batch_id)


def sync(batch_id: int) -> None:
    """Read the marketplace, bring the ledger up to date, then pay and recruit."""
    started = timezone.now()
    row = Listing.objects.filter(batch=batch_id, confirmed_at__isnull=False)
    if row.filter(Q(busy_until=None) | Q(busy_until__lt=started)).update(busy_until=lease_end()):
        held = row.exclude(busy_until=None)
        with renewing(f"the hold on batch {batch_id}", lambda: held.update(busy_until=lease_end())):
            _exchange(row, started)


def _exchange(row: QuerySet[Listing], started: datetime) -> None:
    listing, problem, more_to_do = row.select_related("batch").get(), "", True
    market = marketplace(listing.batch.marketplace)
    try:
        if not listing.external_id:
            listing.external_id = market.create(listing)
            row.update(external_id=listing.external_id)
        if listing.batch.status != Batch.Status.OPEN:
            # First, so that no failure to read can keep a study recruiting.
            with suppress(MarketplaceError):
                _steer(listing, market)
        if listing.batch.hits_per_visit:
            visits.observe(listing.batch, market.submissions(listing))
        settle(listing.batch)
        problem, more_to_do = _act(listing, market, time.monotonic() + settings.JOB_LEASE_SECONDS)
    except MarketplaceError as error:
        problem = str(error)
    except Exception as error:
        logger.exception("Batch %s could not be synchronised", listing.batch_id)
        problem = outages.reason(error) or f"An unexpected {type(error).__name__}. It is in the server's log."
    failures = listing.failed_syncs + 1 if problem else 0
    row.update(problem=problem, failed_syncs=failures, busy_until=None, synced_at=started)
    # A wake-up that came meanwhile stands.
    row.exclude(sync_at__gt=started, sync_at__lte=timezone.now()).update(
        sync_at=_next_sync(listing, failures, more_to_do)
    )


def _act(listing: Listing, market: Marketplace, deadline: float) -> tuple[str, bool]:
    """The last failure, if any, and whether there is an outcome to read soon."""
    steps: chain[Callable[[], None]] = chain(
        [partial(_steer, listing, market)], sending.steps(listing, market) if market.pays else ()
    )
    problem = ""
    for step in steps:
        try:
            step()
        except Unavailable as error:
            return str(error), True
        except MarketplaceError as error:
            problem = str(error)
        if time.monotonic() > deadline:
            return problem, True
    outgoing = listing.batch.payouts.filter(
        status__in=[Payout.Status.SENDING, Payout.Status.REFUSING], kind=Payout.Kind.REWARD
    )
    return problem, market.pays and outgoing.filter(visit__remote=Remote.AWAITING).exists()


def _next_sync(listing: Listing, failures: int, more_to_do: bool) -> datetime | None:
    now, poll = timezone.now(), timedelta(seconds=settings.MARKETPLACE_POLL_SECONDS)
    if failures or more_to_do:
        return now + poll * min(2 ** min(failures, 20) / 16, 15)
    unfinished = listing.batch.payouts.filter(~Q(status__in=Payout.ENDED) | Q(recheck_at__isnull=False))
    if (
        not listing.closed_at
        or unfinished.exists()
        or listing.batch.visits.filter(remote=Remote.ACTIVE).exists()
    ):
        return now + poll
    return now + 60 * poll if now - listing.closed_at < WATCHED_AFTER_CLOSING else None


def failures_between_pauses(listing: Listing) -> int:
    return max(5, (listing.first_places or 0) // 2)


def _steer(listing: Listing, market: Marketplace) -> None:
    """Also after closing, since a rejection can reopen a study."""
    batch = listing.batch
    batch.refresh_from_db(fields=["status"])
    vacant = batch.hits.filter(withdrawn=False).aggregate(n=Sum("vacancies", default=0))["n"]
    if batch.hits_per_visit and batch.status == Batch.Status.OPEN:
        _plan_places(listing, market, vacant)
    if batch.status == Batch.Status.CLOSED:
        state = State.CLOSED
    elif batch.status == Batch.Status.OPEN and vacant:
        state = State.OPEN
    else:
        state = State.PAUSED
    if state == State.PAUSED:
        _record(listing, state=state)  # beforehand, so that a pause from here is never taken for a person's
    try:
        market.steer(listing, state)
    except Halted:
        _pause(listing, f"Paused, because recruiting was paused or stopped on {market.label} itself.")
        _record(listing, state=State.PAUSED)
        return
    _record(listing, state=state)
    if state == State.CLOSED and not listing.closed_at:
        _record(listing, closed_at=timezone.now())
        recheck_bonuses(batch)


def recheck_bonuses(batch: Batch) -> None:
    """Look for bonuses that were given on the marketplace's own site. That takes a call for each visit."""
    if batch.hits_per_visit and marketplace(batch.marketplace).pays:
        listed = [Remote.AWAITING, Remote.APPROVED, Remote.REJECTED]
        rewards = batch.payouts.filter(
            kind=Payout.Kind.REWARD, visit__remote__in=listed, visit__forgotten=False
        )
        rewards.update(recheck_at=timezone.now())
    wake(batch.pk)


def _record(listing: Listing, **values: Any) -> None:
    for name, value in values.items():
        setattr(listing, name, value)
    listing.save(update_fields=list(values))


def _pause(listing: Listing, notice: str) -> None:
    Batch.objects.filter(pk=listing.batch_id, status=Batch.Status.OPEN).update(status=Batch.Status.PAUSED)
    listing.batch.refresh_from_db(fields=["status"])
    _record(listing, notice=notice)


@transaction.atomic
def _plan_places(listing: Listing, market: Marketplace, vacant: int) -> None:
    """Add places for work that has to be done again, within the budget. Pause after too many failures."""
    batch, each, current = listing.batch, listing.batch.hits_per_visit, budget.locked(listing.batch_id)
    if (
        batch.payouts.filter(kind=Payout.Kind.REWARD, status=Payout.Status.REFUSED).count()
        >= listing.failures_allowed
    ):
        _pause(
            listing,
            f"Paused after {listing.failures_allowed} refusals, since each one recruits a replacement.",
        )
        _record(listing, failures_allowed=listing.failures_allowed + failures_between_pauses(listing))
        return
    work = Assignment.unfiltered.filter(Assignment.PAYABLE | Q(status=Assignment.Status.OPEN), batch=batch)
    tasks = dict(work.values_list("visit").annotate(Count("pk")).order_by())
    freed = [Remote.GONE, *([Remote.REJECTED] if market.reopens_refused_places else [])]
    holding = list(batch.visits.exclude(remote__in=freed).values_list("pk", "remote", "completed_at"))
    ended = {pk for pk, remote, completed_at in holding if completed_at or remote != Remote.ACTIVE}
    under_way = sum(tasks.get(pk, 0) for pk, _, _ in holding if pk not in ended)
    needed = len(ended) + math.ceil((vacant + under_way) / each)
    # Discarded, reported and surplus work has used up its share of a place, and fills no slot.
    redone = work.filter(holds_slot=False).count() + sum(max(0, each - tasks.get(pk, 0)) for pk in ended)
    wanted = min(needed, (listing.first_places or 0) + math.ceil(redone / each))
    affordable = current.places + budget.room(current) // current.place_cost if current.place_cost else wanted
    places = int(max(current.places, min(wanted, affordable, market.most_places(listing))))
    limit = "The budget" if affordable < wanted else market.label
    notice = f"{limit} does not allow {wanted - places} more places." if wanted > places else ""
    _record(listing, places=places, notice=notice)
