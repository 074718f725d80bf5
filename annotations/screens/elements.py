"""A screen's elements, placed on its image."""

from collections.abc import Sequence
from typing import Any

import orjson

from screengloss.rows import sql_rows

Element = dict[str, Any]

# Plain SQL: every task page asks this.
BEST_LAYOUT = """
    SELECT elements, space FROM annotations_layout layout
    WHERE screen_id = %s
    AND NOT EXISTS (SELECT 1 FROM screengloss_source s WHERE s.id = layout.source_id AND NOT s.revealed)
    ORDER BY has_boxes DESC, id DESC LIMIT 1
"""


def elements_of(screen_id: int, width: int, height: int) -> list[Element]:
    """Boxes are in image pixels. An element that lies outside the image has none."""
    rows = sql_rows(BEST_LAYOUT, screen_id)
    if not rows:
        return []
    elements, space = map(orjson.loads, rows[0])
    across, down = (width / space[0], height / space[1]) if space else (1, 1)
    for element in elements:
        if box := element.pop("box", None):
            scaled = [box[0] * across, box[1] * down, box[2] * across, box[3] * down]
            if visible := clip(scaled, width, height):
                element["box"] = visible
    return elements


def placed_elements(screen_id: int, width: int, height: int) -> list[Element]:
    """Only those that have a box."""
    return [element for element in elements_of(screen_id, width, height) if "box" in element]


def boxed_elements(screen_id: int, width: int, height: int) -> list[Element]:
    return [element for element in elements_of(screen_id, width, height) if "box" in element]


def area(box: Sequence[int]) -> int:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def overlap(one: Sequence[int], other: Sequence[int]) -> int:
    """The area that two boxes share."""
    down = min(one[3], other[3]) - max(one[1], other[1])
    return down * max(0, min(one[2], other[2]) - max(one[0], other[0])) if down > 0 else 0


def clip(box: list[float], width: int, height: int) -> list[int] | None:
    left, top = max(0, round(box[0])), max(0, round(box[1]))
    right, bottom = min(width, round(box[2])), min(height, round(box[3]))
    return [left, top, right, bottom] if left < right and top < bottom else None
