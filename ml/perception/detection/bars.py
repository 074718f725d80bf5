"""The system's own parts of a screen: the status bar, Android's navigation bar and the keyboard."""

import re
from collections.abc import Sequence

from ml.perception import boxes
from ml.perception.detection.page import Page
from ml.perception.elements import PixelBox
from ml.perception.ocr import Reading

TIME = re.compile(r"(?<![\d:.])\d?\d[:.\uff1a][0-5]\d(?![:.]\d)")
STATUS_BAR, LOWEST_CLOCK, NAVIGATION_BAR = 0.058, 0.11, 0.135  # of a phone's width
KEY_ROWS = ("qwertyuiop", "asdfghjkl")


def content_top(page: Page, readings: Sequence[Reading]) -> float:
    """Where the status bar ends. A desktop's menu bar has a clock too, but on the right or in the middle."""
    reach = LOWEST_CLOCK * page.width if page.is_phone else 1.3 * page.em
    lines = [(line.text, boxes.scaled(line.box, page.scale, page.scale)) for line in readings]
    top = [(text, box) for text, box in lines if boxes.centre(box)[1] < reach]
    clocks = [box for text, box in top if TIME.search(text) and len(text) < 25]
    if page.is_phone:
        return max([STATUS_BAR * page.width, *(boxes.centre(box)[1] + 0.9 * page.em for box in clocks[:1])])
    has_menus = sum(len(re.findall(r"[^\W\d]{4,}", text)) for text, _ in top) > 1
    is_upright = page.height > page.width
    return max(
        (box[3] for box in clocks if not has_menus and (is_upright or box[0] < 4 * page.em)), default=0
    )


def content_bottom(page: Page, marks: Sequence[PixelBox], texts: Sequence[PixelBox]) -> float:
    """Where Android's navigation bar starts: three small marks around the middle, and no word."""
    reach = page.height - (NAVIGATION_BAR * page.width if page.is_phone else 4 * page.em)
    low = [box for box in marks if box[1] > reach and 0.6 * page.em < boxes.side(box) < 2.4 * page.em]
    for home in (box for box in low if abs(boxes.centre(box)[0] / page.width - 0.5) < 0.015):
        start = 2 * boxes.centre(home)[1] - page.height
        places = sorted(boxes.centre(box)[0] / page.width - 0.5 for box in low if boxes.level(box, home))
        places = [place for place in places if place < 0.38]  # further right is the keyboard switch
        is_wordless = not any(box[1] > start and boxes.width(box) > 2 * page.em for box in texts)
        if len(places) == 3 and is_wordless and 0.08 < places[2] < 0.31 and abs(places[0] + places[2]) < 0.02:
            return start
    return page.height


def keyboard_top(page: Page, readings: Sequence[Reading]) -> float:
    """The page's height if no keyboard is shown."""
    keys = [
        line for line in readings if boxes.width(line.box) > 0.8 * len(line.letters) * page.em / page.scale
    ]
    keys = sorted(
        (line for line in keys if line.box[1] * page.scale > 0.4 * page.height), key=lambda k: k.box
    )
    tops = []
    for key in keys[:200]:
        row = "".join(other.text for other in keys if boxes.level(key.box, other.box)).lower()
        for above, letters in enumerate(KEY_ROWS):
            seen = [letters.find(letter) for letter in row if letter.isalpha()]
            known = [place for place in seen if place >= 0]
            if len(set(known)) >= max(5, len(seen) - 2) and known == sorted(known):
                tops.append(boxes.centre(key.box)[1] * page.scale - (1.8 + 3.8 * above) * page.em)
    return min(tops, default=page.height)
