"""A fixed set of labelled views, with each class about as often as it deserves."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from ml.targeting.icons.building.glyphs import Glyph
from ml.targeting.icons.building.names import Weights, qualifiers
from ml.targeting.icons.building.scenes import Scenes
from ml.targeting.icons.classes import CLASSES, NEGATIVE, OTHER
from ml.targeting.icons.views import SIDE

NEGATIVE_SHARE = 0.07
INITIAL_SHARE = 0.003
EVERYDAY = """arrow_left arrow_right chevron_left chevron_right chevron_down caret_down menu more_vertical
    close add check search settings share refresh edit delete user people home heart star chat bell mail info
    help calendar location play camera cart filter sliders list grid download clock image file folder lock
    call send bookmark"""
TIMES_AS_OFTEN = {OTHER: 18.0} | dict.fromkeys(EVERYDAY.split(), 2.2)
# Android's own icons and the sets that apps most often bundle.
FAVOURED_SETS = {
    "ic": 2.0,
    "zmdi": 3.0,
    "mdi": 1.5,
    "ion": 1.5,
    "fa": 2.0,
    "f7": 1.5,
    "simple-line-icons": 2.0,
}


@dataclass(frozen=True)
class Lessons:
    views: np.ndarray  # [n, SIDE, SIDE, 3]
    answers: np.ndarray  # [n] rows of `allowed`
    allowed: np.ndarray  # [answers, CLASSES] how well each class would do


def make_lessons(glyphs: Sequence[Glyph], scenes: Scenes, count: int, random: Random) -> Lessons:
    views, answers = np.empty((count, SIDE, SIDE, 3), np.uint8), np.empty(count, np.int64)
    for row, number in enumerate(random.choices(range(len(glyphs)), _chances(glyphs), k=count)):
        if (kind := random.random()) < NEGATIVE_SHARE:
            views[row], answers[row] = scenes.negative(glyphs), len(glyphs)
        elif kind < NEGATIVE_SHARE + INITIAL_SHARE:
            views[row], answers[row] = scenes.initial(), len(glyphs) + 1
        else:
            views[row], answers[row] = scenes.of_glyph(glyphs[number]), number
    allowed: list[Weights] = [*(glyph.classes for glyph in glyphs), {NEGATIVE: 1}, {"avatar": 1}]
    table = [[classes.get(name, 0) for name in CLASSES] for classes in allowed]
    return Lessons(views, answers, np.array(table, np.float32))


def _chances(glyphs: Sequence[Glyph]) -> list[float]:
    own = [FAVOURED_SETS.get(glyph.set, 1) / (1 + 0.5 * qualifiers(glyph.name)) for glyph in glyphs]
    totals: dict[str, float] = defaultdict(float)
    for glyph, weight in zip(glyphs, own, strict=True):
        totals[glyph.label] += weight
    return [
        TIMES_AS_OFTEN.get(glyph.label, 1) * weight / totals[glyph.label]
        for glyph, weight in zip(glyphs, own, strict=True)
    ]
