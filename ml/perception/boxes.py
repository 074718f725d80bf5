"""Geometry of boxes."""

from collections.abc import Iterable
from typing import TypeVar

from ml.perception.elements import Box, PixelBox

AnyBox = TypeVar("AnyBox", PixelBox, Box)

WHOLE: Box = (0, 0, 1, 1)


def width(box: Box) -> float:
    return box[2] - box[0]


def height(box: Box) -> float:
    return box[3] - box[1]


def area(box: Box) -> float:
    return width(box) * height(box)


def centre(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def third(share: float) -> int:
    """0, 1 or 2: which third of the screen a coordinate lies in."""
    return min(max(int(share * 3), 0), 2)


def middle(box: Box) -> Box:
    across, down = 0.22 * width(box), 0.22 * height(box)
    return box[0] + across, box[1] + down, box[2] - across, box[3] - down


def inside(part: Box, whole: Box) -> float:
    """The share of `part` that lies in `whole`."""
    across = min(part[2], whole[2]) - max(part[0], whole[0])
    down = min(part[3], whole[3]) - max(part[1], whole[1])
    return across * down / area(part) if across > 0 and down > 0 else 0.0


def overlap(first: Box, second: Box) -> float:
    """The share of the smaller box that lies in the larger."""
    return max(inside(first, second), inside(second, first))


def level(first: Box, second: Box) -> bool:
    """Whether two boxes are in one row."""
    return first[1] < centre(second)[1] < first[3] or second[1] < centre(first)[1] < second[3]


def around(boxes: Iterable[AnyBox]) -> AnyBox:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def side(box: Box) -> float:
    """The longer one."""
    return max(width(box), height(box))


def gaps(first: Box, second: Box) -> tuple[float, float]:
    """The room between two boxes, across and down. It is negative where they overlap."""
    return (
        max(first[0], second[0]) - min(first[2], second[2]),
        max(first[1], second[1]) - min(first[3], second[3]),
    )


def offsets(first: Box, second: Box) -> tuple[float, float]:
    """How far apart their centres are, across and down."""
    return (
        abs(first[0] + first[2] - second[0] - second[2]) / 2,
        abs(first[1] + first[3] - second[1] - second[3]) / 2,
    )


def grown(box: Box, across: float, down: float) -> PixelBox:
    return round(box[0] - across), round(box[1] - down), round(box[2] + across), round(box[3] + down)


def scaled(box: Box, across: float, down: float) -> Box:
    return box[0] * across, box[1] * down, box[2] * across, box[3] * down
