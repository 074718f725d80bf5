"""Literal commands for a staged lesson, made from templates: "click the Save button", "the second row"."""

import random
from collections.abc import Mapping

import numpy as np

from ml.targeting.locator import layout
from ml.targeting.locator.teaching.lessons import IconLesson, Item
from ml.targeting.locator.teaching.staging import HEIGHT, WIDTH, Stage
from ml.targeting.locator.wishes import ORDINALS

VERBS = ("", "", "", "click ", "click on ", "tap ", "select ", "open ", "press ", "choose ", "go to ")
AFTERWORDS = (*[""] * 8, " in the toolbar", " from the menu", " on the page", " to continue", " in the list")
LABELLED = ("{}", "{}", "{}", "'{}'", '"{}"', "the {} button", "the {} option", "the '{}' link", "the {} tab")
DRAWN = ("{}", "{}", "the {} icon", "the {} icon", "the {} button", "the '{}' icon")
FIELDS = ("the {} field", "the {} box", "the '{}' input", "type 'hello' into the {} field", "{}")
TOGGLES = ("the {} checkbox", "the {} switch", "toggle {}", "turn on {}", "{}")
SIDES = {"right": "to the right of", "left": "to the left of", "below": "below", "above": "above"}
SIDES |= {"beside": "next to"}


def command(
    stage: Stage, icons: Mapping[str, IconLesson], rng: random.Random, named: bool = False
) -> tuple[str, int] | None:
    """A command and its item's number, unless the draw gave no clear one. `named` leaves out geometry."""
    number = rng.randrange(len(stage.owners))
    item = stage.items[stage.owners[number]]
    if not (name := _name(item, icons, rng)) or (item.role in ("text", "title") and rng.random() < 0.6):
        return None
    vague = {"icon": "the icon", "field": "the input box", "toggle": "the checkbox"}.get(
        stage.screen.candidates[number].kind, "the item"
    )
    draw = 1 if named else rng.random()
    if draw < 0.1:
        text = _placed(stage, number, name, vague, rng)
    elif draw < 0.2:
        text = _related(stage, number, rng.choice([name, vague]), rng)
    elif draw < 0.28:
        text = _counted(stage, number, vague, rng)
    elif draw < 0.4 and not item.label and (row := stage.screen.candidates[number].context):
        text = f"{name} for {row}"
    else:
        text = name + rng.choice(AFTERWORDS)
    return (
        (rng.choice(VERBS) * (not text.startswith(("type ", "turn "))) + text, stage.owners[number])
        if text
        else None
    )


def _name(item: Item, icons: Mapping[str, IconLesson], rng: random.Random) -> str:
    if not item.label:
        known = icons.get(item.icon)
        names = [*known.names[:3], *known.uses[:3]] if known else []
        return rng.choice(DRAWN).format(rng.choice(names)) if names else ""
    label, words = item.label, item.label.split()
    if len(words) > 2 and rng.random() < 0.4:  # people shorten a long label
        start = rng.randrange(len(words) - 1)
        label = " ".join(words[start : start + rng.randint(2, 3)])
    elif len(label) > 6 and rng.random() < 0.1:  # as if OCR had read one letter differently
        slip = rng.randrange(len(label))
        label = label[:slip] + rng.choice(["", "l", "o"]) + label[slip + 1 :]
    templates = (
        FIELDS if item.role == "field" else LABELLED if item.role in ("", "text", "title") else TOGGLES
    )
    return rng.choice(templates).format(label)


def _placed(stage: Stage, number: int, name: str, vague: str, rng: random.Random) -> str:
    left, top, _, _ = stage.screen.candidates[number].box
    down = "top" if top < 0.15 * HEIGHT else "bottom" if top > 0.8 * HEIGHT else ""
    across = "left" if left < 0.05 * WIDTH else "right" if left > 0.7 * WIDTH else ""
    if down and across and layout.at_place(stage.screen, across == "right", down == "bottom")[number] == 0:
        return f"{rng.choice([name, vague])} in the {down} {across} corner"
    return f"{name} at the {down or across}" if down or across else ""


def _related(stage: Stage, number: int, name: str, rng: random.Random) -> str:
    candidates = stage.screen.candidates
    ways = [
        f"{name} {words} {candidates[other].text}"
        for other in range(max(0, number - 2), min(len(candidates), number + 3))
        for relation, words in SIDES.items()
        if candidates[other].text
        and stage.owners[other] != stage.owners[number]
        and layout.related(stage.screen, relation, other)[number] == 1
    ]
    return rng.choice(ways) if ways else ""


def _counted(stage: Stage, number: int, name: str, rng: random.Random) -> str:
    everything = np.ones(len(stage.owners), bool)
    ranks = {
        word: layout.nth_in_line(stage.screen, rank, everything, False) for word, rank in ORDINALS.items()
    }
    words = [word for word, found in ranks.items() if found[number] >= 0.6]
    noun = (
        rng.choice(["item", "result", "option", "row"]) if name == "the item" else name.removeprefix("the ")
    )
    return f"the {rng.choice(words)} {noun}" if words else ""
