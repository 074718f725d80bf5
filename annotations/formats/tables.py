"""CSV and TSV files as rows: MTurk batch results, plain caption tables and our own exports."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from annotations.formats import columns, limits, values
from annotations.formats.columns import Layout, UnknownColumns
from annotations.formats.files import File, Unrelated
from annotations.formats.records import FormatError
from annotations.formats.rows import Cells, Row, Source, among_predictions
from annotations.formats.values import BadValue, storable

# A spreadsheet runs a cell that starts with one of these, or trims it to one that does.
# The apostrophe that prevents this is in the set too, so that adding it can be undone.
GUARDED_STARTS = frozenset("=+-@\t\r\n '")

SEPARATORS = ",;\t|"
HEAD_LINES = 30
_PREVIEW_ROWS = 5
_BOX_NAMES = frozenset(("xmin", "x1", "left", "box", "bbox", "bounds"))
_TOTAL = re.compile(r"\W*(?:(?:grand )?totals?|sum)\W*", re.I)
_THOUSAND_OR_FRACTION = re.compile(r"\s*[1-9]\d{0,2}[.,]\d{3}\s*")

csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_LENGTH))


def table(file: File, chosen: Mapping[str, Sequence[str]] | None) -> Source:
    lines = file.lines()
    head = list(islice(lines, HEAD_LINES))
    if not any(line.strip() for line in head):
        raise Unrelated(f"{file.name}: the file is empty")
    # Title rows may come first, so the header is the first line that names the columns we need.
    for number, line in enumerate(head, 1):
        for separator in SEPARATORS:
            header = split_lines([line], separator)[0]
            layout = columns.layout(header, chosen) if len(header) > 1 else None
            if layout and layout.complete:
                if chosen and (lacking := columns.lacks_chosen(header, chosen)):
                    file.notes.append(
                        f"{file.name}: has no column {lacking[0]!r}, so the usual ones were read"
                    )
                only_labels = not (layout.high or layout.low or layout.of_intents)
                if only_labels:
                    _check_labels(file, header, layout)
                body = chain(head[number:], lines)
                rows = _rows(file, records(file, body, separator, number, header), layout, separator)
                if layout.mturk:
                    return Source(rows, predictions=False, status="pending")
                predicted = [header[place].strip().lower() for place in layout.high] == ["prediction"]
                return Source(rows, predictions=(predicted or None) if layout.high or layout.low else False)
    raise _unknown_columns(file, head)


def _check_labels(file: File, header: list[str], layout: Layout) -> None:
    if among_predictions(file):
        raise Unrelated(f"{file.name}: a model's labels are not imported, and this is in `predictions`")
    if not _BOX_NAMES.isdisjoint(map(columns.plain_name, header)) and not file.named:
        raise Unrelated(f"{file.name}: its labels have boxes, so they are about parts of images")
    # One of them may hold captions under an unusual name.
    others = set(layout.answers.values() if layout.mturk else range(len(header)))
    others -= {*layout.screen, *layout.fields.values()}
    if names := [name[:40] for place in sorted(others) if (name := storable(header[place]).strip())]:
        file.notes.append(f"{file.name}: read as labels, without the columns {', '.join(names[:12])}")


def split_lines(lines: list[str], separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True)) or [[]]
    except csv.Error as error:
        raise BadValue(f"not a table ({error})") from None


def _unknown_columns(file: File, head: list[str]) -> UnknownColumns:
    def regularity(rows: list[list[str]]) -> tuple[int, int]:
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 1))

    rows = max((split_lines(head, separator) for separator in SEPARATORS), key=regularity)
    width = regularity(rows)[1]
    rows = [row for row in rows if any(row)] or [[]]
    start = next((i for i, row in enumerate(rows) if sum(map(bool, row)) > width / 2), 0)
    header = [name.strip() for name in rows[start]]
    preview = [(row + [""] * len(header))[: len(header)] for row in rows[start + 1 :][:_PREVIEW_ROWS]]
    layout = columns.layout(header, None)
    return UnknownColumns(file.name, header, preview, layout.mturk and bool(layout.screen))


def records(
    file: File, lines: Iterator[str], separator: str, offset: int, header: list[str]
) -> Iterator[tuple[int, list[str]]]:
    """The cells of each row that is not blank, as many as the header has, with the row's first line."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    width, following = len(header), offset + 1
    try:
        for cells in reader:
            number, following = following, offset + reader.line_num + 1
            if not any(map(str.strip, cells)) or (header[1] in cells[:2] and _repeats(header, cells)):
                continue
            if len(cells) < width:
                if cells == ["```"]:  # the end of a table that was copied from Markdown
                    continue
                cells += [""] * (width - len(cells))
            elif any(map(str.strip, cells[width:])):
                raise FormatError(
                    f"{file.name}, line {number}: the row has {len(cells)} cells and the header {width}; "
                    f"put quotes around text that contains {separator!r}"
                )
            yield number, cells
    except csv.Error as error:
        cause = f"a quote is misplaced or never closed, or the file is cut short ({error})"
        raise FormatError(f"{file.name}, line {following}: {cause}") from None


