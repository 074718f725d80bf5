"""The candidates that are kept, with the areas that a finger or a pointer would aim at."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ml.perception import boxes
from ml.perception.detection.candidate import Candidate
from ml.perception.detection.page import Page
from ml.perception.elements import PixelBox

MOST_ON_A_PHONE, MOST = 60, 300
SCREENFUL = 1.8  # widths of a phone, for a capture of a long page


def likeliest(page: Page, found: Sequence[Candidate], clarities: Mapping[PixelBox, float]) -> list[Candidate]:
    def promise(each: Candidate) -> float:
        if each.text:
            worth = 1.0 if len(each.text) < 80 else 0.7
        elif each.kind == "picture":
            worth = 0.6
        else:
            is_small = boxes.side(each.box) < 0.8 * page.em
            worth = clarities.get(each.box, 1.0) - 0.3 * is_small - 0.01 * min(each.repeats, 15)
        is_in_a_bar = each.region.endswith("bar")
        return worth + 0.3 * is_in_a_bar - 0.6 * each.dimmed - 0.5 * (each.region == "keyboard")

    screenfuls = max(1, int(page.height / page.width / SCREENFUL))
    most = min(MOST, MOST_ON_A_PHONE * screenfuls) if page.is_phone else MOST
    return sorted(found, key=promise, reverse=True)[:most]


def padded(page: Page, each: Candidate) -> Candidate:
    """A control reaches beyond its ink. Its centre stays where it is."""
    if each.filled or each.kind in ("field", "picture"):
        return each
    left, top, right, bottom = each.box
    least = (2.3 if page.is_phone else 1.5) * page.em
    margin = (0.4 if page.is_phone else 0.2) * page.em * bool(each.text)
    across = min(max(margin, (least - (right - left)) / 2), left, page.width - right)
    down = min(
        max(margin / 2, (least * (0.8 if each.text else 1) - (bottom - top)) / 2), top, page.height - bottom
    )
    return replace(each, box=boxes.grown(each.box, across, down))
