"""A file of images and intents, for locating without a database."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from annotations.formats.reading import read
from annotations.formats.records import Bundle, FormatError, ImageRecord, IntentRecord


@dataclass(frozen=True, slots=True)
class FileCase:
    """The image of a guess is the masked one. Text that the file does not give is empty."""

    id: str | int  # as written, or else its place among the cases, from 1
    intent: str
    box: tuple[int, ...] | None  # left, top, right and bottom, in pixels of the image as a viewer shows it
    image: ImageRecord
    screen: str
    app: str
    group: str
    split: str
    subset: str
    kind: str
    intent_type: str
    platform: str
    language: str


@contextmanager
def read_cases(path: Path, notes: list[str] | None = None) -> Iterator[list[FileCase]]:
    """The accepted intents of a file, folder or zip, in their order. Raises FormatError.

    Images can be opened until the block ends. `notes` is given a sentence on each thing that was assumed.
    """
    with read([path], as_predictions=False, cases=True) as bundle:
        accepted = [record for record in bundle.intents if record.status == "accepted"]
        if not accepted:
            raise FormatError(f"{path}: no row has an `image` and an `intent`")
        if notes is not None:
            notes += bundle.skipped
        yield [_case(path, bundle, record, number) for number, record in enumerate(accepted, 1)]


def _case(path: Path, bundle: Bundle, record: IntentRecord, number: int) -> FileCase:
    screen = bundle.screens[record.screen]
    if screen.image is None:
        raise FormatError(f"{path}: the image {screen.key!r} is missing (paths are relative to this file)")
    return FileCase(
        number if record.id == "" else record.id,
        record.text,
        tuple(record.box) if record.box else None,
        screen.image,
        screen.key,
        screen.app,
        screen.group,
        screen.split,
        record.subset,
        record.kind,
        record.intent_type,
        record.platform,
        record.language,
    )
