"""Finding the area for an intent, in the inference process or in a command."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ml.inference.handlers import Files
from ml.inference.warm import warm
from ml.jobs.scoring import cache_folder
from ml.locating.choosing import Choice
from ml.locating.hearing import hear
from ml.models import Run
from ml.targeting import registry
from ml.targeting.examples import Answer, Area, Case, Locator

NOTHING_FOUND = "Nothing to tap was found on this screenshot."


def locate(options: Mapping[str, Any], files: Files) -> dict[str, Any]:
    """The files are a screenshot and, in place of the option `intent`, a recording."""
    (name, image), *recordings = files
    choice = Choice(**options["choice"])
    intent = hear(*recordings[0]) if recordings else options["intent"]
    answer = locator_for(choice).locate(Case.of_bytes(name, intent, image), options["most"])
    return as_row(intent, answer, choice)


def locator_for(choice: Choice) -> Locator:
    if choice.run:
        return warm(
            f"run {choice.run}", lambda: registry.load(Run(pk=choice.run).folder, cache=cache_folder())
        )
    return warm(choice.model, lambda: registry.untrained(choice.model, cache=cache_folder()))


def as_row(intent: str, answer: Answer, choice: Choice) -> dict[str, Any]:
    """There is always a box: on a blank screenshot, the whole of it."""
    best, *others = answer.areas or [Area((0, 0, *answer.size), 0.0, "", "", NOTHING_FOUND)]
    return {
        "intent": intent,
        **_area(best),
        "fits": bool(answer.fits),
        "alternatives": list(map(_area, others)),
        "size": list(answer.size),
        "model": choice.model,
        "run": choice.run,
    }


def _area(area: Area) -> dict[str, Any]:
    return asdict(area) | {"box": list(map(int, area.box)), "score": round(float(area.score), 4)}
