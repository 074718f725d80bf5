"""What a person might tap on a screenshot, found from its pixels alone."""

from collections.abc import Iterable

from PIL import Image

from ml.perception.detection.candidate import Candidate, Kind, Region
from ml.perception.elements import PixelBox

__all__ = ["VERSION", "Candidate", "Kind", "PixelBox", "Region", "detect", "label_boxes"]

VERSION = 2  # raised whenever a change alters what is found, so that caches can be keyed by it


def detect(image: Image.Image) -> tuple[Candidate, ...]:
    """An RGB image's candidates, from the top down."""
    # OpenCV comes with the extra `ml`, and those who only handle candidates can do without it.
    from ml.perception.detection.reading import read
    from ml.perception.detection.steps import candidates_of

    return candidates_of(image, read(image))


def label_boxes(candidates: Iterable[Candidate]) -> list[PixelBox]:
    """The labels of the buttons that also have an icon."""
    return [each.text_box for each in candidates if each.kind == "icon+text" and each.text_box]
