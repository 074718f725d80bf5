"""Lays a lesson out as the detector might have found it, with its mistakes."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ml.perception.candidates import Candidate, Kind, PixelBox, Region
from ml.targeting.icons.classes import CLASSES, NEGATIVE, OTHER
from ml.targeting.locator.teaching.lessons import Item, Lesson
from ml.targeting.screens import Screen

WIDTH, HEIGHT, LINE = 1000, 2000, 30
# Where the first item of each place stands, and how far each further one is from it.
SPOTS = {"tl": (30, 120, 70), "t": (300, 120, 90), "tr": (740, 120, 60), "tab": (60, 260, 150)}
SPOTS |= {"bl": (40, 1900, 70), "b": (250, 1900, 100), "br": (800, 1900, 60), "fab": (860, 1650, -80)}
REGIONS: dict[str, Region] = {"tl": "app bar", "t": "app bar", "tr": "app bar", "tab": "tab bar"}
TOGGLES = {"switch": "switch_on", "check": "checkbox_off", "radio": "radio_off"}
UNKNOWN_ICONS, MISSED_FIELDS, MISSED_JOINS = 0.08, 0.3, 0.1


@dataclass(frozen=True)
class Stage:
    screen: Screen
    items: tuple[Item, ...]
    owners: np.ndarray  # for each candidate, the number of its item


def stage(lesson: Lesson, rng: random.Random, clutter: Sequence[Item] = ()) -> Stage:
    items = list(lesson.items)
    for item in clutter:
        items.insert(rng.randint(0, len(items)), item)
    candidates, icons, owners = [], [], []
    row_text = ""
    for number, (item, box) in enumerate(zip(items, _boxes(items), strict=True)):
        for candidate, icon in _found(item, box, row_text if item.place == "r" else "", rng):
            candidates.append(candidate)
            icons.append(_recognised(icon, rng))
            owners.append(number)
        row_text = item.label if item.place in ("", "l") else row_text
    return Stage(Screen((WIDTH, HEIGHT), tuple(candidates), np.array(icons)), tuple(items), np.array(owners))


def stray_graphics(rng: random.Random, count: int) -> list[Item]:
    """What a detector finds besides controls: pictures, logos and ornaments."""
    icons = rng.choices([NEGATIVE, OTHER, rng.choice(CLASSES)], k=count)
    return [Item(icon, place=rng.choice(["", "", "l", "r"])) for icon in icons]


def _boxes(items: Sequence[Item]) -> list[PixelBox]:
    step = 1280 // (1 + sum(item.place in ("", "l") for item in items))
    taken: Counter[str] = Counter()
    boxes, row = [], 340
    for order, item in enumerate(items):
        place = item.place or ("t" if item.role == "title" and order < 2 else "")
        if place in SPOTS:
            left, top, gap = SPOTS[place]
            left, width = min(max(0, left + gap * taken[place]), WIDTH - 50), 50
            taken[place] += 1
        elif place == "r":
            left, top, width = 900, row, 50
        else:
            row += step
            left, top, width = 60, row, min(700, 50 + 14 * len(item.label))
        boxes.append((left, top, left + width, top + min(LINE, step)))
    return boxes


def _found(item: Item, box: PixelBox, row_text: str, rng: random.Random) -> list[tuple[Candidate, str]]:
    """The candidates for one item, each with the class of its icon."""
    base = Candidate(box, "text", region=REGIONS.get(item.place, "content"), floating=item.place == "fab")
    text = replace(base, text=item.label, detail=item.detail, text_height=LINE)
    if item.role in TOGGLES:
        toggle = replace(base, box=(900, box[1], 950, box[3]), kind="toggle", context=item.label)
        return [(text, "")] * bool(item.label) + [(toggle, TOGGLES[item.role])]
    if item.role == "field" and rng.random() > MISSED_FIELDS:
        return [(replace(text, kind="field"), item.icon)]
    if not item.icon:
        return [(text, "")]
    if not item.label:
        kind: Kind = "picture" if item.icon == NEGATIVE and rng.random() < 0.5 else "icon"
        return [(replace(base, kind=kind, context=item.detail or row_text), item.icon)]
    if rng.random() < MISSED_JOINS:
        return [
            (replace(base, box=(max(0, box[0] - 50), box[1], box[0], box[3]), kind="icon"), item.icon),
            (text, ""),
        ]
    return [(replace(text, kind="icon+text"), item.icon)]


def _recognised(icon: str, rng: random.Random) -> np.ndarray:
    probabilities = np.zeros(len(CLASSES), np.float32)
    if icon:
        sure = 0.0 if rng.random() < UNKNOWN_ICONS else 1 - 0.7 * rng.random() ** 3
        probabilities[CLASSES.index(icon if icon in CLASSES else OTHER)] += sure
        probabilities[CLASSES.index(rng.choice([OTHER, OTHER, NEGATIVE]))] += 0.6 * (1 - sure)
        probabilities[rng.randrange(len(CLASSES))] += 0.4 * (1 - sure)
    return probabilities
