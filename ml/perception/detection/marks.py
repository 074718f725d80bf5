"""Graphics of the size of an icon, put together from their strokes."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import KDTree

from ml.perception import boxes
from ml.perception.detection.page import Page, components, kernel
from ml.perception.elements import PixelBox

SMALLEST, USUAL, LARGEST = 0.5, 2.0, 5.5  # an icon's longer side, in ems
WIDEST_GAP = 0.45  # between the parts of one icon
MOST_PIECES, MOST_MARKS = 4000, 500
CLEAR, CLEAR_IN_A_PICTURE = 0.55, 0.85
SAME_COLOUR, LEAST_CONTRAST, WHITE = 16, 16, 225


@dataclass(frozen=True)
class Mark:
    box: PixelBox
    clarity: float  # from 0 to 1: how cleanly it stands out from what is around it


def marks_of(
    page: Page, texts: Sequence[PixelBox], frames: Sequence[PixelBox], pictures: Sequence[PixelBox]
) -> list[Mark]:
    """`frames` are plates whose outlines are no icons."""
    free = 1 - page.covered(texts, margin=1)
    pieces = _pieces(page, page.edges & free, frames)
    marks = [
        mark
        for mark in _rated(page, _joined(page, pieces))
        if mark.clarity > (CLEAR_IN_A_PICTURE if _lies_in(mark.box, pictures) else CLEAR)
    ]
    # A glyph may have joined clutter around it, and been rejected with that.
    small = pieces[(pieces[:, 2:] - pieces[:, :2]).max(axis=1) < USUAL * page.em]
    again = _rated(page, _joined(page, _clear_of(page, small, marks)))
    marks += [
        mark
        for mark in again
        if mark.clarity > 0.95 and boxes.side(mark.box) > 0.8 * page.em and not _lies_in(mark.box, pictures)
    ]
    white = np.array(_white_on_pictures(page, free, pictures), int).reshape(-1, 4)
    marks += [Mark(tuple(box), CLEAR) for box in _clear_of(page, white, marks).tolist()]
    # Accents, underscores and the carets of drop-downs belong to their text.
    beside_text = page.covered(texts, margin=round(0.3 * page.em))
    marks = [m for m in marks if boxes.side(m.box) > 0.8 * page.em or not beside_text[page.at(m.box)].any()]
    return sorted(marks, key=lambda mark: -mark.clarity)[:MOST_MARKS]


def _rated(page: Page, found: Sequence[PixelBox]) -> list[Mark]:
    return [Mark(box, _clarity(page, box)) for box in found if _is_sized(box, page.em)]


def _clear_of(page: Page, pieces: np.ndarray, marks: Sequence[Mark]) -> np.ndarray:
    taken = page.covered([mark.box for mark in marks])
    return pieces[[not taken[page.at(box)].any() for box in pieces.tolist()]]


def _pieces(page: Page, edges: np.ndarray, frames: Sequence[PixelBox]) -> np.ndarray:
    """Connected strokes. Those that touch a divider or a frame are cut loose from it."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(edges, connectivity=8)
    found = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]])
    longer, shorter = stats[:, 2:4].max(axis=1), stats[:, 2:4].min(axis=1)
    is_structure = (longer > LARGEST * page.em) | (
        (longer > 1.3 * USUAL * page.em) & (longer > 2.4 * shorter)
    )
    for frame in frames:
        is_structure |= np.abs(found - frame).max(axis=1) < 0.35 * page.em
    is_free = ~is_structure & (stats[:, 4] > 4)
    is_structure[0] = is_free[0] = False
    loose, sizes = components(is_structure[labels].astype(np.uint8) & page.strokes)
    sides = loose[:, 2:] - loose[:, :2]
    # What remains of a frame is a corner or an arc: one thin stroke.
    is_whole = (sides.min(axis=1) > 0.7 * page.em) & (sizes > 2.6 * sides.sum(axis=1))
    pieces = np.vstack([found[is_free], loose[is_whole & (sides.max(axis=1) <= LARGEST * page.em)]])
    return pieces[np.argsort(-(pieces[:, 2:] - pieces[:, :2]).sum(axis=1), kind="stable")[:MOST_PIECES]]


