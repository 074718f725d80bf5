"""A screenshot, reduced until its text has a usual size. Lengths on it are judged by that size, the em."""

from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np
from PIL import Image

from ml.perception import boxes
from ml.perception.detection.reading import PHONE_SHAPE
from ml.perception.elements import Box, PixelBox
from ml.perception.ocr import Reading

LARGEST_EM, SMALLEST_EM, DESKTOP_EM = 19, 9, 14
MOST_PIXELS = 4_000_000
LINE_BOX = 1.25  # OCR's box around a line, in ems
FAINTEST_EDGE, FAINTEST_RULE = 11, 4  # steps from one pixel to the next, in the channel that differs most
RINGING = 0.2  # JPEG puts ripples of up to this strength around an edge
SHORTEST_RULE = 2.8  # ems


class Page:
    def __init__(self, image: Image.Image, readings: Sequence[Reading]) -> None:
        em, self.is_phone = _text_size(image.size, readings)
        self.scale = min(1, LARGEST_EM / em, (MOST_PIXELS / (image.width * image.height)) ** 0.5)
        self.width, self.height = (max(2, round(side * self.scale)) for side in image.size)
        self.em = max(SMALLEST_EM, em * self.scale)
        self.image = image.resize((self.width, self.height), Image.Resampling.HAMMING, reducing_gap=3)
        self.values = np.asarray(self.image)
        self._across = _step(self.values, np.concatenate([self.values[:, 1:], self.values[:, -1:]], axis=1))
        self._down = _step(self.values, np.concatenate([self.values[1:], self.values[-1:]]))
        self.steps = np.maximum(self._across, self._down)
        self._ripples = cv2.convertScaleAbs(cv2.dilate(self.steps, kernel(9, 9)), alpha=RINGING)
        self.edges = (self.steps > np.maximum(self._ripples, FAINTEST_EDGE)).astype(np.uint8)

    @cached_property
    def level_rules(self) -> np.ndarray:
        """Where long straight edges run from left to right."""
        return opened(self._down > np.maximum(self._ripples, FAINTEST_RULE), SHORTEST_RULE * self.em, 1)

    @cached_property
    def strokes(self) -> np.ndarray:
        """The edges, without those of dividers and frames."""
        upright = opened(self._across > np.maximum(self._ripples, FAINTEST_RULE), 1, SHORTEST_RULE * self.em)
        return self.edges & ~(self.level_rules | upright)

    def clipped(self, box: Box) -> PixelBox:
        """The part that lies on the page, and at least one pixel."""
        left, top = min(max(0, round(box[0])), self.width - 1), min(max(0, round(box[1])), self.height - 1)
        right, bottom = min(self.width, round(box[2])), min(self.height, round(box[3]))
        return left, top, max(left + 1, right), max(top + 1, bottom)

    def at(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = self.clipped(box)
        return slice(top, bottom), slice(left, right)

    def covered(self, areas: Sequence[PixelBox], margin: int = 0) -> np.ndarray:
        mask = np.zeros_like(self.edges)
        for box in areas:
            mask[self.at(boxes.grown(box, margin, margin))] = 1
        return mask

    def surround(self, box: Box) -> list[np.ndarray]:
        """The pixels on lines just above, below, left and right of a box."""
        part = self.values[self.at(boxes.grown(box, 3, 3))]
        return [side.astype(np.int16) for side in (part[0], part[-1], part[:, 0], part[:, -1])]

    def colours(self, box: Box) -> tuple[np.ndarray, np.ndarray]:
        """That of what is drawn in a box, and that of its background."""
        background = np.median(np.concatenate(self.surround(box)), axis=0)
        part = self.values[self.at(box)].reshape(-1, 3)
        distance = np.abs(part - background).sum(axis=1)
        return part[distance >= 0.7 * distance.max()].mean(axis=0), background


def kernel(across: float, down: float) -> np.ndarray:
    """Its sides are odd, as others would shift the result."""
    return np.ones((int(down) | 1, int(across) | 1), np.uint8)


def opened(mask: np.ndarray, across: float, down: float) -> np.ndarray:
    """The parts of a mask in which a rectangle of this size fits."""
    return cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, kernel(across, down), borderValue=0)


def components(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The boxes of a mask's connected parts, and how many pixels each has."""
    stats = cv2.connectedComponentsWithStats(mask, connectivity=8)[2][1:]
    return np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]), stats[:, 4]


def _step(values: np.ndarray, neighbours: np.ndarray) -> np.ndarray:
    red, green, blue = cv2.split(cv2.absdiff(values, neighbours))
    return np.maximum(np.maximum(red, green), blue)


def _text_size(size: tuple[int, int], readings: Sequence[Reading]) -> tuple[float, bool]:
    """The em in pixels of the image, and whether it shows an upright phone."""
    width, height = size
    heights = [boxes.height(line.box) for line in readings if len(line.text) > 2]
    seen = float(np.percentile(heights, 30)) / LINE_BOX if heights else None
    if height >= PHONE_SHAPE * width and (seen is None or seen > width / 55):
        return min(max(seen or 0, width / 30), width / 26), True
    return min(seen or max(DESKTOP_EM, min(size) / 60), max(DESKTOP_EM, min(size) / 24)), False
