"""A part of a screen, from its hierarchy or from its pixels."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Box = tuple[float, float, float, float]  # left, top, right, bottom, as shares of the image's width and height
PixelBox = tuple[int, int, int, int]  # the same, in pixels


@dataclass(frozen=True)
class Element:
    type: str = ""
    text: str = ""
    box: Box | None = None
    location: str = ""  # one of nine regions, such as "Top left", where the source gives no box
    description: str = ""  # what a screen reader says
    id: str = ""  # the resource id
    clickable: bool = False


def share_of(box: Sequence[float] | None, width: float, height: float) -> Box | None:
    """The part of a box that lies inside a space of this size, if any."""
    if not (box and width and height):
        return None
    left, top = max(0.0, box[0] / width), max(0.0, box[1] / height)
    right, bottom = min(1.0, box[2] / width), min(1.0, box[3] / height)
    return (left, top, right, bottom) if left < right and top < bottom else None


def placed(nodes: Iterable[Mapping[str, Any]], width: float, height: float) -> tuple[Element, ...]:
    """Elements from a hierarchy's nodes, whose boxes refer to a space of this size."""
    return tuple(
        Element(
            node.get("type", ""),
            node.get("text", ""),
            share_of(node.get("box"), width, height),
            node.get("location", ""),
            node.get("description", ""),
            node.get("id", ""),
            node.get("clickable", False),
        )
        for node in nodes
    )


def in_reading_order(elements: Iterable[Element]) -> tuple[Element, ...]:
    """Row by row from the top, each from the left. Elements without a box are left out."""
    boxed = sorted(((e.box, e) for e in elements if e.box), key=lambda pair: pair[0][1] + pair[0][3])
    rows: list[list[tuple[Box, Element]]] = []
    for box, element in boxed:
        first = rows[-1][0][0] if rows else None
        if first and (box[1] + box[3]) / 2 < first[3] and box[1] < (first[1] + first[3]) / 2:
            rows[-1].append((box, element))
        else:
            rows.append([(box, element)])
    return tuple(element for row in rows for _, element in sorted(row, key=lambda pair: pair[0][0]))
