"""The bytes of each export format's data file, a screen at a time."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from itertools import count
from tempfile import TemporaryFile
from typing import Any

import orjson

from annotations.formats import intents
from annotations.formats.records import DescriptionRecord, ImageRecord, ScreenRecord, WorkRecord
from annotations.formats.rows import LABEL_FIELDS, WORK_FIELDS, Row
from annotations.formats.tables import GUARDED_STARTS
from annotations.formats.times import MONTHS
from annotations.quality.wording import is_filler, words

# A screen, its descriptions, and the path of its image in the export ("" if it has none there).
Entry = tuple[ScreenRecord, list[DescriptionRecord], str]
Encoder = Callable[[Iterable[Entry]], Iterator[bytes]]

_LOW_COLUMNS = 4
_SCREEN_COLUMNS = ("image", "app", "category", "group", "split", "excluded")
_JSON_COLUMNS = ("more_low", "low_boxes", "answer")
_ANSWERS = ("HighLevel", *(f"LowLevel{n + 1}" for n in range(_LOW_COLUMNS)))
_CSV_HEADER = (
    *("screen", *_SCREEN_COLUMNS, "status", "high", *(f"low_{n + 1}" for n in range(_LOW_COLUMNS))),
    *(*WORK_FIELDS, *_JSON_COLUMNS, *LABEL_FIELDS, *intents.FIELDS),
)
_MTURK_HEADER = (
    *("HITId", "Reward", "AssignmentId", "WorkerId", "AssignmentStatus", "SubmitTime", "ApprovalTime"),
    *("RejectionTime", "RequesterFeedback", "WorkTimeInSeconds", "Input.image_url"),
    *(f"Answer.{name}" for name in _ANSWERS),
    *("batch", "marketplace", *_SCREEN_COLUMNS, *_JSON_COLUMNS),
)
_MTURK_STATUSES = {"accepted": "Approved", "discarded": "Rejected", "pending": "Submitted"}
_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_NO_WORK = WorkRecord(id="", batch="", marketplace="")
_CHUNK = 64 * 1024

_line = partial(orjson.dumps, option=orjson.OPT_APPEND_NEWLINE)


def json_lines(entries: Iterable[Entry]) -> Iterator[bytes]:
    for screen, descriptions, image in entries:
        about = _about(screen) | ({"image": image} if image else {})
        # Elements are bulky, so only a screen's first row has them.
        once: Row = {} if screen.elements is None else {"elements": screen.elements}
        if screen.space:
            once["hierarchy_space"] = screen.space
        if screen.masks is not None:
            once["label_masks"] = screen.masks
        asked = map(_guarded, _intent_rows(screen, image))
        for row in [*map(_description, descriptions), *_label_rows(screen), *asked] or [{}]:
            yield _line(about | row | once)
            once = {}


def _label_rows(screen: ScreenRecord) -> Iterator[Row]:
    """`label` is always the screen's class. Where only votes gave it, it stands on their rows alone."""
    for vote in screen.votes:
        row = {"label": screen.voted.get(vote.label_set), "label_set": vote.label_set, "vote": vote.name}
        row |= {"expected": vote.expected, "status": vote.status}
        yield {name: value for name, value in row.items() if value} | _work_fields(vote.work)
    for label_set, label in screen.labels.items():
        yield {"label": label, "label_set": label_set}


def _intent_rows(screen: ScreenRecord, image: str) -> Iterator[Row]:
    """A guess has the masked image as its `image`, so that any program shows what the worker saw."""
    for intent in screen.intents:
        row: Row = {"id": intent.id, "intent": intent.text, "box": intent.box}
        row |= {trait: value for trait in intents.TRAITS if (value := getattr(intent, trait))}
        row["subset"] = intent.subset
        if intent.rating is not None:
            row["rating"] = intent.rating
        if intent.masked:
            row["masked"] = intent.masked
        if intent.masked_image and image:
            row |= {
                "image": image_path(image.rpartition("/")[0], intent.masked_image),
                "original_image": image,
            }
        yield row | {"status": intent.status} | (_work_fields(intent.work) if intent.work else {})


def _guarded(row: Row) -> Row:
    if row["status"] != "accepted":
        row["unaccepted"] = {name: row.pop(name) for name in ("intent", "box")}
    return row


