"""What a person might tap on a screenshot, found from its pixels alone."""

from collections.abc import Iterable

from PIL import Image

from ml.perception.detection.candidate import Candidate, Kind, PixelBox, Region
from ml.perception.ocr import read_lines

__all__ = ["VERSION", "Candidate", "Kind", "PixelBox", "Region", "detect", "label_boxes"]

VERSION = 0  # raised whenever a change alters what is found, so that caches can be keyed by it


def detect(image: Image.Image) -> tuple[Candidate, ...]:
    """An RGB image's candidates, in reading order."""
    found = []
    for line in read_lines(image):
        if line.box:
            left, top, right, bottom = (round(a * b) for a, b in zip(line.box, image.size * 2, strict=True))
            box = left, top, right, bottom
            found.append(Candidate(box, "text", line.text, box, text_height=bottom - top))
    return tuple(found)


def label_boxes(candidates: Iterable[Candidate]) -> list[PixelBox]:
    """The labels of the buttons that also have an icon."""
    return [each.text_box for each in candidates if each.kind == "icon+text" and each.text_box]
