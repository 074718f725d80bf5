"""Choosing screens, and publishing a caption batch about them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef

from annotations.captions.defaults import FALLBACK_CONTACT, TEXTS
from annotations.models import Description, Screen
from annotations.models.screens import subject_of
from hits import batches, listings, money
from hits.models import OWN_CROWD, Batch, Listing
from screengloss.errors import Refused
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


@dataclass(frozen=True)
class Selection:
    """Empty fields limit nothing. Excluded screens, and those without an image, are never chosen."""

    screens: Sequence[int] = ()
    app: str = ""
    category: str = ""
    split: str = ""
    undescribed: bool = False
    sample: int | None = None
    seed: int = 0


def publish_captions(
    project: Project,
    *,
    by: User | None = None,
    draft: bool = False,
    confirmed: bool = False,
    reward: Decimal = Decimal(0),
    **given: Any,
) -> Batch:
    """`given` holds any of `TERMS`, `listings.TERMS`, `AMOUNTS` and the fields of `Selection`.

    Paid work stays a draft until its total is `confirmed`. Unpaid work in the own crowd gets an open link.
    """
    selection = Selection(**{f.name: given.pop(f.name) for f in fields(Selection) if f.name in given})
    listing = Listing(**{name: given.pop(name) for name in listings.TERMS if name in given})
    amounts = {name: given.pop(name, None) or Decimal(0) for name in AMOUNTS}
    is_open = not reward and given.get("marketplace", OWN_CROWD) == OWN_CROWD
    terms = TEXTS | {"contact": project.contact or FALLBACK_CONTACT, "open_link": is_open} | given
    batch = Batch(project=project, kind="caption", created_by=by, **terms)
    batch.reward = money.minor_units(reward, batch.currency)
    for name, amount in amounts.items():
        setattr(listing, name, money.minor_units(amount, batch.currency))
    hits = [
        [(subject_of(pk), {"screen": pk, "hash": sha, "format": kind, "width": width, "height": height})]
        for pk, sha, kind, width, height in _choose(project, selection)
    ]
    batches.create_draft(batch, listing, hits)
    if not draft and (confirmed or not listing.budget):
        listings.open_batch(batch, by, listing.budget)
    return batch


def _choose(project: Project, selection: Selection) -> list[tuple[int, str, str, int, int]]:
    usable = Screen.objects.filter(project=project, excluded=False).exclude(image_hash="")
    limits = {"app__iexact": selection.app, "category__iexact": selection.category, "split": selection.split}
    screens = usable.filter(**{name: value for name, value in limits.items() if value})
    if selection.undescribed:
        described = [Description.Status.PENDING, Description.Status.ACCEPTED]
        screens = screens.exclude(
            Exists(Description.objects.filter(screen=OuterRef("pk"), status__in=described))
        )
    rows = list(screens.order_by("pk").values_list("pk", "image_hash", "image_format", "width", "height"))
    if wanted := set(selection.screens):
        rows = [row for row in rows if row[0] in wanted]
    if not rows:
        raise Refused(
            "No screen with an image matches this choice."
            if usable.exists()
            else "This project has no screen with an image that is not excluded. Import some first."
        )
    if selection.sample is not None and not 0 < selection.sample <= len(rows):
        raise Refused(f"The sample must be from 1 to the {len(rows):,} screens that match.")
    # Shuffled even without a sample, so that one worker does not get all the screens of one app.
    random.Random(selection.seed).shuffle(rows)
    return rows[: selection.sample]