def image_path(folder: str, image: ImageRecord) -> str:
    """By content: keys may be URLs, differ only in letter case, or share one image."""
    return f"{folder}/{image.sha256}.{'jpg' if image.format == 'jpeg' else image.format}"


def _about(screen: ScreenRecord) -> Row:
    fields = {
        "screen": screen.key,
        "app": screen.app,
        "category": screen.category,
        "group": screen.group,
        "split": screen.split,
        "excluded": screen.excluded,
    }
    return {name: value for name, value in fields.items() if value}


def _description(description: DescriptionRecord) -> Row:
    row: Row = {"high": description.high or None, "low": description.low}
    if any(description.boxes):
        row["low_boxes"] = description.boxes
    if description.status != "accepted":
        # Programs that know nothing of `status` must not find this text where they look for captions.
        row = {"unaccepted": row}
    row["status"] = description.status
    if work := description.work:
        row |= _work_fields(work)
        if work.answer:
            row["answer"] = work.answer
    return row


def _work_fields(work: WorkRecord) -> Row:
    fields = zip(WORK_FIELDS, _work_values(work), strict=True)
    return {name: value for name, value in fields if value is not None and value != ""}


def _work_values(work: WorkRecord) -> tuple[Any, ...]:
    return (
        *(work.id, work.worker, work.marketplace, work.batch),
        *(work.submitted_at, work.decided_at, work.seconds, work.feedback, work.reward),
    )


def plain_csv(entries: Iterable[Entry]) -> Iterator[bytes]:
    no_others = [""] * (len(LABEL_FIELDS) + len(intents.FIELDS))

    def rows() -> Iterator[list[str]]:
        for screen, descriptions, image in entries:
            about = [screen.key, *_screen_cells(screen, image)]
            for description in descriptions:
                work = description.work or _NO_WORK
                captions, answer = _caption_cells(description), _json_cell(work.answer or None)
                work_cells = map(_cell, _work_values(work))
                lists = (*_list_cells(description), answer)
                yield [*about, description.status, *captions, *work_cells, *lists, *no_others]
            for row in [*_label_rows(screen), *_intent_rows(screen, image)] or ([] if descriptions else [{}]):
                about[1] = row.get("image", image)
                yield about + [_cell(row.get(name)) for name in _CSV_HEADER[len(about) :]]

    # Without the byte order mark, Excel reads UTF-8 as a legacy code page.
    yield "\ufeff".encode()
    yield from csv_table(_CSV_HEADER, rows())


def mturk(entries: Iterable[Entry]) -> Iterator[bytes]:
    def rows() -> Iterator[list[str]]:
        for screen, descriptions, image in entries:
            about = _screen_cells(screen, image)
            for description in descriptions:
                work = description.work or _NO_WORK
                decided = _mturk_time(work.decided_at)
                verdict_times = ("", decided) if description.status == "discarded" else (decided, "")
                captions, answer = _mturk_answer(description)
                yield [
                    *("", work.reward, work.id, work.worker or "", _MTURK_STATUSES[description.status]),
                    *(_mturk_time(work.submitted_at), *verdict_times, work.feedback, _cell(work.seconds)),
                    *(screen.key, *captions, work.batch, work.marketplace, *about),
                    *(*_list_cells(description), answer),
                ]

    return csv_table(_MTURK_HEADER, rows())


def _mturk_answer(description: DescriptionRecord) -> tuple[list[str], str]:
    """The Answer cells as typed if they still give these captions; else captions and answer apart."""
    captions = _caption_cells(description)
    if description.work is None:
        return captions, ""
    answer = description.work.answer
    typed: list[Any] = [answer.get(name) for name in _ANSWERS]
    if len(answer) == len(typed) and not description.low[_LOW_COLUMNS:] and not any(description.boxes):
        if typed == captions:
            return typed, ""
        if all(isinstance(cell, str) for cell in typed):
            high, *low = ("" if is_filler(cell) else cell.strip() for cell in typed)
            if (high, list(filter(None, low))) == (description.high, description.low):
                return typed, ""
    return captions, _json_cell(answer)


def _mturk_time(moment: datetime | None) -> str:
    if moment is None:
        return ""
    # Not strftime, whose names follow the locale.
    moment = moment.astimezone(UTC)
    iso = moment.isoformat()
    return f"{_DAYS[moment.weekday()]} {MONTHS[moment.month - 1]} {iso[8:10]} {iso[11:19]} UTC {iso[:4]}"


