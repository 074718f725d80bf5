"""Boxes on their way to and from a page on which they are framed."""

import re
from collections.abc import Iterable

from annotations.screens.elements import Element, clip
from hits.kinds import Details

MOST_TARGETS = 600  # keeps the page light, whatever the hierarchy
BOX = re.compile(r"[0-9]{1,6}(,[0-9]{1,6}){3}")


def targets(elements: Iterable[Element]) -> str:
    """The boxes that a click can pick, each once."""
    boxes = dict.fromkeys("{},{},{},{}".format(*element["box"]) for element in elements)
    return " ".join(list(boxes)[:MOST_TARGETS])


def typed_box(text: str, item: Details) -> list[int] | None:
    if not BOX.fullmatch(text):
        return None
    return clip([int(side) for side in text.split(",")], item["width"], item["height"])
