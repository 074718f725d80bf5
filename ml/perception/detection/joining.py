"""Candidates from the parts: icons get their labels, and what has no label learns the text of its row."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ml.perception import boxes
from ml.perception.detection.blocks import Block, is_coloured, text_of
from ml.perception.detection.candidate import Candidate
from ml.perception.detection.marks import LARGEST
from ml.perception.detection.page import Page
from ml.perception.detection.plates import Plate
from ml.perception.detection.shapes import glyph_on, is_toggle
from ml.perception.elements import PixelBox

BELOW, BESIDE, BESIDE_IN_A_LIST = 1.2, 1.0, 3.2  # the widest gaps between an icon and its label, in ems
APP_BAR = 4.2  # ems
SMALLEST_DISC = 1.9  # ems. A smaller one is part of its icon, as in "info".


def as_text(page: Page, block: Block) -> Candidate:
    """Its area is the title's: that is inside the target, whether the row is one or the title alone."""
    return Candidate(
        boxes.around(line.box for line in block.title),
        "text",
        text_of(block.title),
        block.box,
        detail=text_of(block.detail),
        text_height=round(block.title[0].size),
        coloured=is_coloured(*page.colours(block.title[0].box)),
    )


def as_icon(page: Page, box: PixelBox, plates: Sequence[Plate]) -> Candidate:
    icon = Candidate(box, "icon", icon_box=box, coloured=is_coloured(*page.colours(box)))
    if is_toggle(page, box):
        return replace(icon, kind="toggle")
    if boxes.height(box) < SMALLEST_DISC * page.em:
        return icon
    plate = next(
        (p for p in plates if boxes.inside(box, p.box) > 0.6 and boxes.inside(p.box, box) > 0.8), None
    )
    if plate and (glyph := glyph_on(page, plate.box, is_round=plate.is_round)):
        floating = plate.is_round and boxes.height(box) > 3 * page.em and box[1] > page.height / 2
        return replace(icon, icon_box=glyph, filled=True, floating=floating and box[0] > 0.35 * page.width)
    return icon


def labelled(
    page: Page, icons: Sequence[Candidate], texts: Sequence[Candidate], top: float
) -> list[Candidate]:
    """Both, with each icon joined to its label if it has one. The closest pairs join first."""
    pairs = sorted(
        (distance, i, t)
        for i, icon in enumerate(icons)
        for t, text in enumerate(texts)
        if icon.kind != "toggle" and not icon.floating and boxes.side(icon.box) < LARGEST * page.em
        if abs(text.box[1] - icon.box[1]) < 8 * page.em
        if (distance := _distance(page, icon, text, icons, top)) is not None
    )
    free, joined = dict(enumerate(icons)), list(texts)
    for _, i, t in pairs:
        if i in free and joined[t].kind == "text" and _share_a_background(page, free[i], joined[t]):
            joined[t] = _joined(page, free.pop(i), joined[t])
    return [*joined, *free.values()]


def _share_a_background(page: Page, icon: Candidate, text: Candidate) -> bool:
    return bool(np.abs(page.colours(icon.box)[1] - page.colours(text.box)[1]).max() < 90)


def _joined(page: Page, icon: Candidate, text: Candidate) -> Candidate:
    left, top, right, bottom = boxes.around([icon.box, text.text_box or text.box])
    # A short label far from its icon would leave the centre in the gap between them.
    centre = min(text.box[0] + page.em, boxes.centre(text.box)[0])
    right = min(page.width, max(right, round(2 * centre - left))) if icon.box[2] < text.box[0] else right
    return replace(text, box=(left, top, right, bottom), kind="icon+text", icon_box=icon.icon_box)


def _distance(
    page: Page, icon: Candidate, text: Candidate, icons: Sequence[Candidate], top: float
) -> float | None:
    """None if the text cannot be the icon's label."""
    em, mark, words = page.em, icon.box, text.text_box or text.box
    across, down = boxes.offsets(mark, words)
    if boxes.inside(mark, words) > 0.5 or boxes.side(mark) < 0.65 * em:
        return None
    below = (words[1] - mark[3]) / em
    if -0.2 < below < BELOW and across < 0.4 * em and len(text.text) < 32 and boxes.side(mark) > 0.9 * em:
        return below - BELOW if _is_clear(page, mark, words) else None
    gap = (words[0] - mark[2]) / em
    is_level = min(down, boxes.offsets(mark, text.box)[1]) < max(0.35 * em, 0.25 * boxes.height(mark))
    if not (is_level and -0.2 < gap < (BESIDE_IN_A_LIST if page.is_phone else 1.5 * BESIDE)):
        return None
    others = [other.box for other in icons if other is not icon]
    before = [(mark[0] - box[2]) / em for box in others if box[0] < mark[0] and boxes.level(box, mark)]
    if min(before, default=99) < min(1.3 * gap, 2):
        return None  # the last of a toolbar
    if page.is_phone and mark[3] < top + APP_BAR * em:
        # "< Back" is one button, and an arrow before a title is not.
        return gap if gap < 0.7 and boxes.width(mark) < 1.6 * em and text.text_height < 1.35 * em else None
    in_a_list = any(
        boxes.offsets(box, mark)[0] < 0.4 * em and boxes.gaps(box, mark)[1] < 6 * em for box in others
    )
    return gap if gap < BESIDE or in_a_list or (page.is_phone and gap < 1.6) else None


def _is_clear(page: Page, upper: PixelBox, lower: PixelBox) -> bool:
    return not page.level_rules[upper[3] + 2 : max(0, lower[1] - 2), upper[0] : upper[2]].all(axis=1).any()


def with_context(page: Page, found: Sequence[Candidate]) -> list[Candidate]:
    """A shape is a toggle only where something says what it switches."""
    named = [each for each in found if len(each.text) > 1 and each.kind != "field"]
    result = []
    for each in found:
        is_nameless = each.kind in ("icon", "toggle", "field", "picture") or each.filled
        context = _context(page, each, named) if is_nameless else ""
        kind = "icon" if each.kind == "toggle" and not context else each.kind
        result.append(replace(each, kind=kind, context=context))
    return result


def _context(page: Page, each: Candidate, named: Sequence[Candidate]) -> str:
    em, box = page.em, each.box
    if each.region != "content":
        return ""
    reach = page.width if page.is_phone else (30 if each.kind == "toggle" else 8) * em
    near = []
    for other in (other for other in named if other is not each and other.dimmed == each.dimmed):
        across, down = boxes.gaps(box, other.text_box or other.box)
        is_caption = each.kind == ("field" if other.box[1] < box[1] else "picture")
        if down < 0 <= across + 2 and across < reach and not (other.filled and each.filled):
            is_after = other.box[0] > box[0]
            if not is_after or (each.kind != "field" and across < (6 if page.is_phone else 1.5) * em):
                # What follows closely is a label. Of other texts, the shorter is often a value.
                weight = 99 if is_after and across < 1.5 * em else min(len(other.text), 20) * page.is_phone
                near.append((across / em - weight, other.text))
        elif is_caption and 0 <= down < 1.5 * em and abs(other.box[0] - box[0]) < 1.5 * em:
            near.append((down / em, other.text))
    return min(near, default=(0, ""))[1]
