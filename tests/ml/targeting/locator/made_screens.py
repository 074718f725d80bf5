"""Screens given as candidates, so that these tests do not depend on the detector."""

import numpy as np

from ml.perception.candidates import Candidate
from ml.targeting.icons.classes import CLASSES
from ml.targeting.screens import Screen


def at(left, top, text="", kind="text", **more):
    """A text in brackets is an icon's class."""
    if text.startswith("["):
        return Candidate((left, top, left + 30, top + 30), "icon", **more), text.strip("[]")
    return Candidate((left, top, left + 120, top + 30), kind, text, text_height=20, **more), ""


def screen(*parts):
    icons = np.array([[name == icon for name in CLASSES] for _, icon in parts], np.float32)
    return Screen((540, 960), tuple(candidate for candidate, _ in parts), icons)


def column(*texts):
    return screen(*(at(40, 200 + 60 * row, text) for row, text in enumerate(texts)))
