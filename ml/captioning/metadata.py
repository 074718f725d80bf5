"""A screen's elements as one sequence of words, in the four forms of the paper's Table V."""

from collections.abc import Iterable

from ml.metrics.tokens import tokenize
from ml.perception import boxes
from ml.perception.elements import Element

ROWS, COLUMNS = ("top", "center", "bottom"), (" left", "", " right")
SEPARATOR = "|"
MOST_CHARACTERS = 1000  # of one element


def metadata_words(elements: Iterable[Element], attributes: str, limit: int) -> list[str]:
    """An element that has none of the attributes leaves no trace, so `text` drops textless nodes."""
    words: list[str] = []
    for element in elements:
        found = [word for name in attributes.split("+") for word in _words(element, name)]
        words += [SEPARATOR, *found] if found and words else found
        if len(words) >= limit:
            break
    return words[:limit]


def _words(element: Element, attribute: str) -> list[str]:
    if attribute == "text":
        return tokenize(element.text[:MOST_CHARACTERS])
    value = element.type.rpartition(".")[2] if attribute == "type" else _region(element)
    return [f"<{value.lower()}>"] if value else []


def _region(element: Element) -> str:
    """One of nine, named as in the paper's data."""
    if element.box is None:
        return element.location
    column, row = map(boxes.third, boxes.centre(element.box))
    return ROWS[row] + COLUMNS[column]
