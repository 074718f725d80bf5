"""Phrases joined downwards: the lines of one label or paragraph, and a title with its subtitle."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ml.perception import boxes
from ml.perception.detection.page import Page
from ml.perception.detection.phrases import CHINESE, Phrase
from ml.perception.elements import PixelBox

WRAPPED, SUBTITLE = 0.62, 1.1  # the largest gaps between lines, in sizes of the font
MOST_DETAIL_LINES = 4


@dataclass(eq=False)
class Block:
    title: list[Phrase]
    detail: list[Phrase] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.box: PixelBox = self.title[0].box
        self.last = self.title[0]

    def add(self, phrase: Phrase, *, is_detail: bool) -> None:
        (self.detail if is_detail else self.title).append(phrase)
        self.box, self.last = boxes.around([self.box, phrase.box]), phrase


def text_of(phrases: Sequence[Phrase]) -> str:
    return " ".join(phrase.text for phrase in phrases)


def is_coloured(ink: np.ndarray, background: np.ndarray) -> bool:
    return bool(np.ptp(ink) > 60 and np.ptp(ink) > 2 * np.ptp(background))


def blocks_of(page: Page, phrases: Sequence[Phrase]) -> list[Block]:
    blocks: list[Block] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.box[1]):
        above = [block for block in blocks if _is_just_above(block.last, phrase)]
        is_alone = len(above) == 1 and (
            above[0].last.box[0] > phrase.box[0] - phrase.size
            or sum(_is_just_above(above[0].last, other) for other in phrases) == 1
        )
        if is_alone and (relation := _relation(page, above[0], phrase)):
            above[0].add(phrase, is_detail=relation == "detail" or bool(above[0].detail))
        else:
            blocks.append(Block([phrase]))
    return blocks


def _is_just_above(upper: Phrase, lower: Phrase) -> bool:
    gap = lower.box[1] - upper.box[3]
    return -0.2 * lower.size < gap < SUBTITLE * upper.size and boxes.gaps(upper.box, lower.box)[0] < 0


def _relation(page: Page, block: Block, lower: Phrase) -> str:
    """Whether `lower` goes on with the block's last line, explains it, or is something else."""
    upper = block.last
    is_flush = abs(upper.box[0] - lower.box[0]) < 0.5 * lower.size
    is_centred = boxes.offsets(upper.box, lower.box)[0] < 0.3 * lower.size
    between = page.level_rules[upper.box[3] + 2 : max(0, lower.box[1] - 1), lower.box[0] : lower.box[2]]
    if not (is_flush or is_centred) or between.any():
        return ""
    upper_colours, lower_colours = page.colours(upper.box), page.colours(lower.box)
    is_alike = np.abs(upper_colours[0] - lower_colours[0]).max() < 36 and 0.83 < upper.size / lower.size < 1.2
    gap = (lower.box[1] - upper.box[3]) / upper.size
    if is_alike and gap < WRAPPED and _wraps(page, upper, lower, is_centred and not is_flush):
        return "line"
    # On a desktop, lines this close are links and entries in their own right.
    is_link = is_coloured(*lower_colours) and not is_coloured(*upper_colours)
    is_close = gap * upper.size < (WRAPPED if is_alike and not block.detail else 1.1 * SUBTITLE) * lower.size
    is_lesser = is_close and lower.size < 1.1 * upper.size
    has_room = len(block.detail) < MOST_DETAIL_LINES and len(block.title) < 3
    return "detail" if page.is_phone and is_lesser and has_room and not is_link else ""


def _wraps(page: Page, upper: Phrase, lower: Phrase, is_centred: bool) -> bool:
    is_long = boxes.width(upper.box) > (10 if page.is_phone else 18) * upper.size
    is_filled = boxes.width(upper.box) > 0.75 * boxes.width(lower.box)
    goes_on = lower.text[0].islower() and (" " in upper.text or not upper.text[0].islower())
    if page.is_phone:
        return is_centred or goes_on or (is_long and is_filled) or upper.text.isupper()
    is_prose = is_long and (goes_on or bool(CHINESE.search(upper.text)))
    return (is_filled and is_prose) or (is_centred and not any(map(str.isdigit, upper.text + lower.text)))
