"""What a candidate is like, whatever the intent."""

import math
from statistics import median

import numpy as np

from ml.perception import boxes
from ml.perception.candidates import Candidate
from ml.targeting.icons.classes import CLASSES, NEGATIVE, OTHER
from ml.targeting.locator.glossary import in_english
from ml.targeting.locator.words import LONGEST
from ml.targeting.screens import Screen

KINDS = ("text", "icon", "icon+text", "field", "toggle", "picture")
PLACES = ("top left", "top middle", "top right", "tabs", "bottom", "floating", "right edge")
LEANINGS = (*KINDS, *PLACES)  # an intent may lean towards these: "go back" towards the top left
TAUGHT = (*LEANINGS, "title", "words", "sentence", "number", "no icon", "unknown icon")
# Lessons have no pixels and cannot teach these. Their weights are set here, and a project's cases move them.
PRIORS = {
    "dimmed": -2.5,
    "keyboard": -2.0,
    "status bar": -2.0,
    "filled": 1.0,
    "coloured": 0.0,
    "large text": 0.0,
    "repeated": 0.0,
    "scrap": -1.5,
}
TRAITS = (*TAUGHT, *PRIORS)
STATUS_BAR = 0.033  # of an upright screen's height


def wording(candidate: Candidate) -> str:
    """The text that the encoder reads for it."""
    parts = (candidate.text, candidate.detail)
    if candidate.kind in ("field", "toggle") or not candidate.text:
        parts = (candidate.context, candidate.text)
    text = ": ".join(filter(None, (in_english(part[: LONGEST // 2]) for part in dict.fromkeys(parts))))
    if any(map(str.isalnum, text)) or candidate.kind == "text":
        return text.lower()
    return "type here" if candidate.kind == "field" else ""


def traits_of(screen: Screen) -> np.ndarray:
    """(candidates, TRAITS)."""
    usual_height = median([each.text_height for each in screen.candidates if each.text_height] or [1])
    rows = []
    for each, icon in zip(screen.candidates, screen.icons, strict=True):
        words, place = len(each.text.split()), place_of(each, screen.size)
        bare, plain_text = not each.text, each.kind == "text" and not each.filled
        found = {
            each.kind: 1,
            place: 1,
            "title": plain_text and place in ("top left", "top middle"),
            "words": math.log(max(1, min(words, 20) / 3)),
            "sentence": plain_text and words > 3 and each.text.endswith((".", "!", ",", ":")),
            "number": not bare and 2 * sum(map(str.isalpha, each.text)) < len(each.text),
            "no icon": bare * icon[CLASSES.index(NEGATIVE)],
            "unknown icon": bare * icon[CLASSES.index(OTHER)],
            "dimmed": each.dimmed,
            "keyboard": each.region == "keyboard",
            "status bar": screen.size[0] < screen.size[1] and each.box[3] < STATUS_BAR * screen.size[1],
            "filled": each.filled,
            "coloured": each.coloured,
            "large text": plain_text and each.text_height > 1.4 * usual_height,
            "repeated": math.log(max(1, each.repeats)),
            "scrap": plain_text and len(each.text) == 1 and each.text.isascii(),
        }
        rows.append([found.get(trait, 0) for trait in TRAITS])
    return np.array(rows, np.float32)


def place_of(candidate: Candidate, size: tuple[int, int]) -> str:
    """One of PLACES, or empty for the body of the screen."""
    across, down = (value / side for value, side in zip(boxes.centre(candidate.box), size, strict=True))
    if candidate.floating:
        return "floating"
    if candidate.region == "app bar" or (candidate.region == "content" and down < 0.11):
        return "top left" if across < 0.16 else "top right" if across > 0.62 else "top middle"
    if candidate.region == "bottom bar" or down > 0.86:
        return "bottom"
    return "tabs" if candidate.region == "tab bar" else "right edge" if across > 0.82 else ""
