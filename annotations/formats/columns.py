"""Which column of a table holds what."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from annotations.formats import boxes, intents, screenspot
from annotations.formats.records import FormatError
from annotations.formats.rows import WORK_FIELDS
from annotations.formats.values import storable

ROLES = ("screen", "high", "low", "label")

# In order of preference.
_FILE_NAMES = (
    "image",
    "imagepath",
    "filename",
    "filepath",
    "imagefile",
    "imagename",
    "file",
    "path",
    "img",
    "imgfilename",
)
_SCREEN_NAMES = (
    *("screen", "screenid", "screenkey", "imageurl", "screenshoturl", "screenurl", "imgurl", "screenshot"),
    *_FILE_NAMES,
    *("url", "imageid", "ricoid"),
)
_HIGH_NAMES = (
    "high(?:level)?(?:caption|description)?",
    "captions?",
    "(?:screen)?summary",
    "prediction",
    "description",
    "text",
)
_LOW_NAME = "low(?:level)?(?:caption|description)?"
_LABEL_NAMES = ("label", "class", "class(?:name|label)", "labelname", "labels")
_FIELDS = (
    *WORK_FIELDS,
    *("label_set", "vote", "expected"),
    *("status", "app", "category", "group", "split", "excluded", "level", "low_boxes", "more_low", "answer"),
)
_OTHER_NAMES = {
    "assignmentid": "assignment",
    "workerid": "worker",
    "assignmentstatus": "status",
    "submittime": "submitted_at",
    "approvaltime": "approved_at",
    "rejectiontime": "rejected_at",
    "worktimeinseconds": "seconds",
    "requesterfeedback": "feedback",
    "approve": "approve",
    "reject": "reject",
}
_FIELD_BY_NAME = {name.replace("_", ""): name for name in _FIELDS} | _OTHER_NAMES
_INTENT_FIELD_BY_NAME = {
    name.replace("_", ""): name
    for name in (*intents.FIELDS, *screenspot.FIELDS, "application", *chain.from_iterable(boxes.SIDES))
}


class UnknownColumns(FormatError):
    """A table whose screen or caption columns a person has to point out."""

    def __init__(self, file: str, header: list[str], rows: list[list[str]], is_results: bool = False) -> None:
        super().__init__(file, header, rows, is_results)
        self.file, self.header, self.rows = file, header, rows
        self.is_results = is_results  # MTurk results about screens, and so too valuable to pass over

    def __str__(self) -> str:
        # MTurk's own 27 columns come first, and are never the ones wanted.
        names = [
            name for name in self.header if plain_name(name).startswith(("input", "answer"))
        ] or self.header
        shown = ", ".join(name[:40] for name in names[:12]) + (", ..." if len(names) > 12 else "")
        wanted = "the screen and the intents, captions or labels"
        return f"{self.file}: cannot tell which columns hold {wanted} (it has {shown})"


@dataclass(slots=True)
class Layout:
    """Column positions."""

    mturk: bool
    screen: list[int]
    high: list[int]
    low: list[int]
    fields: dict[str, int]  # by the row field that each one fills
    answers: dict[str, int]

    @property
    def of_intents(self) -> bool:
        return "intent" in self.fields or "instruction" in self.fields

    @property
    def complete(self) -> bool:
        # One assignment has one high-level caption, so a person must choose among several.
        has_answers = bool(self.high or self.low) or "label" in self.fields or self.of_intents
        return len(self.screen) == 1 and has_answers and not (self.mturk and self.high[1:])


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]+", "", storable(name).casefold())


def layout(header: Sequence[str], chosen: Mapping[str, Sequence[str]] | None) -> Layout:
    """`chosen` applies to a table that has all the columns that it names; others go by usual names."""
    names = [plain_name(name) for name in header]
    fields = {_FIELD_BY_NAME[name]: place for place, name in enumerate(names) if name in _FIELD_BY_NAME}
    answers = _prefixed(names, "answer")
    mturk = bool(answers) and not {"assignmentid", "hitid", "workerid", "assignmentstatus"}.isdisjoint(names)
    inputs = _prefixed(names, "input") or dict(enumerate(names))
    # MTurk's own Description column is about the HIT.
    outputs = answers or ({} if "hitid" in names else dict(enumerate(names)))
    found = _chosen(header, names, chosen or {})
    screen = found.get("screen") or _first(inputs, _SCREEN_NAMES)[:1]
    if found.keys() & {"high", "low", "label"}:
        high, low = found.get("high", []), found.get("low", [])
    else:
        high = _first(outputs, [rf"{name}\d*" for name in _HIGH_NAMES])
        low = _first(outputs, [rf"{_LOW_NAME}\d*"])
    if file := _first(dict(enumerate(names)), _FILE_NAMES) or _first(inputs, ("screenshot",)):
        fields["file_name"] = file[0]
    if screen and names[screen[0]] == "imageid":
        fields["image_id"] = screen[0]
    # MTurk's own classification task calls its answer `category.label`.
    usual = _first(outputs, [*_LABEL_NAMES, *[".*label"] * mturk])
    # Beside captions, such an answer is one worker's reply to a side question.
    label = found.get("label") or ([] if mturk and (high or low) else usual)
    fields = {name: place for name, place in fields.items() if place not in label}
    if label:
        fields["label"] = label[0]
    fields = {name: place for name, place in fields.items() if place not in high + low}
    raw = {re.sub(r"(?i)^\W*answer[\W_]*", "", storable(header[place])).strip(): place for place in answers}
    table = Layout(mturk, screen, high, low, fields, raw)
    return table if mturk or found.keys() - {"screen"} else _with_intents(table, names)


def _with_intents(table: Layout, names: list[str]) -> Layout:
    own = {_INTENT_FIELD_BY_NAME[n]: place for place, n in enumerate(names) if n in _INTENT_FIELD_BY_NAME}
    boxed = "box" in own or "bbox" in own or any(own.keys() >= set(sides) for sides in boxes.SIDES)
    # Without boxes, an `intent` beside captions or labels is only a remark on them.
    if not own.keys() & {"intent", "instruction"} or (table.complete and not boxed):
        return table
    if "intent" not in own and not screenspot.is_screenspot(own):
        own["intent"] = own.pop("instruction")
    if "more_low" not in table.fields:  # a `text` or a `label` here is the target's, not the screen's
        table.high = [place for place in table.high if names[place].startswith(("high", "caption"))]
        table.fields.pop("label", None)
    table.fields |= own
    return table


def _prefixed(names: list[str], prefix: str) -> dict[int, str]:
    return {
        i: name.removeprefix(prefix)
        for i, name in enumerate(names)
        if name.startswith(prefix) and name != prefix
    }


def _first(names: dict[int, str], patterns: Sequence[str]) -> list[int]:
    """The columns that fit the first pattern that any fits, with 2 before 10."""
    for pattern in patterns:
        if found := [place for place, name in names.items() if re.fullmatch(pattern, name)]:
            return sorted(found, key=lambda place: (len(names[place]), names[place]))
    return []


def _chosen(
    header: Sequence[str], names: list[str], chosen: Mapping[str, Sequence[str]]
) -> dict[str, list[int]]:
    if unknown := chosen.keys() - ROLES:
        raise FormatError(f"A column's role must be screen, high, low or label, not {min(unknown)!r}.")
    try:
        return {
            role: [header.index(name) if name in header else names.index(plain_name(name)) for name in wanted]
            for role, wanted in chosen.items()
            if wanted
        }
    except ValueError:
        return {}


def lacks_chosen(header: Sequence[str], chosen: Mapping[str, Sequence[str]]) -> list[str]:
    names = set(map(plain_name, header))
    return [name for wanted in chosen.values() for name in wanted if plain_name(name) not in names]
