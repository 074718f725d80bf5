"""OCR's lines, fitted to their ink, cut where they span several labels, and rid of icons read as letters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np

from ml.perception import boxes
from ml.perception.detection.page import Page
from ml.perception.elements import PixelBox
from ml.perception.ocr import Letter, Reading

CHINESE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")  # and Japanese
RISES, FALLS = re.compile(r"[^acegmnopqrsuvwxyz\s.,:;-]"), re.compile(r"[gjpqy()\[\]@]")
PUNCTUATION = (
    "&-\u2013\u2014+$€£¥%/:;.,!?@#=*'\"()…\uff0c\u3002\u3001\uff1a\uff1b\uff01\uff1f\uff08\uff09“”《》【】"
)
SPACE, APART, FAR_APART = 0.27, 0.68, 1.15  # gaps, in sizes of the font
APART_IN_CHINESE = 0.42  # which has no spaces

FIRM_EDGE = 42  # more than JPEG's noise between words
SURE = 0.9


@dataclass(frozen=True)
class Phrase:
    text: str
    box: PixelBox
    size: float  # of its font


@dataclass
class Blot:
    """Ink between two spaces, and the letters that were read there."""

    box: PixelBox
    letters: list[Letter] = field(default_factory=list)
    text: str = ""


def phrases_of(page: Page, readings: Sequence[Reading], keyboard: float) -> list[Phrase]:
    """A lone letter is taken for an icon, except below `keyboard`."""
    chinese = [line for line in readings if len(CHINESE.findall(line.text)) > 1]
    is_chinese = sum(_confidence(line.letters) > SURE for line in chinese) > 0.15 * len(readings)
    found = []
    for line in readings:
        for blots in _runs(_blots(page, line)):
            letters = [letter for blot in blots for letter in blot.letters]
            text = line.text[letters[0].place : letters[-1].place + 1]
            box = boxes.around(blot.box for blot in blots)
            is_key = box[1] > keyboard and text.isascii() and text.isalpha()
            if is_key or _is_text(text, box, _confidence(letters), is_chinese):
                found.append(Phrase(text, box, _font_size(text, boxes.height(box))))
    return found


def _confidence(letters: Sequence[Letter]) -> float:
    return fmean(letter.confidence for letter in letters)


def _font_size(text: str, height: float) -> float:
    if CHINESE.search(text):
        return height / 0.95
    return height / ((0.77 if RISES.search(text) else 0.58) + (0.21 if FALLS.search(text) else 0))


def _blots(page: Page, line: Reading) -> list[Blot]:
    box = page.clipped(boxes.scaled(line.box, page.scale, page.scale))
    # The stems of a headline are as long as a frame's sides.
    ink = (page.strokes if boxes.height(box) < 2.5 * page.em else page.edges)[page.at(box)].astype(bool)
    steps = page.steps[page.at(box)]
    ink &= (steps > min(FIRM_EDGE, 0.3 * steps.max())) & (ink.mean(axis=0) < 0.95)
    top, bottom = _main_rows(ink)
    if bottom - top < 0.3 * len(ink):
        return [Blot(box, list(line.letters), line.text)]
    blots = []
    for left, right in _spans(ink[top:bottom].any(axis=0), SPACE * (bottom - top)):
        rows = top + np.flatnonzero(ink[top:bottom, left:right].any(axis=1))
        blots.append(Blot((box[0] + left, box[1] + int(rows[0]), box[0] + right, box[1] + int(rows[-1]) + 1)))
    lefts, rights = np.array([(blot.box[0], blot.box[2]) for blot in blots]).T
    for letter in line.letters:
        x = letter.x * page.scale
        blot = blots[int(np.argmin(np.maximum(lefts - x, x - rights)))]
        blot.letters.append(letter)
        blot.text += line.text[letter.place]
    return blots


def _main_rows(ink: np.ndarray) -> tuple[int, int]:
    """Without what reaches in from the lines above and below."""
    amounts = ink.sum(axis=1)
    spans = _spans(amounts > 0, 1)
    return max(spans, key=lambda span: amounts[span[0] : span[1]].sum(), default=(0, 0))


def _spans(flags: np.ndarray, gap: float) -> list[tuple[int, int]]:
    """Stretches of true, which run on over fewer than `gap` of false."""
    places = np.flatnonzero(flags)
    runs = np.split(places, np.flatnonzero(np.diff(places) - 1 >= gap) + 1)
    return [(int(run[0]), int(run[-1]) + 1) for run in runs if len(run)]


def _runs(blots: list[Blot]) -> Iterator[list[Blot]]:
    """Those that make one label."""
    words = [blot for blot in blots if len(blot.text) > 1] or [blot for blot in blots if blot.text]
    size = float(np.median([_font_size(blot.text, boxes.height(blot.box)) for blot in words]))
    run: list[Blot] = []
    for place, blot in enumerate(blots):
        if not blot.text and boxes.width(blot.box) < 0.5 * size:
            continue
        neighbours = [other for other in blots[max(0, place - 1) : place + 2] if other is not blot]
        is_icon = not blot.text or _is_misread(blot, neighbours, size)
        if run and (is_icon or _are_apart(run[-1], blot, size)):
            yield run
            run = []
        if not is_icon:
            run.append(blot)
    if run:
        yield run


def _are_apart(first: Blot, second: Blot, size: float) -> bool:
    # A typewriter's spaces are wide, and so is Chinese punctuation.
    runs_on = second.text[0].islower() or first.text[-1] in PUNCTUATION or second.text[0] in PUNCTUATION
    is_chinese = all(len(blot.text) > 1 and CHINESE.search(blot.text) for blot in (first, second))
    are_letters = len(first.text) == len(second.text) == 1
    widest = FAR_APART if runs_on and not are_letters else APART_IN_CHINESE if is_chinese else APART
    return second.box[0] - first.box[2] > widest * size


def _is_misread(blot: Blot, neighbours: Sequence[Blot], size: float) -> bool:
    """Whether a lone letter beside words is really an icon or a separator."""
    words = "".join(other.text for other in neighbours if len(other.text) > 1)
    if len(blot.text) > 1 or not words:
        return False
    is_at_an_end, is_sure = len(neighbours) == 1, blot.letters[0].confidence > SURE
    is_large = min(boxes.width(blot.box), boxes.height(blot.box)) > 0.85 * size
    if not blot.text.isalnum():
        parts_words = blot.text == "/" and not any(map(str.isdigit, words))
        return blot.text not in PUNCTUATION or parts_words or (is_at_an_end and is_large)
    if CHINESE.match(blot.text):
        return not CHINESE.search(words) or (is_at_an_end and not is_sure)
    return is_large or (is_at_an_end and (not is_sure or (blot.text in "vVxX" and blot.letters[0].place > 0)))


def _is_text(text: str, box: PixelBox, confidence: float, is_chinese: bool) -> bool:
    letters = [letter for letter in text if letter.isalnum()]
    if len(text) == 1 and text.isdecimal():
        return confidence > SURE and boxes.width(box) < 0.9 * boxes.height(box)
    if len(letters) < 2:
        is_word = is_chinese and bool(CHINESE.search(text)) and confidence > 0.98
        is_signed = len(text) > 1 and all(sign in PUNCTUATION + "°" for sign in text if not sign.isalnum())
        return is_word or (is_signed and bool(letters) and confidence > SURE)
    if CHINESE.search(text) and not is_chinese and len(letters) < 4:
        return confidence > 0.97
    return confidence > (0.75 if len(letters) < 4 else 0.6)
