"""Which labels a screen hides on the first of three pages: proposing them, and correcting them."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Max, QuerySet

from annotations.formats.intents import MOST_MASKS
from annotations.formats.records import Box
from annotations.intents.labelled import button_labels
from annotations.models import Mosaic, Screen
from annotations.screens.choosing import usable
from annotations.screens.elements import clip, placed_elements
from screengloss.errors import Refused
from screengloss.jobs.control import create_job
from screengloss.jobs.kinds import KINDS
from screengloss.models import Job, Project
from screengloss.rows import chunks, insert_rows, listed

# `ml` registers this job where it can run. It is given `screens`, and calls `keep_proposal` for each.
PIXEL_JOB = "masks"

Origin = Mosaic.Origin


def current(screens: Iterable[int] | QuerySet[Screen]) -> QuerySet[Mosaic]:
    """The masks that a new batch would use. A screen has none until they are proposed or drawn."""
    among: Any = screens.values("pk") if isinstance(screens, QuerySet) else listed(screens)
    versions = Mosaic.objects.filter(screen__in=among).exclude(origin=Origin.PAST)
    return Mosaic.unfiltered.filter(pk__in=versions.values("screen").annotate(last=Max("pk")).values("last"))


def set_masks(screen: Screen, boxes: Sequence[Sequence[float]], by: User | None) -> Mosaic:
    """A researcher's choice, which no later proposal replaces. No boxes means nothing to hide."""
    if not screen.image_hash:
        raise Refused("This screen has no image to mask.")
    if len(boxes) > MOST_MASKS:
        raise Refused(f"A screen can have up to {MOST_MASKS} masks.")
    for number, box in enumerate(boxes, 1):
        if not clip(list(box), screen.width, screen.height):
            raise Refused(
                f"Mask {number} covers no part of the image, which is {screen.width} by {screen.height}. "
                "Give its left, top, right and bottom."
            )
    return _keep(screen, _inside(screen, boxes), Origin.DRAWN, by)


def keep_proposal(screen: Screen, boxes: Sequence[Sequence[float]]) -> Mosaic:
    """Safe to repeat. Call it with no boxes too, so that the screen counts as looked at."""
    return _keep(screen, _inside(screen, boxes)[:MOST_MASKS], Origin.PIXELS, None)


def propose(
    project: Project,
    screens: Sequence[int] = (),
    *,
    from_pixels: bool = False,
    by: User | None = None,
    here: bool = False,
) -> Job | None:
    """Propose masks for these screens, or for all. Returns the job that reads those with no hierarchy.

    Only screens with no masks yet are looked at, unless `from_pixels` asks to replace earlier proposals.
    """
    chosen = usable(project).filter(pk__in=listed(screens)) if screens else usable(project)
    if from_pixels and PIXEL_JOB not in KINDS:
        raise Refused("Proposing masks from pixels needs the `ml` extra. You can still draw them.")
    settled = current(chosen).filter(origin=Origin.DRAWN) if from_pixels else current(chosen)
    fresh = list(chosen.exclude(pk__in=settled.values("screen")))
    unread = [screen.pk for screen in fresh] if from_pixels else _from_hierarchies(fresh)
    if not unread or PIXEL_JOB not in KINDS:
        return None
    for job in () if here else project.jobs.filter(kind=PIXEL_JOB, status__in=Job.ACTIVE):
        if set(unread) <= set(job.parameters["screens"]):
            return job
    return create_job(PIXEL_JOB, project, by=by, here=here, screens=unread)


def _from_hierarchies(screens: list[Screen]) -> list[int]:
    """Gives back the screens that have no hierarchy with boxes."""
    unread = []
    for some in chunks(screens, 200):
        found = {}
        for screen in some:
            if elements := placed_elements(screen.pk, screen.width, screen.height):
                found[screen.pk] = _inside(screen, button_labels(elements, screen.width, screen.height))[
                    :MOST_MASKS
                ]
            else:
                unread.append(screen.pk)
        with transaction.atomic():
            _lock(found)
            settled = set(current(found).values_list("screen", flat=True))
            rows = [row for row in found.items() if row[0] not in settled]
            insert_rows(Mosaic, ("screen_id", "boxes"), rows, origin=Origin.HIERARCHY.value)
    return unread


def _inside(screen: Screen, boxes: Sequence[Sequence[float]]) -> list[Box]:
    clipped = (clip(list(box), screen.width, screen.height) for box in boxes)
    return [list(box) for box in dict.fromkeys(tuple(box) for box in clipped if box)]


@transaction.atomic
def _keep(screen: Screen, boxes: list[Box], origin: Origin, by: User | None) -> Mosaic:
    _lock([screen.pk])
    last = current([screen.pk]).first()
    if last and last.origin == Origin.DRAWN and origin != Origin.DRAWN:
        return last
    if last and (last.origin, last.boxes) == (origin, boxes):
        return last
    return Mosaic.objects.create(screen=screen, boxes=boxes, origin=origin, drawn_by=by)


def _lock(screens: Iterable[int]) -> None:
    """A proposal that ends late must not bury what a researcher has saved meanwhile."""
    rows = Screen.unfiltered.filter(pk__in=listed(screens)).order_by("pk").select_for_update(no_key=True)
    list(rows.values_list("pk"))
