"""Patches of plain colour and frames, of the size of a button or a field."""

from dataclasses import dataclass

import cv2
import numpy as np

from ml.perception import boxes
from ml.perception.detection.page import FAINTEST_RULE, Page, kernel
from ml.perception.elements import PixelBox

LOWEST, TALLEST = 1.1, 6  # ems
MOST_PLATES = 600


@dataclass(frozen=True)
class Plate:
    box: PixelBox
    is_round: bool


def plates_of(page: Page) -> list[Plate]:
    """Smallest first. Pale plates show only in the faintest steps, and shaded ones only in real edges."""
    found: list[Plate] = []
    for walls in (page.edges, (page.steps > FAINTEST_RULE).astype(np.uint8)):
        known = list(found)
        for plate in _enclosed(page, cv2.dilate(walls, kernel(3, 3)))[:MOST_PLATES]:
            if not any(_are_same(plate.box, other.box) for other in known):
                found.append(plate)
    return sorted(found, key=lambda plate: boxes.area(plate.box))


def _enclosed(page: Page, walls: np.ndarray) -> list[Plate]:
    outlines, family = cv2.findContours(1 - walls, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    found = []
    for outline, (*_, parent) in zip(outlines, family[0] if outlines else (), strict=True):
        left, top, width, height = cv2.boundingRect(outline)
        is_sized = LOWEST * page.em <= height + 4 <= TALLEST * page.em and width > 0.85 * height
        if parent >= 0 or not is_sized:
            continue
        # What a tight plate holds may touch its walls, and so notch its outline.
        hull, full = cv2.contourArea(cv2.convexHull(outline)), (width - 1) * (height - 1)
        is_round = abs(width - height) < 0.12 * height and 0.73 < hull / full < 0.84
        if cv2.contourArea(outline) > (0.85 if is_round else 0.6) * hull and (is_round or hull > 0.86 * full):
            found.append(
                Plate(page.clipped((left - 1, top - 1, left + width + 2, top + height + 2)), is_round)
            )
    return found


def _are_same(first: PixelBox, second: PixelBox) -> bool:
    return boxes.inside(first, second) > 0.7 and boxes.inside(second, first) > 0.7
