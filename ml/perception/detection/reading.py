"""OCR at a scale that suits the size of a screen's text."""

import numpy as np
from PIL import Image

from ml.perception import boxes, ocr

PHONE_SHAPE = 1.55  # a phone is at least this much taller than wide
SMALLEST_LINE = 12  # in pixels of the copy on which lines are looked for


def read(image: Image.Image) -> list[ocr.Reading]:
    """Only a phone's text is sure to be large. A tall image with small text is a long desktop page."""
    width, height = image.size
    largest = ocr.largest_scale(width, height)
    scale = min(largest, ocr.PORTRAIT_WIDTH / width) if height >= PHONE_SHAPE * width else largest
    found = ocr.find_lines(image, scale)
    is_small = found and np.median([boxes.height(box) for box in found]) * scale < SMALLEST_LINE
    if is_small and largest > 1.2 * scale:
        found = ocr.find_lines(image, largest)
    return ocr.read_boxes(image, found)
