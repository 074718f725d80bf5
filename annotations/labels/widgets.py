"""Crops of a project's components, labelled by the widget types in its hierarchies."""

import heapq
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from annotations.formats.widgets import widget_type
from annotations.labels.images import LabelledImage
from annotations.models import Screen
from annotations.screens.elements import elements_of, overlap

MOST_OF_A_TYPE = 2000
MOST_ON_A_SCREEN = 4  # of one type: the rows of a list are all alike
FEWEST_OF_A_TYPE = 10
SHORTEST_SIDE = 8  # pixels
LARGEST_SHARE = 0.5  # of the screen
MOST_COVERED = 0.25  # of a widget, by any other
MOST_WIDGETS = 500  # on one screen

Box = tuple[int, ...]


def widget_crops(project_id: int, screens: Sequence[LabelledImage]) -> tuple[list[LabelledImage], list[str]]:
    """A fixed sample of each type's crops, and sentences on what was left out."""
    sizes = Screen.objects.filter(project=project_id)
    size_of = {pk: (width, height) for pk, width, height in sizes.values_list("pk", "width", "height")}
    kept: dict[str, list[tuple[int, LabelledImage]]] = defaultdict(list)
    totals: Counter[str] = Counter()
    cropped = set()
    for screen in screens:
        for rank, name, box in (
            () if screen.image_hash in cropped else _widgets(screen, *size_of[screen.screen])
        ):
            cropped.add(screen.image_hash)
            totals[name] += 1
            push = heapq.heappush if len(kept[name]) < MOST_OF_A_TYPE else heapq.heappushpop
            push(kept[name], (rank, screen._replace(box=box, label=name)))
    notes = []
    if rare := sorted(name for name, count in totals.items() if count < FEWEST_OF_A_TYPE):
        notes.append(f"Types left out, with fewer than {FEWEST_OF_A_TYPE} crops: {', '.join(rare[:30])}.")
    if common := sorted(name for name, count in totals.items() if count > MOST_OF_A_TYPE):
        notes.append(f"Types cut to a sample of {MOST_OF_A_TYPE:,} crops: {', '.join(common[:30])}.")
    return sorted(crop for name in kept.keys() - rare for _, crop in kept[name]), notes


def _widgets(screen: LabelledImage, width: int, height: int) -> Iterator[tuple[int, str, Box]]:
    """Each with a rank that is random, and the same every time."""
    widgets = {
        tuple(element["box"]): name
        for element in elements_of(screen.screen, width, height)[: 10 * MOST_WIDGETS]
        if "box" in element and (name := widget_type(element.get("type", "")))
    }
    boxes = list(widgets)[:MOST_WIDGETS]
    ranked = sorted(
        (zlib.crc32(f"{box}{screen.image_hash}".encode()), place) for place, box in enumerate(boxes)
    )
    taken: Counter[str] = Counter()
    for rank, place in ranked:
        left, top, right, bottom = box = boxes[place]
        area, name = (right - left) * (bottom - top), widgets[box]
        if (
            taken[name] < MOST_ON_A_SCREEN
            and min(right - left, bottom - top) >= SHORTEST_SIDE
            and area <= LARGEST_SHARE * width * height
            # Later elements are drawn on top.
            and not any(overlap(box, other) > MOST_COVERED * area for other in boxes[place + 1 :])
        ):
            taken[name] += 1
            yield rank, name, box
