"""Which element a low-level caption is about, and where on the screen that is."""

import re
from collections.abc import Sequence

from ml.perception import boxes
from ml.perception.elements import Box, Element

WORD = re.compile(r"[^\W_]+")
LETTERS = re.compile(r"[^\W\d_]{2}")  # a clock or a count says nothing of what a screen is for
ROWS = {"top": "top", "upper": "top", "bottom": "bottom", "lower": "bottom"}
ROWS |= dict.fromkeys(["center", "centre", "middle"], "center")
COLUMNS = ("left", "right")
# Captions use these whatever they are about, so they point to no element.
FILLERS = {*ROWS, *COLUMNS, *WORD.findall("a an and are at be by can for from in is it of on or that the")}
FILLERS |= {
    *WORD.findall("there this to will with you your app button click given option page screen used user")
}
NAME_WORDS = 6
FULL_WIDTH = 0.6


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower())


def name_of(element: Element) -> str:
    """The start of its text, or else its kind: `android.widget.ImageButton` is an "image button"."""
    kind = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", element.type.rpartition(".")[2]).lower()
    return " ".join(element.text.split()[:NAME_WORDS]) or kind


def region_of(element: Element) -> str:
    """Such as "top left" or "center"; empty if the element has no place."""
    if element.box is None:
        return region_named(element.location)
    across, down = map(boxes.third, boxes.centre(element.box))
    row = ("top", "center", "bottom")[down]
    column = ("left", "", "right")[across] if boxes.width(element.box) < FULL_WIDTH else ""
    return f"{row} {column}".strip()


def region_named(caption: str) -> str:
    """The region that a caption states, in the words of `region_of`."""
    words = words_of(caption)
    row = next((ROWS[word] for word in words if word in ROWS), "")
    column = next((word for word in words if word in COLUMNS), "")
    return f"{row} {column}".strip()


def mentioned(caption: str, elements: Sequence[Element]) -> Element | None:
    """The element whose text the caption repeats most fully, if it repeats at least half of one."""
    said = set(words_of(caption))
    best, best_score = None, 0.0
    for element in elements:
        words = set(words_of(element.text)[:NAME_WORDS]) - FILLERS
        shared = len(words & said)
        if shared and 2 * shared >= len(words) and (score := shared**2 / len(words)) > best_score:
            best, best_score = element, score
    return best


def noteworthy(
    captions: Sequence[tuple[str, float]], elements: Sequence[Element], count: int
) -> list[Element]:
    """The elements that these weighted captions mention most, in the screen's order. No two have one name."""
    named = {name_of(e).lower(): e for e in reversed(elements) if LETTERS.search(e.text)}
    candidates = list(reversed(named.values()))
    mentions = dict.fromkeys(candidates, 0.0)
    for caption, weight in captions:
        if element := mentioned(caption, candidates):
            mentions[element] += weight
    ranked = sorted(
        candidates, key=lambda e: (-mentions[e], not e.clickable, len(e.text.split()) > NAME_WORDS)
    )
    return sorted(ranked[:count], key=elements.index)


def fitting(captions: Sequence[str], element: Element) -> list[str]:
    """First those that name the element, and among them those that do not put it somewhere else."""
    region = set(region_of(element).split())

    def faults(caption: str) -> tuple[bool, bool]:
        misplaced = bool(region) and not region.issuperset(region_named(caption).split())
        return mentioned(caption, [element]) is None, misplaced

    return sorted(captions, key=faults)


def subject_of(caption: str, box: Box | None, elements: Sequence[Element]) -> Element:
    """What a training caption describes: by the box that its writer drew, or else by its words."""
    if box is None:
        named = mentioned(caption, elements)
        text, place = (named.text, named.box) if named else ("", None)
        stated = region_named(caption)
        return Element(text=text, box=None if stated else place, location=stated)
    under = max(elements, key=lambda element: (_overlap(box, element.box), bool(element.text)), default=None)
    if under is None or not _overlap(box, under.box):
        return Element(box=box)
    return Element(under.type, under.text, box)


def _overlap(one: Box, other: Box | None) -> float:
    """Intersection over union."""
    if other is None:
        return 0.0
    shared = _area((*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:])))
    return shared and shared / (_area(one) + _area(other) - shared)


def _area(box: Sequence[float]) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)
