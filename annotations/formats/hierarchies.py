"""Visible elements from uiautomator XML and Rico JSON, and the size that their bounds refer to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree

from annotations.formats import values
from annotations.formats.files import File, Unrelated
from annotations.formats.records import Box
from annotations.formats.values import BadValue

Size = tuple[int, int]

SUFFIXES = (".xml", ".json")

_RICO_SPACE = (1440, 2560)
_COMMON_SCREEN = (1080, 1920)
_DEVICE_WIDTHS = (480, 720, 768, 800, 1080, 1200, 1440, 1600, 2160)
_FILLS_SCREEN = 0.85  # of each side: the system bars take the rest
_TEXT_FIELDS = ("type", "text", "location", "description", "id")
_BOUNDS = re.compile(r"\[(-?\d{1,6}),(-?\d{1,6})\]\[(-?\d{1,6}),(-?\d{1,6})\]")
_REFERENCES = re.compile(r"(?:&#(?:[0-9]{1,7}|x[0-9a-fA-F]{1,6});)+")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(slots=True)
class Hierarchy:
    elements: list[dict[str, Any]]
    space: Size
    app: str


def read(file: File, image: Size | None) -> Hierarchy:
    with file.blamed():
        source = file.text()
        found = _uiautomator(source, image) if file.suffix == ".xml" else _rico(source, image)
    if found is None:
        raise Unrelated(f"{file.name}: not a uiautomator or Rico view hierarchy")
    return found


def element(fields: dict[str, Any]) -> dict[str, Any]:
    """The known fields that have a value."""
    found: dict[str, Any] = {}
    for name in _TEXT_FIELDS:
        if (value := fields.get(name)) and (value := values.text(value, f"an element's {name}")):
            found[name] = value
    if fields.get("box") is not None:
        found["box"] = values.box(fields["box"], "an element's box")
    if (clickable := fields.get("clickable")) and values.flag(clickable, "clickable"):
        found["clickable"] = True
    return found


def _node(fields: dict[str, Any], box: Box) -> Iterator[dict[str, Any]]:
    if box[0] >= box[2] or box[1] >= box[3]:
        return
    description = fields.get("content-desc")
    if isinstance(description, list):
        description = next(filter(None, description), None)
    names = {"type": fields.get("class"), "id": fields.get("resource-id"), "description": description}
    yield element(names | {"text": fields.get("text"), "clickable": fields.get("clickable"), "box": box})


def _visible(fields: dict[str, Any]) -> bool:
    shown = fields.get("visible-to-user", fields.get("displayed"))
    return shown not in (False, "false") and fields.get("visibility") not in ("gone", "invisible")


def _rico(source: str, image: Size | None) -> Hierarchy | None:
    document = values.parse_json(source)
    if not isinstance(document, dict):
        return None
    activity = document.get("activity")
    root = activity.get("root") if isinstance(activity, dict) else document
    if not isinstance(root, dict) or "bounds" not in root:
        return None
    elements: list[dict[str, Any]] = []
    stack = [root]
    while stack:
        node = stack.pop()
        if node.get("bounds") is not None and _visible(node):
            elements.extend(_node(node, values.box(node["bounds"], "bounds")))
        children = node.get("children") or []
        if isinstance(children, list):
            stack.extend(child for child in reversed(children) if isinstance(child, dict))
    _, _, right, bottom = values.box(root["bounds"], "bounds")
    width, height = _RICO_SPACE
    on_its_side = right > max(width, bottom) and (image is None or image[0] > image[1])
    app = values.name(document.get("activity_name"), "activity_name").partition("/")[0]
    return Hierarchy(elements, (height, width) if on_its_side else _RICO_SPACE, app)


def _uiautomator(source: str, image: Size | None) -> Hierarchy | None:
    # Dumped to a terminal, the XML is followed by a line of chatter.
    before, end, _ = source.partition("</hierarchy>")
    try:
        root = ElementTree.fromstring(_NOT_XML.sub("", _REFERENCES.sub(_mend, before + end)).lstrip())
    except ParseError as error:
        raise BadValue(f"not valid XML ({error})") from None
    except DefusedXmlException:
        raise BadValue("the XML declares entities, which a view hierarchy never does") from None
    nodes = [(n.attrib, found) for n in root.iter() if (found := _BOUNDS.fullmatch(n.get("bounds", "")))]
    if not nodes and root.tag != "hierarchy":
        return None
    boxes = [(fields, [int(side) for side in found.groups()]) for fields, found in nodes if _visible(fields)]
    elements = [found for fields, box in boxes for found in _node(fields, box)]
    window = max((found["box"] for found in elements), key=_area, default=None)
    size = image or _COMMON_SCREEN
    scale = _scale(window, size) if window else 1
    app = values.name(nodes[0][0].get("package"), "package") if nodes else ""
    return Hierarchy(elements, (round(size[0] * scale), round(size[1] * scale)), app)


def _mend(references: re.Match[str]) -> str:
    """Android writes an emoji as two references to its UTF-16 halves, which XML forbids."""
    codes = (int(code[1:], 16) if code[0] == "x" else int(code) for code in re.findall(r"\w+", references[0]))
    text = "".join(chr(min(code, 0x10FFFF)) for code in codes)
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return "".join(f"&#{ord(character)};" for character in _NOT_XML.sub("", text))


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _scale(window: Box, image: Size) -> float:
    """Device pixels per image pixel. A dump states no screen size, and the image may be a reduced copy."""
    left, top, right, bottom = window
    across, down = right / image[0], bottom / image[1]
    least = max(across, down)
    if left == top == 0 and min(across, down) >= _FILLS_SCREEN * least:
        return least
    # A dialog or a menu: take a real screen size that holds it, if possible one that centres it.
    scales = [1, *(width / min(image) for width in _DEVICE_WIDTHS if width > min(image))]
    holding = [scale for scale in scales if scale >= least] or [least]
    return next((scale for scale in holding if abs(left + right - scale * image[0]) <= 2), holding[0])
