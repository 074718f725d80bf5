"""What the network sees of a box: its contents, tightly cut and centred on a small square."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

SIDE = 32
MARGIN = 0.07  # of the longer side
FAINT = 0.15  # of the strongest contrast; anything fainter counts as background


def view(pixels: np.ndarray, box: Sequence[float]) -> np.ndarray:
    """[SIDE, SIDE, 3] bytes, whose corner has the background's colour. `pixels` is [height, width, 3]."""
    crop = _cut(pixels, box)
    if not crop.size:
        return np.zeros((SIDE, SIDE, 3), np.uint8)
    rim = np.concatenate([crop[0], crop[-1], crop[:, 0], crop[:, -1]])
    background = np.sort(rim, axis=0)[len(rim) // 2].tolist()
    contrast = cv2.cvtColor(cv2.absdiff(crop, np.full_like(crop, background)), cv2.COLOR_RGB2GRAY)
    left, top, width, height = cv2.boundingRect((contrast > FAINT * contrast.max()).view(np.uint8))
    if width:
        crop = _cut(crop, (left, top, left + width, top + height))
    scale = (SIDE - 2) / max(crop.shape[:2])
    height, width = (max(1, round(scale * length)) for length in crop.shape[:2])
    small = cv2.resize(crop, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
    top, left = (SIDE - height) // 2, (SIDE - width) // 2
    borders = top, SIDE - height - top, left, SIDE - width - left
    return cv2.copyMakeBorder(small, *borders, cv2.BORDER_CONSTANT, value=background)


def _cut(pixels: np.ndarray, box: Sequence[float]) -> np.ndarray:
    margin = math.ceil(MARGIN * max(box[2] - box[0], box[3] - box[1]))
    left, top = (max(0, round(edge) - margin) for edge in box[:2])
    right, bottom = (max(0, round(edge) + margin) for edge in box[2:])
    return pixels[top:bottom, left:right]