def _repeats(header: list[str], cells: list[str]) -> bool:
    """Joining files repeats the header, and its first cell may then start with a byte order mark."""
    return cells[1:] == header[1:] and cells[0].strip('\ufeff"') == header[0]


def _rows(
    file: File, numbered: Iterator[tuple[int, list[str]]], layout: Layout, separator: str
) -> Iterator[tuple[int, Row]]:
    fields, answers = list(layout.fields.items()), list(layout.answers.items())
    # Only our exports have this column. Elsewhere '+' is what somebody typed, apostrophes and all.
    ours = "more_low" in layout.fields
    screen_field = "image_id" if "image_id" in layout.fields else "screen"
    captions = layout.high + layout.low
    uncaptioned, doubtful = [], []
    for number, cells in numbered:
        if ours:
            cells = [c[1:] if c[:1] == "'" and c[1:2] in GUARDED_STARTS else c for c in cells]
        if not any(map(cells.__getitem__, captions)):
            if is_total(cells):
                continue
            labelled = "label" in layout.fields and cells[layout.fields["label"]]
            if not (ours or layout.mturk or layout.of_intents or labelled):
                uncaptioned.append(number)
        row: Row = {name: cells[place] for name, place in fields}
        row[screen_field] = cells[layout.screen[0]]
        row["low"] = [cells[place] for place in layout.low]
        if len(layout.high) == 1:
            row["high"] = cells[layout.high[0]]
        else:
            row["captions"] = [cells[place] for place in layout.high]
        if _THOUSAND_OR_FRACTION.fullmatch(row.get("seconds", "")):
            row["seconds"] = _plain_seconds(row["seconds"], separator, whole=layout.mturk and not ours)
            if separator == ";" and "." in row["seconds"] and "." in cells[layout.fields["seconds"]]:
                doubtful.append(f"{row['seconds']} on line {number}")
        try:
            if ours:
                _unpack(row)
            else:
                row.pop("low_boxes", None)
                if row.get("feedback") == "NA":
                    row["feedback"] = ""
            if layout.mturk:
                _as_mturk(row, Cells({name: storable(cells[place]) for name, place in answers}))
            elif "level" in row and "high" in row and values.level(row["level"]) == "low":
                row["low"].append(row.pop("high"))
        except BadValue as error:
            raise FormatError(f"{file.name}, line {number}: {error}") from None
        yield number, row
    if uncaptioned:
        rows = "1 row has" if len(uncaptioned) == 1 else f"{len(uncaptioned):,} rows have"
        lacking = "caption" if captions else "label"
        file.notes.append(f"{file.name}: {rows} no {lacking}, the first on line {uncaptioned[0]}")
    if doubtful:
        file.notes.append(f"{file.name}: work times such as {doubtful[0]} were read with a decimal point")


def is_total(cells: list[str]) -> bool:
    label, *others = [cell for cell in cells if cell.strip()] or [""]
    sums = not any(character.isalpha() for cell in others for character in cell)
    return sums and _TOTAL.fullmatch(label) is not None


def _plain_seconds(written: str, separator: str, *, whole: bool) -> str:
    """1,255 or 1.255. MTurk counts whole seconds, and semicolons go with decimal commas."""
    if whole:
        return re.sub("[.,]", "", written)
    return written.replace(",", "." if separator == ";" else "")


def _unpack(row: Row) -> None:
    """Lists and objects are JSON in a cell."""
    for name in ("more_low", "low_boxes", "answer"):
        row[name] = values.parse_json(row[name]) if row.get(name) else None
    if not row.get("intent"):
        row.pop("intent", None)
    row["low"] += values.texts(row["more_low"], "more_low")
    if isinstance(row["low_boxes"], list):
        row["low_boxes"] += [None] * (len(row["low"]) - len(row["low_boxes"]))


def _as_mturk(row: Row, answer: Cells) -> None:
    row.setdefault("marketplace", "mturk")
    if row.get("answer") is None:
        row["answer"] = answer
    # A rejection that was overturned leaves both times.
    rejected = values.status(row.get("status"), "pending") == "discarded"
    row["decided_at"] = row.get("rejected_at" if rejected else "approved_at")
