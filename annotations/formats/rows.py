"""Turns rows into records. Every data format is first translated to the rows of JSON Lines."""

import hashlib
import posixpath
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from annotations.formats import hierarchies, intents, keys, screenspot, values
from annotations.formats.files import File, Outside
from annotations.formats.intents import Unplaced
from annotations.formats.records import (
    Box,
    DescriptionRecord,
    FormatError,
    ScreenRecord,
    Status,
    VoteRecord,
    WorkRecord,
)
from annotations.formats.times import AmbiguousDate, Calendar
from annotations.formats.values import BadValue, given
from annotations.quality.wording import is_filler

Row = dict[str, Any]
Captions = tuple[str, list[str], list[Box | None]]  # high, low, boxes

KEY_FIELDS = ("screen", "image", "file_name", "file_path", "image_id")
WORK_FIELDS = (
    *("assignment", "worker", "marketplace", "batch"),
    *("submitted_at", "decided_at", "seconds", "feedback", "reward"),
)
_SCREEN_FIELDS = frozenset(
    (
        *KEY_FIELDS[1:],
        "app",
        "category",
        "group",
        "split",
        "excluded",
        "elements",
        "hierarchy",
        "hierarchy_space",
        "label_masks",
    )
)
LABEL_FIELDS = ("label", "label_set", "vote", "expected")
_NO_LABEL = frozenset(("NA", "N/A", "#N/A", "n/a", "NaN", "nan", "NULL"))  # "None" may well be a class
_UNKNOWN_MARKETPLACE = "imported"


@dataclass(frozen=True, slots=True)
class Options:
    columns: Mapping[str, Sequence[str]] | None = None
    as_predictions: bool | None = None
    scoring: bool = False  # fillers stay, and no path is followed
    subfolders: str = ""
    known_classes: Collection[str] = ()
    skip_unreadable: bool = False
    cases: bool = False  # an intent needs no box, and its screen is the image that it names


@dataclass(slots=True)
class Source:
    """A data file's numbered rows, with what its format says about them."""

    rows: Iterable[tuple[int, Row]]
    unit: str = "line"
    predictions: bool | None = None  # None: the format can hold either
    status: Status = "accepted"


@dataclass(slots=True)
class Part:
    """What one file holds. Within a part, different keys are different screens."""

    name: str
    screens: dict[str, ScreenRecord] = field(default_factory=dict)
    images: list[tuple[str, File]] = field(default_factory=list)
    hierarchies: dict[str, File] = field(default_factory=dict)
    apps: dict[str, str] = field(default_factory=dict)  # as hierarchies name them, if nothing else does
    descriptions: list[DescriptionRecord] = field(default_factory=list)
    intents: list[Unplaced] = field(default_factory=list)
    prediction_set: str = ""
    predictions: dict[str, list[str]] = field(default_factory=dict)
    image_ids: dict[str, str] = field(default_factory=dict)  # COCO's id to the key given with it
    bare_ids: set[str] = field(default_factory=set)  # keys that are only such an id
    notes: list[str] = field(default_factory=list)

    def screen(self, key: str) -> ScreenRecord:
        return self.screens.get(key) or self.screens.setdefault(key, ScreenRecord(key))


def plain_id(image_id: str) -> str:
    """COCO files write one id as 9185 and as "0009185"."""
    image_id = keys.normal(image_id)
    return image_id.lstrip("0") if image_id.isdigit() else image_id


def set_split(screen: ScreenRecord, split: str) -> None:
    if split and screen.split not in ("", split):
        raise BadValue(f"{screen.key} is in two splits, {screen.split} and {split}")
    screen.split = screen.split or split


def set_label(screen: ScreenRecord, label_set: str, label: str) -> None:
    if (earlier := screen.labels.setdefault(label_set, label)) != label:
        raise BadValue(
            f"{screen.key} has two labels, {earlier!r} and {label!r}; keep one, "
            "or name each row's `worker` to have them merged by vote"
        )


def collect(file: File, source: Source, options: Options) -> Part:
    reader = _Reader(file, source, options)
    for number, row in source.rows:
        reader.number = number
        try:
            reader.add(row)
        except BadValue as error:
            raise FormatError(f"{file.name}, {source.unit} {number}: {error}") from None
    return reader.finish()


