"""The labelled drawings that the recogniser learns from."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from ml.targeting.icons.building.names import Weights, classes_of, qualifiers
from ml.targeting.icons.building.sets import Icon, draw, installed_sets, read_set
from ml.targeting.icons.building.widgets import drawn_widgets
from ml.targeting.icons.classes import OTHER

MOST_OF_A_CLASS = 400
MOST_OTHERS = 4000
DRAWN_OF_EACH = 30


@dataclass(frozen=True)
class Glyph:
    set: str
    name: str
    classes: Weights
    pixels: np.ndarray  # RGBA

    @property
    def label(self) -> str:
        return max(self.classes, key=self.classes.__getitem__)


def read_glyphs(folder: Path, random: Random) -> list[Glyph]:
    by_class: dict[str, dict[str, tuple[Icon, Weights]]] = defaultdict(dict)
    for name in installed_sets():
        for icon in read_set(folder, name):
            if classes := classes_of(name, icon.name):
                by_class[max(classes, key=classes.__getitem__)][icon.svg] = icon, classes
    chosen = [(icon, {label: 1.0}) for label, icon in drawn_widgets(random, DRAWN_OF_EACH)]
    for label, members in by_class.items():
        found = list(members.values())
        if label == OTHER:
            chosen += random.sample(found, min(len(found), MOST_OTHERS))
        else:
            chosen += sorted(found, key=lambda pair: qualifiers(pair[0].name))[:MOST_OF_A_CLASS]
    drawings = draw([icon for icon, _ in chosen])
    return [
        Glyph(icon.set, icon.name, classes, pixels)
        for (icon, classes), pixels in zip(chosen, drawings, strict=True)
    ]
