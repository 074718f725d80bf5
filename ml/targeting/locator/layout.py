"""Where candidates stand: in a part of the screen, beside one another, or in a line."""

from collections import defaultdict

import numpy as np

from ml.targeting.screens import Screen

FULL_LINE = 4  # members from which a line counts as a list


def at_place(screen: Screen, across: float | None, down: float | None) -> np.ndarray:
    """For each candidate, 0 if it is the nearest to that part of the screen, down to -1 if far from it."""
    centres = _centres(screen) / screen.size
    gaps = [
        abs(centres[:, axis] - wanted) for axis, wanted in enumerate((across, down)) if wanted is not None
    ]
    distance = sum(gaps, np.zeros(len(centres)))
    return -np.tanh(2 * (distance - distance.min()))


def related(screen: Screen, relation: str, neighbour: int) -> np.ndarray:
    """For each candidate, 1 if it is the nearest on that side of the neighbour, and less for the others."""
    edges, centres = _edges(screen), _centres(screen)
    left, top, right, bottom = edges[neighbour]
    gap_across = np.maximum(0, np.maximum(edges[:, 0] - right, left - edges[:, 2]))
    gap_down = np.maximum(0, np.maximum(edges[:, 1] - bottom, top - edges[:, 3]))
    on_side = {
        "right": (centres[:, 0] > right) & (gap_down == 0),
        "left": (centres[:, 0] < left) & (gap_down == 0),
        "below": centres[:, 1] > bottom,
        "above": centres[:, 1] < top,
        "beside": gap_down <= bottom - top,
    }[relation]
    on_side[neighbour] = False
    if not on_side.any():
        return np.zeros(len(edges))
    distance = gap_across + 4 * gap_down if relation == "beside" else 2 * gap_across + gap_down
    return on_side * (
        0.4 + 0.6 * np.exp(-(distance - distance[on_side].min()).clip(0) / (2 * (bottom - top) + 1))
    )


def nth_in_line(screen: Screen, ordinal: int, among: np.ndarray, from_right: bool) -> np.ndarray:
    """For each candidate, up to 1 if it has that rank in a row, a column or a set of twins."""
    found = np.zeros(len(among))
    for line, twins in _lines(screen, among):
        if len(line) >= max(2, ordinal):
            member = (line[::-1] if from_right else line)[ordinal - 1 if ordinal > 0 else -1]
            found[member] = max(found[member], 1 if twins else 0.8 * min(1, len(line) / FULL_LINE))
    return found


def _lines(screen: Screen, among: np.ndarray) -> list[tuple[list[int], bool]]:
    edges, centres, candidates = _edges(screen), _centres(screen), screen.candidates
    alike, twins = defaultdict(list), defaultdict(list)
    for number in np.flatnonzero(among).tolist():
        each = candidates[number]
        alike[each.kind, each.region].append(number)
        icon = screen.icons[number].argmax() if each.kind == "icon" else 0
        twins[each.kind, "" if each.kind == "field" else each.text, icon].append(number)
    lines = [(members, True) for members in twins.values()]
    for members in map(np.array, alike.values()):
        for first in members:
            slack = (edges[first, 3] - edges[first, 1]) / 2
            row = members[abs(centres[members, 1] - centres[first, 1]) < slack]
            size = candidates[first].text_height
            sized = [abs(candidates[other].text_height - size) <= 0.15 * size for other in members]
            column = members[(abs(edges[members, 0] - edges[first, 0]) < slack) & sized]
            lines += [(row[centres[row, 0].argsort()].tolist(), False), (column.tolist(), False)]
    return lines


def _edges(screen: Screen) -> np.ndarray:
    return np.array([each.box for each in screen.candidates], float)


def _centres(screen: Screen) -> np.ndarray:
    edges = _edges(screen)
    return (edges[:, :2] + edges[:, 2:]) / 2
