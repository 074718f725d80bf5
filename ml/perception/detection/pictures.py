"""Graphics that are larger than icons."""

from collections.abc import Sequence

import cv2
import numpy as np

from ml.perception import boxes
from ml.perception.detection.marks import LARGEST
from ml.perception.detection.page import Page, components, kernel, opened
from ml.perception.elements import PixelBox

SMALLEST, LARGEST_DRAWING = 3.2, 16  # ems
PLAINEST = 0.55  # the share of a photograph that its two commonest colours may cover
WORDIEST = 0.2  # and that text may


def photographs_of(page: Page, texts: Sequence[PixelBox]) -> list[PixelBox]:
    """Wide areas that are nowhere plain."""
    written = page.covered(texts, margin=2)
    busy = cv2.morphologyEx((page.steps > 2).astype(np.uint8), cv2.MORPH_CLOSE, kernel(5, 5))
    areas, sizes = components(opened(busy > written, 0.8 * page.em, 0.8 * page.em))
    return [
        box
        for box, size in zip(map(tuple, areas.tolist()), sizes, strict=True)
        if min(boxes.width(box), boxes.height(box)) >= SMALLEST * page.em and size > 0.35 * boxes.area(box)
        if written[page.at(box)].mean() < WORDIEST and _plain_share(page.values[page.at(box)]) < PLAINEST
    ]


def drawings_of(page: Page, others: Sequence[PixelBox]) -> list[PixelBox]:
    """Large shapes that stand apart from all other things, such as the one big button of a torch."""
    found = components(page.edges)[0]
    sides = (found[:, 2:] - found[:, :2]) / page.em
    longer, shorter = sides.max(axis=1), sides.min(axis=1)
    large = found[(longer > LARGEST) & (longer < LARGEST_DRAWING) & (longer < 2 * shorter)]
    taken = page.covered(others)
    return [box for box in map(tuple, large.tolist()) if not taken[page.at(box)].any()]


def _plain_share(part: np.ndarray) -> float:
    colours = (part[::3, ::3] >> 4).reshape(-1, 3) @ np.array([256, 16, 1])
    return float(np.sort(np.bincount(colours))[-2:].sum() / len(colours))
