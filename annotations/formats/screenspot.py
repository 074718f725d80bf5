"""ScreenSpot's rows, and those of its second version and of ScreenSpot-Pro, in our own words."""

from contextlib import suppress
from typing import Any

from annotations.formats import values
from annotations.formats.files import File, Outside

FIELDS = ("img_filename", "instruction", "bbox", "data_type", "data_source", "ui_type", "img_size")
# Where each release unpacks its images, seen from its JSON files.
IMAGE_FOLDERS = ("", "screenspot_imgs/", "screenspotv2_image/", "images/", "../images/")
WEB_SOURCES = ("gitlab", "shop", "forum", "tool")


def is_screenspot(row: dict[str, Any]) -> bool:
    return (
        "instruction" in row and "intent" not in row and not {"img_filename", "bbox", "box"}.isdisjoint(row)
    )


def usual_spelling(row: dict[str, Any]) -> str:
    """What `bbox` holds, in pixels, in the release that the row's fields are from. Empty if none."""
    if "ui_type" in row or "img_size" in row:
        return "corners"
    return "size" if "data_type" in row or "img_filename" in row else ""


def translated(row: dict[str, Any], file: File, found: dict[str, str]) -> dict[str, Any]:
    """`found` remembers where the file's images are."""
    source = values.given(row.get("data_source"), "data_source").lower()
    ours = {
        "intent": row["instruction"],
        "kind": row.get("ui_type") or row.get("data_type"),
        "intent_type": "instruction",
        "platform": "web" if source in WEB_SOURCES else source,
        "app": row.get("application"),
    }
    if name := values.given(row.get("img_filename"), "img_filename"):
        if name not in found:
            found[name] = _image_path(name, file)
        ours |= {"screen": name, "file_name": found[name]}
    if "application" in row:  # Pro's groups are fields of work, which must not stand in for apps in a split
        row = row | {"category": row.get("group"), "group": None}
    return row | {name: value for name, value in ours.items() if not row.get(name) or name == "file_name"}


def _image_path(name: str, file: File) -> str:
    for folder in IMAGE_FOLDERS:
        with suppress(Outside):
            if file.beside(folder + name):
                return folder + name
    return name
