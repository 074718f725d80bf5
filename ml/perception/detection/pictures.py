"""Photographs and illustrations: wide areas that are nowhere plain."""

from collections.abc import Sequence

import cv2
import numpy as np

from ml.perception import boxes
from ml.perception.detection.page import Page, components, kernel, opened
from ml.perception.elements import PixelBox

SMALLEST = 3.2  # ems
PLAINEST = 0.55  # the share of a picture that its two commonest colours may cover


def pictures_of(page: Page, texts: Sequence[PixelBox]) -> list[PixelBox]:
    busy = cv2.morphologyEx((page.steps > 2).astype(np.uint8), cv2.MORPH_CLOSE, kernel(5, 5))
    for box in texts:
        busy[page.at(boxes.grown(box, 2, 2))] = 0
    areas, sizes = components(opened(busy, 0.8 * page.em, 0.8 * page.em))
    return [
        box
        for box, size in zip(map(tuple, areas.tolist()), sizes, strict=True)
        if min(boxes.width(box), boxes.height(box)) >= SMALLEST * page.em
        if size > 0.35 * boxes.area(box) and _plain_share(page.values[page.at(box)]) < PLAINEST
    ]


def _plain_share(part: np.ndarray) -> float:
    colours = (part[::3, ::3] >> 4).reshape(-1, 3) @ np.array([256, 16, 1])
    return float(np.sort(np.bincount(colours))[-2:].sum() / len(colours))
