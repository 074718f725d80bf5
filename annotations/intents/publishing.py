"""Publishing an intent batch."""

import math
from typing import Any

from django.db.models import Exists, OuterRef

from annotations.intents import defaults, masks
from annotations.models import Intent
from annotations.models.screens import subject_of
from annotations.screens.choosing import Selection
from hits import listings, money
from hits.batches import NewItem
from hits.kinds import Details
from hits.models import OWN_CROWD, Batch
from hits.publishing import publish
from screengloss.errors import Refused
from screengloss.jobs.running import run_here
from screengloss.models import Project


def publish_intents(
    project: Project,
    *,
    three_pages: bool = False,
    fewest_intents: int = defaults.FEWEST_INTENTS,
    unasked: bool = False,
    wait: bool = False,
    **given: Any,
) -> tuple[Batch, list[str]]:
    """The batch, and sentences on what was assumed. With `wait`, masks are proposed in this process.

    `given` holds the fields of `Selection` and the keywords of `hits.publishing.publish`.
    """
    if not 1 <= fewest_intents <= defaults.MOST_INTENTS:
        raise Refused(f"A page can ask for 1 to {defaults.MOST_INTENTS} intents.")
    selection = Selection.taken_from(given)
    asked = Intent.objects.filter(
        screen=OuterRef("pk"), status__in=[Intent.Status.PENDING, Intent.Status.ACCEPTED]
    )
    items = selection.drawn(selection.matching(project, *[~Exists(asked)] * unasked))
    mosaics, notes = _mosaics(project, items, given, wait) if three_pages else ({}, [])
    hits = [_hit(item | {"fewest": fewest_intents}, mosaics.get(item["screen"])) for item in items]
    batch = publish(project, "intent", hits, _usual(len(hits), fewest_intents, three_pages, given), **given)
    return batch, notes + _about_pay(batch, defaults.usual_minutes(fewest_intents, three_pages))


def _about_pay(batch: Batch, minutes: float) -> list[str]:
    fair = math.ceil(batch.listing.target_hourly * minutes / 60)
    if not 0 < batch.reward < fair:
        return []
    return [
        f"A HIT may take about {minutes:.0f} minutes. At your target hourly rate that is "
        f"{money.text(fair, batch.currency)}, and the reward is {batch.reward_text}."
    ]


def _usual(hits: int, fewest: int, three_pages: bool, given: dict[str, Any]) -> dict[str, Any]:
    minutes = defaults.usual_minutes(fewest, three_pages)
    usual = defaults.TEXTS | {"minutes_allowed": max(15, math.ceil(5 * minutes))}
    if three_pages:
        usual["instructions"] = defaults.THREE_PAGE_INSTRUCTIONS
    if given.get("marketplace", OWN_CROWD) != OWN_CROWD:
        in_a_visit = min(given.get("hits_per_visit") or listings.HITS_PER_VISIT, hits)
        usual["minutes_estimated"] = 1 + math.ceil(in_a_visit * minutes)
    return usual


def _mosaics(
    project: Project, items: list[Details], given: dict[str, Any], wait: bool
) -> tuple[dict[int, int], list[str]]:
    screens = [item["screen"] for item in items]
    if job := masks.propose(project, screens, by=given.get("by"), here=wait):
        if not wait:
            raise Refused(
                f"{len(job.parameters['screens']):,} of these screens have no masks yet. Job {job.pk} is "
                "proposing them now. Publish again when it is done, and you can correct them first."
            )
        run_here(job)
    found = list(masks.current(screens).values_list("screen", "pk", "boxes"))
    mosaics = {screen: pk for screen, pk, boxes in found if boxes}
    if not mosaics:
        raise Refused(
            "None of these screens has a label to hide. Draw some masks on the project's page “Masks”, "
            "or publish the task with one page."
        )
    notes = [f"Screens with masks, and so with three pages: {len(mosaics):,} of {len(screens):,}."]
    if unread := len(screens) - len(found):
        notes.append(
            f"No masks could be proposed for {unread:,}: they have no hierarchy, and reading pixels needs "
            "the `ml` extra."
        )
    return mosaics, notes


def _hit(original: Details, mosaic: int | None) -> list[NewItem]:
    screen = subject_of(original["screen"])
    if mosaic is None:
        return [(screen, original)]
    masked = {name: value for name, value in original.items() if name not in ("hash", "format")}
    # By the image, so that nobody guesses on a screen whose copy they have just seen with its labels.
    return [
        (f"image:{original['hash'][:40]}", masked | {"mosaic": mosaic}),
        (screen, original | {"after_guesses": True}),
    ]