def _joined(page: Page, pieces: np.ndarray) -> list[PixelBox]:
    """The closest pieces join first, for as long as the result can be one icon."""
    em, centres = page.em, (pieces[:, :2] + pieces[:, 2:]) / 2
    pairs = KDTree(centres).query_pairs((LARGEST / 2 + WIDEST_GAP) * em, p=np.inf, output_type="ndarray")
    first, second = pieces[pairs[:, 0]], pieces[pairs[:, 1]]
    gaps = (np.maximum(first[:, :2], second[:, :2]) - np.minimum(first[:, 2:], second[:, 2:])).max(axis=1)
    order = np.argsort(gaps, kind="stable")[: np.count_nonzero(gaps <= WIDEST_GAP * em)]
    wholes: dict[int, PixelBox] = dict(enumerate(map(tuple, pieces.tolist())))
    owners = list(range(len(pieces)))

    def owner(piece: int) -> int:
        while owners[piece] != piece:
            piece = owners[piece]
        return piece

    for pair in pairs[order].tolist():
        kept, other = sorted(map(owner, pair))
        if kept != other and _belong_together(page, wholes[kept], wholes[other]):
            wholes[kept], owners[other] = boxes.around([wholes[kept], wholes.pop(other)]), kept
    return list(wholes.values())


def _belong_together(page: Page, first: PixelBox, second: PixelBox) -> bool:
    em = page.em
    both, larger = boxes.around([first, second]), max(boxes.side(first), boxes.side(second))
    if boxes.overlap(first, second) > 0.3 or boxes.side(both) <= 1.15 * larger:
        return boxes.side(both) <= LARGEST * em
    if page.is_phone and max(boxes.gaps(first, second)) < 0.22 * em and boxes.side(both) < 3.2 * em:
        return True  # a finger could not tell them apart
    is_long = boxes.side(both) > 1.6 * min(boxes.width(both), boxes.height(both))
    are_whole = all(min(boxes.width(box), boxes.height(box)) > 0.7 * em for box in (first, second))
    longest = USUAL * em if is_long else max(USUAL * em, min(1.5 * larger, LARGEST * em))
    return boxes.side(both) <= longest and not (is_long and are_whole)


def _is_sized(box: PixelBox, em: float) -> bool:
    width, height = boxes.width(box), boxes.height(box)
    if min(width, height) < 0.2 * em + 1:
        return 0.6 * em < width < 1.4 * em and height > 1  # a minus
    return SMALLEST * em + 1 <= max(width, height) and max(width, height) < 6 * min(width, height)


def _clarity(page: Page, box: PixelBox) -> float:
    above, below, left, right = page.surround(box)
    around = np.concatenate([above, below, left, right])
    background = np.median(around, axis=0)
    contrast = float(np.abs(page.values[page.at(box)] - background).max())
    if contrast < LEAST_CONTRAST:
        return 0
    tolerance = min(contrast / 5, max(SAME_COLOUR, contrast / 7))
    # A bar may be shaded from its top to its bottom.
    shaded = np.concatenate([*(row - np.median(row, axis=0) for row in (above, below)), *[left - right] * 2])
    return max(float((np.abs(off).max(axis=1) <= tolerance).mean()) for off in (around - background, shaded))


def _lies_in(box: PixelBox, areas: Sequence[PixelBox]) -> bool:
    return any(boxes.inside(box, area) > 0.8 for area in areas)


def _white_on_pictures(page: Page, free: np.ndarray, pictures: Sequence[PixelBox]) -> list[PixelBox]:
    """Controls over a photograph are nearly always white, and sharper than anything in it."""
    if not pictures:
        return []
    white = cv2.inRange(page.values, (WHITE,) * 3, (255,) * 3) & free
    found, sizes = components(white)
    found = found[(sizes > 4) & ((found[:, 2:] - found[:, :2]).max(axis=1) < LARGEST * page.em)]
    pale = cv2.inRange(page.values, (WHITE - 45,) * 3, (255,) * 3) > 0
    fringe = cv2.dilate(white, kernel(5, 5)) > cv2.dilate(white, kernel(3, 3))
    return [
        box
        for box in _joined(page, found[:MOST_PIECES])
        if boxes.side(box) > 0.9 * page.em and _is_sized(box, page.em) and _lies_in(box, pictures)
        if white[near := page.at(boxes.grown(box, 2, 2))].mean() > 0.12
        if (pale[near] & fringe[near]).sum() < 0.1 * fringe[near].sum()
    ]
