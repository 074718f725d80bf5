"""From a researcher's terms and a list of HITs to a batch, whatever the kind of task."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from django.contrib.auth.models import User

from hits import batches, listings, money
from hits.kinds import task_kind
from hits.models import OWN_CROWD, Batch, Listing
from screengloss.models import Project

TERMS = [
    *batches.EDITABLE,
    "answers_per_hit",
    "marketplace",
    "hits_per_visit",
    "questions",
    "currency",
    "qualifier",
    "qualifying_accepts",
]
AMOUNTS = ("budget", "target_hourly")
FALLBACK_CONTACT = "the researcher who gave you this link"


def publish(
    project: Project,
    kind: str,
    hits: Sequence[Sequence[batches.NewItem]],
    defaults: Mapping[str, Any],
    *,
    by: User | None = None,
    draft: bool = False,
    confirmed: bool = False,
    reward: Decimal = Decimal(0),
    **given: Any,
) -> Batch:
    """`given`, and the kind's `defaults` behind it, hold any of `TERMS`, `listings.TERMS` and `AMOUNTS`.

    Paid work stays a draft until its total is `confirmed`. Unpaid work in the own crowd gets an open link,
    unless its kind has to tell people apart.
    """
    is_open = (
        not (reward or task_kind(kind).one_per_worker) and given.get("marketplace", OWN_CROWD) == OWN_CROWD
    )
    terms = {"contact": project.contact or FALLBACK_CONTACT, "open_link": is_open, **defaults, **given}
    listing = Listing(**{name: terms.pop(name) for name in listings.TERMS if name in terms})
    amounts = {name: terms.pop(name, None) or Decimal(0) for name in AMOUNTS}
    batch = Batch(project=project, kind=kind, created_by=by, **terms)
    batch.reward = money.minor_units(reward, batch.currency)
    for name, amount in amounts.items():
        setattr(listing, name, money.minor_units(amount, batch.currency))
    batches.create_draft(batch, listing, hits)
    if not draft:
        open_if_allowed(batch, by, confirmed)
    return batch


def open_if_allowed(batch: Batch, by: User | None, confirmed: bool) -> None:
    """A batch that can spend anything stays a draft unless its total is `confirmed`."""
    if confirmed or not batch.listing.budget:
        listings.open_batch(batch, by, batch.listing.budget)
