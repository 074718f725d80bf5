"""Where on the screen each candidate stands, and among what."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ml.perception import boxes
from ml.perception.detection.candidate import Candidate, Region
from ml.perception.detection.joining import APP_BAR
from ml.perception.detection.page import Page
from ml.perception.pixels import DIM, Pixels

TAB_BAR, BOTTOM_BAR = 5.5, 4.2  # ems


def with_cues(
    page: Page, found: Sequence[Candidate], top: float, bottom: float, keyboard: float
) -> list[Candidate]:
    """`top` and `bottom` are those of the app's part of the screen, and `keyboard` is where one starts."""
    panel = Pixels(page.image).panel if page.is_phone else None
    front = boxes.scaled(panel, page.width, page.height) if panel else None
    return [
        replace(
            each,
            region="keyboard" if each.box[1] > keyboard else _region(page, each, found, top, bottom),
            dimmed=bool(
                front
                and boxes.inside(each.box, front) < 0.5
                and page.values[page.at(boxes.middle(each.box))].max() < DIM
            ),
            repeats=repeats,
        )
        for each, repeats in zip(found, _repeats(page, found), strict=True)
    ]


def _region(page: Page, each: Candidate, found: Sequence[Candidate], top: float, bottom: float) -> Region:
    y = boxes.centre(each.box)[1]
    from_top, from_bottom = (y - top) / page.em, (bottom - y) / page.em
    if from_top < APP_BAR - 0.4:
        return "app bar"
    if each.floating or (from_top > APP_BAR + TAB_BAR and from_bottom > BOTTOM_BAR):
        return "content"
    row = [other for other in found if boxes.offsets(other.box, each.box)[1] < 0.5 * page.em]
    row = [other for other in row if other.kind == each.kind and len(other.text) < 20]
    is_spread = len(row) > 1 and boxes.width(boxes.around(other.box for other in row)) > 0.35 * page.width
    if from_bottom <= BOTTOM_BAR:
        return "bottom bar" if is_spread and len(row) > 2 else "content"
    return (
        "tab bar"
        if is_spread and (len(row) > 2 or (bool(each.text) and row[0].text.isupper()))
        else "content"
    )


def _repeats(page: Page, found: Sequence[Candidate]) -> list[int]:
    if not found:
        return []
    edges = np.array([each.text_box or each.box for each in found])
    sizes = np.array([each.text_height or boxes.side(each.box) for each in found])
    kinds = np.array([each.kind for each in found])
    are_alike = (kinds[:, None] == kinds) & (np.abs(sizes[:, None] - sizes) < 0.2 * sizes)
    counts = [
        (are_alike & (np.abs(places[:, None] - places) < 0.3 * page.em)).sum(axis=1)
        for places in (edges[:, 0], (edges[:, 1] + edges[:, 3]) / 2)
    ]
    return np.maximum(np.maximum(*counts), 1).tolist()