class _Reader:
    def __init__(self, file: File, source: Source, options: Options) -> None:
        self.file, self.source, self.stem = file, source, file.stem
        self.part = Part(file.name)
        self.number = 0
        self.predicting = _holds_predictions(file, source, options)
        self.follows_paths = not (options.scoring or self.predicting)
        self.is_blank: Callable[[str], bool] = (lambda text: not text) if options.scoring else is_filler
        self.calendar = Calendar()
        self.undated: list[tuple[int, WorkRecord, str, str]] = []
        self.repeats: Counter[str] = Counter()
        self.unread: Counter[str] = Counter()  # notes, each with a place for its count
        self.followed: set[tuple[str, str]] = set()
        self.asides: dict[str, set[str]] = defaultdict(set)  # by screen, the labels beside its captions
        self.cases = options.cases
        self.image_paths: dict[str, str] = {}

    def add(self, row: Row) -> None:
        if screenspot.is_screenspot(row):
            row = screenspot.translated(row, self.file, self.image_paths)
        elif "original_image" in row or "unaccepted" in row:
            row = intents.opened(row, masked=self.cases)
        key = self._screen(row)
        if self.predicting:
            self._predict(key, row)
            return
        status = values.status(row.get("status"), self.source.status)
        if status == "pending" and (row.get("approve") or row.get("reject")):
            status, row = _marked_verdict(row)
        found = self._captions(row)
        is_work = status != "accepted" or any(map(row.get, WORK_FIELDS))
        if row.get("intent") is not None or (self.cases and intents.is_case(row)):
            self._intent(key, row, status, is_work)
            if not found:
                return
        elif ("label" in row or "vote" in row) and self._label(key, row, status, is_work, bool(found)):
            return
        if not is_work:
            self.part.descriptions += (DescriptionRecord(key, *captions) for captions in found)
            return
        # Work that is nothing but fillers was still done, judged and paid.
        for position, (high, low, boxes) in enumerate(found or [("", [], [])], 1):
            work = self._work(row, position, key, high, low)
            self.part.descriptions.append(DescriptionRecord(key, high, low, boxes, status, work))

    def finish(self) -> Part:
        for number, work, name, written in self.undated:
            try:
                setattr(work, name, self.calendar.settle(written))
            except BadValue as error:
                raise FormatError(f"{self.file.name}, {self.source.unit} {number}: {error}") from None
        for key, labels in self.asides.items():
            if len(labels) > 1:
                self.unread[
                    "the `label` of {:,} screens differs between their captions, and was not read"
                ] += 1
            else:
                self.part.screens[key].labels.setdefault("", labels.pop())
        self.part.prediction_set = self.stem if self.predicting else ""
        self.part.notes += self.file.notes
        self.part.notes += (f"{self.file.name}: {note.format(n)}" for note, n in self.unread.items())
        return self.part

    def _intent(self, key: str, row: Row, status: Status, is_work: bool) -> None:
        found = intents.unplaced(key, row, f"{self.source.unit} {self.number}")
        if self.cases and not found.record.text:
            raise BadValue("the row has no intent")
        if not (found.record.text and (found.box or self.cases)):
            self.unread["{:,} rows lack the intent or its box, so only their screens were read"] += 1
        elif is_work:
            found.record.status = status
            found.record.work = self._work(row, 1, key, found.record.text, [])
        self.part.intents.append(found)

    def _label(self, key: str, row: Row, status: Status, is_work: bool, captioned: bool) -> bool:
        """Whether the row is a vote. Otherwise its label is the screen's class."""
        if isinstance(row.get("label"), list | dict):
            self.unread["an image has one class, so the `label` of {:,} rows was not read"] += 1
            return False
        label, label_set = (values.class_name(row.get(name), name) for name in LABEL_FIELDS[:2])
        vote = expected = ""
        if label_set:  # as our exports have, whose names are exact
            vote, expected = (values.class_name(row.get(name), name) for name in LABEL_FIELDS[2:])
        else:
            label = "" if label in _NO_LABEL else values.without_decimal(label)
        screen = self.part.screens[key]
        if is_work and not captioned and (chosen := vote or label):
            work = self._work(row, 1, key, label_set, [chosen])
            screen.votes.append(VoteRecord(label_set, chosen, status, work, expected))
            return True
        if label and captioned and not label_set:
            self.asides[key].add(label)
        elif label:
            set_label(screen, label_set, label)
        return False

    def _screen(self, row: Row) -> str:
        for name in KEY_FIELDS:
            if key := keys.normal(given(row.get(name), name)):
                break
        else:
            raise BadValue("the row names no screen or image")
        if _SCREEN_FIELDS.isdisjoint(row):
            return self.part.screen(key).key
        if name == "image_id":
            self.part.bare_ids.add(key)
        elif image_id := given(row.get("image_id"), "image_id"):
            self.part.image_ids[plain_id(image_id)] = key
        screen = self.part.screen(key)
        if not self.predicting:
            self._describe_screen(screen, row)
        if self.follows_paths:
            self._follow_paths(screen, row)
        return screen.key

    def _describe_screen(self, screen: ScreenRecord, row: Row) -> None:
        screen.app = screen.app or values.name(row.get("app"), "app")
        screen.category = screen.category or values.name(row.get("category"), "category")
        screen.group = screen.group or values.name(row.get("group"), "group")
        screen.excluded |= values.flag(row.get("excluded"), "excluded")
        set_split(screen, values.split(row.get("split")))
        if screen.masks is None and "label_masks" in row:
            screen.masks = intents.mask_list(row["label_masks"], "label_masks")
        if screen.elements is None and screen.key not in self.part.hierarchies:
            if row.get("hierarchy_space") is not None:
                screen.space = values.size(row["hierarchy_space"], "hierarchy_space")
            if row.get("elements") is not None:
                screen.elements = list(map(hierarchies.element, values.objects(row["elements"], "elements")))

    def _follow_paths(self, screen: ScreenRecord, row: Row) -> None:
        path = given(row.get("hierarchy"), "hierarchy")
        if path and screen.elements is None:
            self.part.hierarchies.setdefault(screen.key, self._required(path, "hierarchy"))
        required = given(row.get("image"), "image")
        path = required or given(row.get("file_name") or row.get("file_path"), "the file name")
        if not path or keys.is_url(path) or (screen.key, path) in self.followed:
            return
        self.followed.add((screen.key, path))
        if image := self._required(path, "image") if required else self._optional(path):
            self.part.images.append((screen.key, image))

    def _required(self, path: str, what: str) -> File:
        found = self.file.beside(path)
        if found is None:
            raise BadValue(f"the {what} {path!r} is missing (paths are relative to this file)")
        return found

    def _optional(self, path: str) -> File | None:
        """Other programs' files name images that often are elsewhere; the name is then only a key."""
        is_image = path.lower().endswith(keys.IMAGE_SUFFIXES + keys.RARE_SUFFIXES)
        try:
            return self.file.beside(path) if is_image else None
        except Outside:
            return None

    def _predict(self, key: str, row: Row) -> None:
        if key in self.part.predictions:
            raise BadValue(f"{key} has two predictions; put a screen's beams in one list, `captions`")
        names = [name for name in ("captions", "prediction", "caption", "high", "low") if name in row]
        if not names:
            raise BadValue("the prediction has no `captions`")
        beams = next(filter(None, (values.texts(row[name], name) for name in names)), [""])
        self.part.predictions[key] = beams

    def _captions(self, row: Row) -> list[Captions]:
        if "sentences" in row:
            return self._sentences(values.objects(row["sentences"], "sentences"))
        if "unaccepted" in row:
            row = values.mapping(row["unaccepted"], "unaccepted")
        found = self._without_fillers(row.get("high"), row.get("low"), row.get("low_boxes"))
        if others := row.get("captions") or row.get("caption"):
            found += (
                (_spaced(high), [], [])
                for high in values.texts(others, "captions")
                if not self.is_blank(high)
            )
        return found

    def _sentences(self, sentences: list[Row]) -> list[Captions]:
        """COCO and Karpathy captions. Our exports number the description that each belongs to."""
        groups: dict[object, Row] = defaultdict(lambda: {"high": None, "low": [], "boxes": []})
        for position, sentence in enumerate(sentences):
            text = sentence.get("raw", sentence.get("caption"))
            if text is None:
                text = " ".join(values.texts(sentence.get("tokens"), "tokens"))
            group = groups[values.text(sentence.get("description"), "description") or position]
            if values.level(sentence.get("level")) == "low":
                group["low"].append(text)
                group["boxes"].append(sentence.get("box"))
            else:
                (group if group["high"] is None else groups[position])["high"] = text
        return [found for group in groups.values() for found in self._without_fillers(*group.values())]

    def _without_fillers(self, high: Any, low: Any, boxes: Any) -> list[Captions]:
        is_blank = self.is_blank
        high, low = _spaced(values.text(high, "high")), list(map(_spaced, values.texts(low, "low")))
        kept_boxes: list[Box | None] = []
        if boxes:
            if not isinstance(boxes, list) or len(boxes) != len(low):
                raise values.refuse("low_boxes", boxes, "a list with a box or null for each of `low`")
            marked = [box for box, text in zip(boxes, low, strict=True) if not is_blank(text)]
            kept_boxes = [None if box is None else values.box(box, "a box") for box in marked]
        high, low = "" if is_blank(high) else high, [text for text in low if not is_blank(text)]
        return [(high, low, kept_boxes if any(kept_boxes) else [])] if high or low else []

    def _work(self, row: Row, position: int, key: str, high: str, low: list[str]) -> WorkRecord:
        get = row.get
        work = WorkRecord(
            id=given(get("assignment"), "assignment"),
            batch=values.name(get("batch"), "batch") or self.stem,
            marketplace=given(get("marketplace"), "marketplace") or _UNKNOWN_MARKETPLACE,
            worker=given(get("worker"), "worker") or None,
            seconds=values.seconds(get("seconds")),
            feedback=values.text(get("feedback"), "feedback"),
            reward=given(get("reward"), "reward"),
        )
        if answer := get("answer"):
            work.answer = answer if type(answer) is Cells else _json_answer(answer)
        for name in ("submitted_at", "decided_at"):
            if written := given(get(name), name):
                try:
                    setattr(work, name, self.calendar.parse(written))
                except AmbiguousDate:
                    self.undated.append((self.number, work, name, written))
        if not work.id:
            work.id = self._content_id(key, work.worker or "", high, *low)
        elif position > 1:
            work.id += f"-{position}"
        return work

    def _content_id(self, *content: str) -> str:
        # Not the file's name, the verdict, the times or the spacing: saving again can change those.
        spelled = "\n".join(" ".join(text.split()) for text in content)
        digest = hashlib.sha256(spelled.encode()).hexdigest()[:24]
        self.repeats[digest] += 1
        return f"~{digest}-{self.repeats[digest]}"