def _screen_cells(screen: ScreenRecord, image: str) -> list[str]:
    return [image, screen.app, screen.category, screen.group, screen.split, "true" if screen.excluded else ""]


def _caption_cells(description: DescriptionRecord) -> list[str]:
    low = description.low[:_LOW_COLUMNS]
    return [description.high, *low] + [""] * (_LOW_COLUMNS - len(low))


def _list_cells(description: DescriptionRecord) -> tuple[str, str]:
    boxes = description.boxes if any(description.boxes) else None
    return _json_cell(description.low[_LOW_COLUMNS:] or None), _json_cell(boxes)


def _json_cell(value: object) -> str:
    return "" if value is None else orjson.dumps(value).decode()


def _cell(value: str | float | datetime | list[Any] | None) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list):
        return _json_cell(value)
    return value.isoformat() if isinstance(value, datetime) else str(value).removesuffix(".0")


def csv_table(header: Iterable[str], rows: Iterable[list[str]]) -> Iterator[bytes]:
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    for row in rows:
        writer.writerow([f"'{cell}" if cell and cell[0] in GUARDED_STARTS else cell for cell in row])
        if buffer.tell() > _CHUNK:
            yield buffer.getvalue().encode()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue().encode()


def _sentences(descriptions: list[DescriptionRecord], text_field: str) -> Iterator[Row]:
    """Accepted captions. `description` numbers each person's set, so that it can be put together again."""
    accepted = (description for description in descriptions if description.status == "accepted")
    for number, description in enumerate(accepted, 1):
        if description.high:
            yield {text_field: description.high, "level": "high", "description": number}
        for position, text in enumerate(description.low):
            sentence: Row = {text_field: text, "level": "low", "description": number}
            if description.boxes and description.boxes[position]:
                sentence["box"] = description.boxes[position]
            yield sentence


def coco(entries: Iterable[Entry]) -> Iterator[bytes]:
    yield b'{"info":{"description":"Screengloss captions"},"licenses":[],"type":"captions","images":['
    # Annotations wait on disk: a second pass could see other screens than the first did.
    with TemporaryFile() as waiting:
        ids = count(1)
        for image_id, (screen, descriptions, image) in enumerate(entries, 1):
            size = {"width": screen.image.width, "height": screen.image.height} if screen.image else {}
            yield _item(
                {"id": image_id, "file_name": image or screen.key} | size | _about(screen), image_id == 1
            )
            for sentence in _sentences(descriptions, "caption"):
                sentence.update(id=next(ids), image_id=image_id)
                waiting.write(_item(sentence, sentence["id"] == 1))
        yield b'\n],"annotations":['
        waiting.seek(0)
        yield from iter(partial(waiting.read, _CHUNK), b"")
    yield b"\n]}\n"


def karpathy(entries: Iterable[Entry]) -> Iterator[bytes]:
    yield b'{"dataset":"screengloss","images":['
    ids = count()
    for image_id, (screen, descriptions, image) in enumerate(entries):
        sentences = list(_sentences(descriptions, "raw"))
        for sentence in sentences:
            sentence.update(tokens=words(sentence["raw"]), imgid=image_id, sentid=next(ids))
        folder, _, name = image.rpartition("/")
        row: Row = {"filepath": folder, "filename": name or screen.key, "imgid": image_id, "split": ""}
        row |= _about(screen) | {"sentids": [sentence["sentid"] for sentence in sentences]}
        yield _item(row | {"sentences": sentences}, image_id == 0)
    yield b"\n]}\n"


def _item(row: Row, first: bool) -> bytes:
    return (b"\n" if first else b",\n") + orjson.dumps(row)


def image_folder(entries: Iterable[Entry]) -> Iterator[bytes]:
    # Hugging Face infers one table from the first rows, so every row has every column.
    blank = {"app": "", "category": "", "group": "", "split": "", "excluded": False}
    for screen, descriptions, image in entries:
        sentences = list(_sentences(descriptions, "raw"))
        for sentence in sentences:
            sentence.pop("box", None)
        text = next((sentence["raw"] for sentence in sentences if sentence["level"] == "high"), "")
        named = {"file_name": image} if image else {}
        label_set, label = next(iter(screen.labels.items()), ("", ""))
        labelled = {"label": label, "label_set": label_set} if screen.labels else {}
        yield _line(named | blank | _about(screen) | {"text": text, "sentences": sentences} | labelled)
