"""JSON files as rows: JSON Lines, COCO captions and results, both Karpathy forms, and lists of rows."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from annotations.formats import screenspot, values
from annotations.formats.files import File, Unrelated
from annotations.formats.records import FormatError
from annotations.formats.rows import KEY_FIELDS, Row, Source, plain_id
from annotations.formats.values import BadValue

_SCREEN_FIELDS = ("screen", "app", "category", "group", "split", "excluded")


def json_lines(file: File) -> Source:
    rows = _lines(file)
    first = next(rows, None)
    if first is None:
        raise Unrelated(f"{file.name}: the file is empty")
    if not _names_screen(first[1]):
        # One bad first row must not make a whole data file look like somebody else's.
        if any(_names_screen(row) for _, row in rows):
            raise FormatError(f"{file.name}, line {first[0]}: the row names no screen or image")
        raise Unrelated(f"{file.name}: no row has a `screen` or an `image`")
    return Source(chain([first], rows), predictions=_only_predictions(first[1]))


def _lines(file: File) -> Iterator[tuple[int, Row]]:
    for number, line in enumerate(file.lines(), 1):
        if line.isspace():
            continue
        try:
            row = values.mapping(values.parse_json(line), "each line")
        except BadValue as error:
            raise FormatError(f"{file.name}, line {number}: {error}") from None
        yield number, row


def json_document(file: File) -> Source:
    text = file.text()
    if not text.strip():
        raise Unrelated(f"{file.name}: the file is empty")
    if _is_json_lines(text):
        return json_lines(file)
    document = values.parse_json(text)
    if isinstance(document, list) and any(map(_names_screen, document)):
        rows = values.objects(document, "the file")
        return Source(enumerate(rows, 1), "item", any(map(_only_predictions, rows)) or None)
    if isinstance(document, dict) and isinstance(images := document.get("images"), list):
        if _any_has(images, "sentences"):
            return Source(enumerate(map(_karpathy, values.objects(images, "images")), 1), "image", False)
        annotations = document.get("annotations")
        if _any_has(annotations, "caption") or (annotations == [] and _any_has(images, "file_name")):
            return Source(enumerate(_coco(images, annotations), 1), "image", False)
    raise Unrelated(f"{file.name}: not COCO captions, Karpathy JSON or a list of rows")


def _is_json_lines(text: str) -> bool:
    """Rows are often saved as .json. A line that is a whole row cannot start any other document."""
    first = text.lstrip().partition("\n")[0].rstrip()
    if not first.startswith("{") or not first.endswith("}") or '"images"' in first:
        return False
    return _names_screen(values.parse_json(first))


def _names_screen(row: Any) -> bool:
    if not isinstance(row, dict):
        return False
    return any(isinstance(row.get(name), str | int | float) for name in KEY_FIELDS) or (
        "img_filename" in row and screenspot.is_screenspot(row)
    )


def _only_predictions(row: Row) -> bool | None:
    coco_result = "caption" in row and row.keys() & KEY_FIELDS == {"image_id"}
    return True if coco_result or "prediction" in row else None


def _any_has(items: Any, name: str) -> bool:
    return isinstance(items, list) and any(isinstance(item, dict) and name in item for item in items)


def _about_screen(image: Row) -> Row:
    return {name: image[name] for name in _SCREEN_FIELDS if name in image}


def _karpathy(image: Row) -> Row:
    folder, name = (values.text(image.get(part), part) for part in ("filepath", "filename"))
    return _about_screen(image) | {
        "file_name": f"{folder}/{name}" if folder and name else name,
        "image_id": image.get("cocoid", image.get("imgid")),
        "sentences": image.get("sentences") or [],
    }


def _coco(images: Any, annotations: Any) -> list[Row]:
    rows: dict[str, Row] = {}
    for number, image in enumerate(values.objects(images, "images"), 1):
        image_id = values.text(image.get("id"), "an image's id")
        if not image_id or plain_id(image_id) in rows:
            raise BadValue(f"image {number} needs an id of its own")
        name = image.get("file_name") or image.get("coco_url")
        rows[plain_id(image_id)] = _about_screen(image) | {
            "file_name": name,
            "image_id": image_id,
            "sentences": [],
        }
    for number, annotation in enumerate(values.objects(annotations, "annotations"), 1):
        image_id = values.text(annotation.get("image_id"), "image_id")
        if not image_id or plain_id(image_id) not in rows:
            raise BadValue(
                f"annotation {number} is about the image {image_id!r}, which `images` does not list"
            )
        rows[plain_id(image_id)]["sentences"].append(annotation)
    return list(rows.values())