def _marked_verdict(row: Row) -> tuple[Status, Row]:
    """MTurk's way to vet in a spreadsheet: an x under Approve, or a reason under Reject."""
    approve, reject = (given(row.get(name), name) for name in ("approve", "reject"))
    if approve and approve.lower() != "x":
        raise values.refuse("Approve", approve, "x or empty")
    if approve and reject:
        raise BadValue("the row is marked under both Approve and Reject")
    if reject and reject.lower() != "x":
        row = row | {"feedback": reject}
    return "accepted" if approve else "discarded" if reject else "pending", row


def _spaced(caption: str) -> str:
    return caption.replace("\N{NO-BREAK SPACE}", " ")


class Cells(dict[str, str]):
    """An answer taken from a table, whose text is storable already."""


def _json_answer(answer: object) -> dict[str, Any]:
    return values.storable_json(answer if isinstance(answer, dict) else {"answer": answer})


def _holds_predictions(file: File, source: Source, options: Options) -> bool:
    if source.predictions is False:
        return False
    if options.as_predictions is not None:
        return options.as_predictions
    return bool(source.predictions) or among_predictions(file)


def among_predictions(file: File) -> bool:
    folders = [*file.key.split("/")[:-1], posixpath.basename(file.folder)]
    return "predictions" in map(str.lower, folders)
