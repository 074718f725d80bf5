"""Buttons and fields: what lies on a plate, or above a line to write on."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ml.perception import boxes
from ml.perception.detection.candidate import Candidate
from ml.perception.detection.page import Page, components
from ml.perception.detection.plates import Plate
from ml.perception.elements import PixelBox

NARROWEST_FIELD, LOWEST_FIELD, TALLEST_FIELD = 5, 1.35, 4.4  # ems


def on_plates(page: Page, found: Sequence[Candidate], plates: Sequence[Plate]) -> list[Candidate]:
    """The smallest plate around a candidate has the say."""
    result = list(found)
    for box in (plate.box for plate in plates):
        held = [each for each in result if boxes.inside(each.box, box) > 0.7]
        texts = [each for each in held if each.text]
        if any(each.kind == "field" for each in held) or any(
            each.filled for each in texts[:1] if not texts[1:]
        ):
            continue
        if len(held) == 1 and _is_button(page, held[0], box):
            result[result.index(held[0])] = replace(held[0], box=box, filled=True)
        elif len(held) == 2 and texts and _is_icon_button(page, held, box):
            icon = next(each for each in held if not each.text)
            result[result.index(texts[0])] = replace(
                texts[0], box=box, kind="icon+text", icon_box=icon.icon_box, filled=True
            )
            result.remove(icon)
        elif _is_field(page, box, held, plates):
            if value := max((each for each in texts if not each.filled), key=_length, default=None):
                result[result.index(value)] = replace(value, box=box, kind="field")
            elif not any(each.text and boxes.overlap(each.box, boxes.grown(box, 3, 0)) for each in result):
                result.append(Candidate(box, "field"))
    return result


def _is_button(page: Page, held: Candidate, plate: PixelBox) -> bool:
    across, down = boxes.offsets(held.box, plate)
    is_centred = across < max(0.6 * page.em, 0.04 * boxes.width(plate)) and down < 0.5 * page.em
    is_snug = (
        0 < boxes.height(plate) - boxes.height(held.box) - 0.3 * page.em * (not held.text) < 3.4 * page.em
    )
    is_bar = boxes.width(plate) > 0.98 * page.width and plate[1] < page.height / 4
    return (
        is_centred
        and is_snug
        and not is_bar
        and held.kind in ("text", "icon+text", "icon")
        and not held.filled
    )


def _is_icon_button(page: Page, held: Sequence[Candidate], plate: PixelBox) -> bool:
    """An icon at its left end and a label in the rest, as in "Log in with..."."""
    icon, text = sorted(held, key=lambda each: each.box)
    if (icon.kind, text.kind) != ("icon", "text") or plate[0] < 3 or not boxes.level(icon.box, text.box):
        return False
    rest = icon.box[2], plate[1], plate[2], plate[3]
    return _is_button(page, text, plate) or _is_button(page, text, rest)


def _length(each: Candidate) -> int:
    return len(each.text)


def _is_field(page: Page, box: PixelBox, held: Sequence[Candidate], plates: Sequence[Plate]) -> bool:
    width, height = boxes.width(box) / page.em, boxes.height(box) / page.em
    is_inset = box[0] > 2 and box[2] < page.width - 2
    if not (
        is_inset and width > max(NARROWEST_FIELD, 2.8 * height) and LOWEST_FIELD < height < TALLEST_FIELD
    ):
        return False
    texts = sorted((each for each in held if each.text and not each.filled), key=_length, reverse=True)
    # Beside its value a field may show a unit, a prefix or a zoom level.
    is_crowded = (
        len(held) > 8 or len(texts) > 2 or any(3 * _length(each) > _length(texts[0]) for each in texts[1:])
    )
    if is_crowded or any(each.detail or each.kind == "toggle" for each in held):
        return False
    if any(boxes.offsets(each.box, box)[1] > 0.45 * page.em for each in held):
        return False
    # The rows of a list and the cells of a table touch each other.
    stacked = sum(
        abs(other[0] - box[0]) + abs(other[2] - box[2]) < page.em and -3 < boxes.gaps(other, box)[1] < 4
        for other in (plate.box for plate in plates)
    )
    if texts:
        words = texts[0].box
        return not stacked and words[0] - box[0] < min(7 * page.em, box[2] - words[2] - page.em)
    inner = page.edges[page.at(boxes.grown(box, -0.25 * boxes.width(box), -0.25 * boxes.height(box)))]
    return not stacked and not inner.any() and width > (14 if held else 7)


def on_lines(page: Page, found: Sequence[Candidate]) -> list[Candidate]:
    """A text is a field's if a line starts close below it and runs on well past its end."""
    rules = components(page.level_rules)[0]
    rules = rules[(rules[:, 3] - rules[:, 1] < 0.4 * page.em) & (rules[:, 2] < page.width - 0.4 * page.em)]
    return [_on_a_line(page, each, rules) if page.is_phone else each for each in found]


def _on_a_line(page: Page, each: Candidate, rules: np.ndarray) -> Candidate:
    words, is_heading = each.text_box, each.text.isupper()
    if not words or each.kind == "field" or each.filled or each.detail or is_heading:
        return each
    gaps, starts = (rules[:, 1] - words[3]) / page.em, (words[0] - rules[:, 0]) / page.em
    is_under = (gaps > 0) & (gaps < 0.95) & (starts > -0.3) & (starts < 0.6) & (rules[:, 0] > 2)
    for left, _, right, bottom in rules[is_under & (rules[:, 2] > words[2] + 2 * page.em)].tolist():
        if _is_line(page, (left, bottom, right, bottom)):
            return replace(each, kind="field", box=(left, words[1] - (bottom - words[3]), right, bottom))
    return each


def _is_line(page: Page, rule: PixelBox) -> bool:
    """A line has the same colour on both sides; the edge of a card or a picture does not."""
    sides = page.values[page.at(boxes.grown(rule, 0, 5))].astype(np.int16)
    return bool(np.median(np.abs(sides[0] - sides[-1])) < 8)
