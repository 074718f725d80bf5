"""What a mark's outline tells: whether it is a switch or a box to tick, or a glyph on a disc."""

import cv2
import numpy as np

from ml.perception import boxes
from ml.perception.detection.page import Page, components, kernel
from ml.perception.elements import PixelBox


def is_toggle(page: Page, box: PixelBox) -> bool:
    width, height = boxes.width(box), boxes.height(box)
    if 1.45 < width / height < 2.4 and 0.9 < height / page.em < 2.4:
        return _has_knob(page, box)
    is_small_square = abs(width - height) < 0.12 * height + 1 and 0.7 < height / page.em < (
        1.9 if page.is_phone else 2.6
    )
    return is_small_square and _is_empty_ring(page.edges[page.at(box)])


def glyph_on(page: Page, plate: PixelBox, *, is_round: bool) -> PixelBox | None:
    """What is drawn in the middle of a plate, clear of its rim."""
    inner = page.clipped(boxes.grown(plate, -2, -2))
    found, sizes = components(page.edges[page.at(inner)])
    found = found[sizes > 4] + inner[:2] * 2
    room = boxes.grown(plate, *[-(0.16 if is_round else 0.08) * boxes.height(plate)] * 2)
    parts = [part for part in map(tuple, found.tolist()) if boxes.inside(part, room) == 1]
    if not parts:
        return None
    glyph = boxes.around(parts)
    is_central = max(boxes.offsets(glyph, plate)) < 0.12 * boxes.height(plate)
    return glyph if is_central and boxes.side(glyph) > 0.25 * boxes.height(plate) else None


def _is_empty_ring(edges: np.ndarray) -> bool:
    quarter = round(0.28 * len(edges))
    outline = max(
        cv2.findContours(cv2.dilate(edges, kernel(3, 3)), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0],
        key=len,
        default=None,
    )
    is_full = outline is not None and cv2.contourArea(outline) > 0.74 * (len(edges) - 1) * (
        edges.shape[1] - 1
    )
    return is_full and not edges[quarter:-quarter, quarter:-quarter].any()


def _has_knob(page: Page, box: PixelBox) -> bool:
    """A switch is the same above and below its middle, and plain in the centre of one end."""
    part = page.values[page.at((box[0] + 1, box[1] + 1, box[2], box[3]))].astype(np.int16)
    is_even = np.abs(part - part[::-1]).mean() < 0.5 * np.abs(part - part[:, ::-1]).mean()
    edges = page.edges[page.at(box)]
    third = len(edges) // 3
    ends = edges[third:-third, third : 2 * third], edges[third:-third, -2 * third : -third]
    return bool(is_even and min(end.mean() for end in ends) < 0.03 and edges[third:-third].mean() < 0.2)
