"""OCR at a scale that suits the size of a screen's text."""

import numpy as np
from PIL import Image

from ml.perception import boxes, ocr

TABLET_WIDTH, PHONE_SHAPE = 768, 1.55  # a phone is at least this much taller than wide
SMALLEST_LINE, GOOD_LINE = 11, 16  # in pixels of the copy on which lines are looked for


def read(image: Image.Image) -> list[ocr.Reading]:
    width, height = image.size
    is_tablet = width < height < PHONE_SHAPE * width
    largest = ocr.largest_scale(width, height)
    scale = min(largest, TABLET_WIDTH / width if is_tablet else ocr.usual_scale(width, height))
    found = ocr.find_lines(image, scale)
    line = float(np.median([boxes.height(box) for box in found])) if found else GOOD_LINE / scale
    if line * scale < SMALLEST_LINE and largest > 1.2 * scale:
        found = ocr.find_lines(image, GOOD_LINE / line)
    return ocr.read_boxes(image, found)
