"""The many ways to write a target's box. Which one a file uses may show only beside its images."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from annotations.formats import screenspot, values
from annotations.formats.records import Box

Size = tuple[int, int]

CORNERS, SIZE = "corners", "size"
WORDED = {CORNERS: "left, top, right and bottom", SIZE: "x, y, width and height"}
# Four fields, or four columns whose names are these without their punctuation.
SIDES = {
    ("left", "top", "right", "bottom"): CORNERS,
    ("boxleft", "boxtop", "boxright", "boxbottom"): CORNERS,
    ("box0", "box1", "box2", "box3"): CORNERS,
    ("box1", "box2", "box3", "box4"): CORNERS,
    ("x0", "y0", "x1", "y1"): CORNERS,
    ("x1", "y1", "x2", "y2"): CORNERS,
    ("xmin", "ymin", "xmax", "ymax"): CORNERS,
    ("x", "y", "w", "h"): SIZE,
    ("x", "y", "width", "height"): SIZE,
    ("left", "top", "width", "height"): SIZE,
}
SLACK = 0.02  # of a side: labellers' boxes often overhang the image a little
_LARGEST = 10**7
_BETWEEN = re.compile(r"[\s,;|()\[\]]+")
_WHOLE = re.compile(r"\d+|[1-9][.,]\d{3}")


@dataclass(slots=True)
class Written:
    """A box as its row has it."""

    numbers: list[float]
    spelling: str  # the one to assume; empty if the row gives no hint
    certain: bool = True
    space: Size | None = None  # the size that the numbers refer to, if the row says

    @property
    def in_fractions(self) -> bool:
        return max(self.numbers) <= 1 + SLACK and any(number % 1 for number in self.numbers)

    def corners(self, spelling: str, size: Size | None) -> list[float]:
        left, top, third, fourth = self.numbers
        sides = [left, top, left + third, top + fourth] if spelling == SIZE else self.numbers
        space = (1, 1) if self.in_fractions else self.space
        if not (size and space):
            return sides
        return [side * size[n % 2] / space[n % 2] for n, side in enumerate(sides)]

    def fits(self, spelling: str, size: Size | None) -> bool:
        left, top, right, bottom = self.corners(spelling, size)
        inside = not size or (right <= (1 + SLACK) * size[0] and bottom <= (1 + SLACK) * size[1])
        return left < right and top < bottom and inside

    def pixels(self, spelling: str, size: Size | None) -> Box:
        if self.in_fractions and not size:
            raise values.BadValue("the box is in fractions of the image, so import the image with it")
        return on_image(self.corners(spelling, size), size, WORDED[spelling])


def on_image(corners: Sequence[float], size: Size | None, worded: str = WORDED[CORNERS]) -> Box:
    """Cut to the image, which must hold the box's centre."""
    left, top, right, bottom = box = [round(side) for side in corners]
    if left >= right or top >= bottom:
        raise values.BadValue(f"the box {box} is empty; give its {worded}")
    width, height = size or (_LARGEST, _LARGEST)
    if not (0 < left + right < 2 * width and 0 < top + bottom < 2 * height):
        sized = f", which is {width} by {height}" if size else ""
        raise values.BadValue(f"the box {box} lies outside the image{sized}; give its {worded} in pixels")
    return [max(0, left), max(0, top), min(width, right), min(height, bottom)]


def written(row: dict[str, Any]) -> Written | None:
    if numbers := _numbers(row.get("box"), "box"):
        return Written(numbers, CORNERS)
    if numbers := _numbers(row.get("bbox"), "bbox"):
        space = _listed(row.get("img_size"), "img_size")
        box = Written(numbers, "", False, values.size(space, "img_size") if space else None)
        box.spelling = CORNERS if box.in_fractions else screenspot.usual_spelling(row)
        return box
    for names, spelling in SIDES.items():
        if all(name in row for name in names) and any(values.given(row[n], n) for n in names[:2]):
            return Written(_numbers(_cells([row[name] for name in names]), "the box"), spelling)
    return None


def _cells(sides: list[Any]) -> list[Any]:
    """A spreadsheet's 0,5 is a half. Among whole numbers, its 1,080 and 1.080 are over a thousand."""
    if not all(isinstance(side, str) for side in sides):
        return sides
    sides = ["".join(side.split()) for side in sides]
    if all(map(_WHOLE.fullmatch, sides)):
        return [re.sub("[.,]", "", side) for side in sides]
    return [side.replace(",", "" if "." in side else ".") for side in sides]


def _listed(value: Any, field: str) -> list[Any]:
    if isinstance(value, list):
        return value
    return [part for part in _BETWEEN.split(values.given(value, field)) if part]


def _numbers(value: Any, field: str) -> list[float]:
    try:
        numbers = [float(item) for item in _listed(value, field)]
    except (TypeError, ValueError, OverflowError):
        numbers = [0]
    if len(numbers) not in (0, 4) or not all(abs(number) < _LARGEST for number in numbers):
        raise values.refuse(field, value, "four numbers")
    return numbers
