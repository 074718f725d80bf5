"""What a view hierarchy says about a screen's controls."""

from collections.abc import Sequence

from annotations.formats.records import Box
from annotations.formats.widgets import widget_type
from annotations.screens.elements import Element, area, overlap

ICON_TYPES = ("ImageView", "ImageButton", "image", "icon")
LARGEST_ICON = 0.17  # of the screen's shorter side
LARGEST_BUTTON = 0.15  # of its area
LONGEST_LABEL = 40  # characters
MOST_ELEMENTS = 400  # of each sort, which keeps the pairing quick whatever the hierarchy


def button_labels(elements: Sequence[Element], width: int, height: int) -> list[Box]:
    """The text of each button that has both an icon and a label. A button of text alone keeps it."""
    icons = [e["box"] for e in elements if _is_icon(e, min(width, height))][:MOST_ELEMENTS]
    texts = [e["box"] for e in elements if _is_label(e)][:MOST_ELEMENTS]
    buttons = [
        e["box"] for e in elements if e.get("clickable") and area(e["box"]) <= LARGEST_BUTTON * width * height
    ][:MOST_ELEMENTS]
    found = []
    for icon in icons:
        button = min((box for box in buttons if holds(box, icon)), key=area, default=None)
        inside = [box for box in texts if button and holds(button, box) and not overlap(box, icon)]
        if any(_beside(icon, text) for text in inside) and len(inside) <= 2:
            found += inside
        elif button and holds(icon, button):
            # Beside an icon that is a button by itself, text is a title or a row. Under it, it is a label.
            found += (box for box in texts if _captions(icon, box))
    return [box for box in found if not any(overlap(box, icon) > area(icon) / 4 for icon in icons)]


def button_around(box: Box, buttons: Sequence[Box], screen_area: int) -> Box | None:
    """The whole button that a box is part of, if that is larger."""
    around = [b for b in buttons if area(box) < area(b) <= LARGEST_BUTTON * screen_area]
    return min((b for b in around if overlap(b, box) >= 0.6 * area(box)), key=area, default=None)


def texts_in(box: Box, elements: Sequence[Element]) -> list[str]:
    return [element["text"] for element in _framed(box, elements) if element.get("text")]


def kind_at(box: Box, elements: Sequence[Element]) -> str:
    """What a box holds: `field`, `icon`, `text` or `icon+text`. Empty if the hierarchy does not say."""
    framed = _framed(box, elements)
    types = {widget_type(element.get("type", "")) for element in framed}
    if "EditText" in types:
        return "field"
    parts = {"icon": not types.isdisjoint(ICON_TYPES), "text": any(e.get("text") for e in framed)}
    return "+".join(name for name, present in parts.items() if present)


def _framed(box: Box, elements: Sequence[Element]) -> list[Element]:
    """A text's bounds are often much wider than its words, so a box may also lie inside them."""
    return [e for e in elements if overlap(box, e["box"]) >= 0.5 * min(area(box), area(e["box"]))]


def holds(outer: Sequence[int], inner: Sequence[int]) -> bool:
    return overlap(outer, inner) >= 0.9 * area(inner)


def _is_icon(element: Element, side: int) -> bool:
    left, top, right, bottom = element["box"]
    short, long = sorted((right - left, bottom - top))
    pictured = widget_type(element.get("type", "")) in ICON_TYPES and not element.get("text")
    return pictured and long <= 2 * short and side / 60 <= long <= LARGEST_ICON * side


def _is_label(element: Element) -> bool:
    text = element.get("text", "")
    is_field = widget_type(element.get("type", "")) == "EditText"
    return len(text) <= LONGEST_LABEL and any(map(str.isalpha, text)) and not is_field


def _beside(icon: Box, text: Box) -> bool:
    """Under the icon, or after it on its line. An arrow at the end of a row does not stand for the row."""
    size = max(icon[2] - icon[0], icon[3] - icon[1])
    under = text[0] <= (icon[0] + icon[2]) / 2 <= text[2] and -2 <= text[1] - icon[3] <= size
    after = text[1] < icon[3] and icon[1] < text[3] and -2 <= text[0] - icon[2] <= 2 * size
    return under or after


def _captions(icon: Box, text: Box) -> bool:
    width = icon[2] - icon[0]
    centred = abs(text[0] + text[2] - icon[0] - icon[2]) <= width / 4
    return centred and text[2] - text[0] <= 2.5 * width and -2 <= text[1] - icon[3] <= width / 3
