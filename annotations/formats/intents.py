"""Rows that hold an intent and its target."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from annotations.formats import boxes, values
from annotations.formats.boxes import CORNERS, SIZE, WORDED, Size, Written
from annotations.formats.records import Box, FormatError, IntentRecord, ScreenRecord
from annotations.formats.values import BadValue, given

TRAITS = ("kind", "intent_type", "platform", "language")
FIELDS = ("id", "intent", "box", *TRAITS, "subset", "rating", "masked", "original_image")
SUBSETS = ("original", "mosaic_positive", "mosaic_negative")
LEAST_POSITIVE = 2  # of the ratings 0 to 3
MOST_MASKS = 300


@dataclass(slots=True)
class Unplaced:
    """An intent whose box waits for its image."""

    record: IntentRecord
    box: Written | None
    place: str  # such as "line 3"


def subset_of(rating: int) -> str:
    return SUBSETS[1 if rating >= LEAST_POSITIVE else 2]


def is_case(row: dict[str, Any]) -> bool:
    """Also one that has lost its intent, which must not go missing from the results unnoticed."""
    return "intent" in row or any(row.get(name) for name in ("id", "box", "bbox"))


def opened(row: dict[str, Any], *, masked: bool) -> dict[str, Any]:
    """An exported row, with its screen's own image or, for locating, the `masked` one as a screen."""
    if isinstance(row.get("unaccepted"), dict) and "intent" in row["unaccepted"]:
        row = row | {name: row["unaccepted"].get(name) for name in ("intent", "box")}
    if not row.get("original_image"):
        return row
    image = "image" if "image" in row else "file_name"
    return row | ({"screen": row.get(image)} if masked else {image: row["original_image"]})


def unplaced(screen: str, row: dict[str, Any], place: str) -> Unplaced:
    name = row.get("id")
    kind, intent_type, platform, language = (given(row.get(trait), trait) for trait in TRAITS)
    record = IntentRecord(
        screen,
        " ".join(values.name(row.get("intent"), "intent").split()),
        name if type(name) is int and abs(name) < 2**63 else values.without_decimal(given(name, "id")),
        kind.lower(),
        intent_type,
        platform.lower(),
        language,
    )
    subset = re.sub(r"[\W_]+", "_", given(row.get("subset"), "subset").lower())
    # Other people's files have subsets and ratings of their own, which say nothing of masks.
    if subset.startswith("mosaic"):
        record.masked = mask_list(row.get("masked"), "masked") or []
        record.rating = _rating(row.get("rating"))
        record.subset = subset if record.rating is None else subset_of(record.rating)
        if subset not in ("mosaic", record.subset) or record.subset not in SUBSETS:
            raise values.refuse(
                "subset", subset, "mosaic_positive (rated 2 or 3) or mosaic_negative (0 or 1)"
            )
    return Unplaced(record, boxes.written(row), place)


def mask_list(value: Any, field: str) -> list[Box] | None:
    if isinstance(value, str):
        value = values.parse_json(value) if value.strip() else None
    if value is None:
        return None
    if not isinstance(value, list) or len(value) > MOST_MASKS:
        raise values.refuse(field, value, f"a list of up to {MOST_MASKS} boxes")
    return [values.box(box, f"each of `{field}`") for box in value]


def _rating(value: object) -> int | None:
    written = values.without_decimal(given(value, "rating"))
    if written not in ("", "0", "1", "2", "3"):
        raise values.refuse("rating", value, "0, 1, 2 or 3")
    return int(written) if written else None


def place(
    file: str, found: Sequence[Unplaced], screens: Mapping[str, ScreenRecord], notes: list[str]
) -> list[IntentRecord]:
    """One file's intents, with their boxes in pixels. `screens` is by the file's own keys."""
    sizes = {key: (s.image.width, s.image.height) if s.image else None for key, s in screens.items()}
    doubtful = [(item.box, sizes[item.record.screen]) for item in found if item.box and not item.box.certain]
    spelling = _spelling(file, doubtful, notes) if doubtful else CORNERS
    repeats: Counter[tuple[object, ...]] = Counter()
    for item in found:
        record = item.record
        size, record.screen = sizes[record.screen], screens[record.screen].key
        try:
            if item.box:
                record.box = item.box.pixels(item.box.spelling if item.box.certain else spelling, size)
        except BadValue as error:
            raise FormatError(f"{file}, {item.place}: {error}") from None
        repeats[content := (record.screen, record.text, *(record.box or ()), record.subset)] += 1
        record.repeat = repeats[content]
    if fractions := sum(bool(item.box and item.box.in_fractions) for item in found):
        notes.append(f"{file}: boxes read as fractions of their image: {fractions:,}")
    return [item.record for item in found]


def _spelling(file: str, doubtful: list[tuple[Written, Size | None]], notes: list[str]) -> str:
    """`bbox` means either of two things. The images decide if they can, and else the row's other fields."""
    usual = doubtful[0][0].spelling
    fitting = [way for way in (CORNERS, SIZE) if all(box.fits(way, size) for box, size in doubtful)]
    if not usual and len(fitting) != 1:
        raise FormatError(
            f"{file}: cannot tell whether `bbox` holds {WORDED[CORNERS]}, or {WORDED[SIZE]}; "
            "call it `box` if it is the first, or give the second as `x`, `y`, `width` and `height`"
        )
    chosen = fitting[0] if len(fitting) == 1 else usual
    if len(fitting) == 2:
        notes.append(
            f"{file}: `bbox` was read as {WORDED[chosen]}, as in the ScreenSpot release with these fields, "
            f"but the numbers could also be {WORDED[SIZE if chosen == CORNERS else CORNERS]}"
        )
    elif chosen != usual:
        notes.append(f"{file}: `bbox` was read as {WORDED[chosen]}, since only then do all boxes fit")
    return chosen
