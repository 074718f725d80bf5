import numpy as np
import pytest
from PIL import Image, ImageDraw

pytest.importorskip("torch")

from benchmarks.icons import measure
from ml.targeting.icons.classes import CLASSES, NEGATIVE
from ml.targeting.icons.recogniser import recognise
from tests.ml.targeting.icons.pictograms import STROKES, in_a_row
from tests.shared_data import shared

pytestmark = pytest.mark.usefixtures("torch")


def names(image, boxes):
    return [CLASSES[place] for place in recognise(image, boxes).argmax(1)]


@pytest.mark.parametrize("size", [18, 32, 120])
@pytest.mark.parametrize("ink, page", [("black", "white"), ("white", "#3f51b5"), ("#bbbbbb", "#fafafa")])
def test_icons_are_named_at_any_size_and_in_any_colours(size, ink, page):
    assert names(*in_a_row(list(STROKES), size, ink, page)) == list(STROKES)


def test_a_loose_box_gives_the_answer_of_a_tight_one():
    image, boxes = in_a_row(list(STROKES))

    loose = [(left - 14, top - 20, right + 8, bottom + 12) for left, top, right, bottom in boxes]

    np.testing.assert_allclose(recognise(image, loose), recognise(image, boxes), atol=0.05)


def test_a_word_is_not_an_icon():
    image = Image.new("RGB", (120, 50), "white")
    pen = ImageDraw.Draw(image)
    pen.text((10, 10), "Terms", "black", font_size=24)

    assert names(image, [pen.textbbox((10, 10), "Terms", font_size=24)]) == [NEGATIVE]


@pytest.mark.parametrize("mode", ["RGB", "L", "RGBA", "P"])
def test_every_box_gets_probabilities_however_odd_it_is(mode):
    image = in_a_row(["menu"])[0].convert(mode)
    odd = [(0, 0, 0, 0), (5, 5, 6, 90), (-40, -40, 500, 500), (900, 900, 950, 950), (60, 60, 20, 20)]

    chances = recognise(image, odd * 20)

    np.testing.assert_allclose(chances.sum(1), np.ones(100), atol=1e-4)
    assert recognise(image, []).shape == (0, len(CLASSES))


def test_most_icons_cut_from_real_screenshots_are_named():
    figures = measure(shared("icons/icons.zip"))

    assert figures["top_1"] > 0.9
    assert figures["negatives_refused"] > 0.85
