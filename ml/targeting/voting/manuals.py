"""Reading a folder of app manuals as plain text."""

import html
import re
from contextlib import ExitStack
from pathlib import Path

from annotations.formats.files import File, gather
from annotations.formats.records import FormatError
from ml.training.progress import TrainingError

PAGES = (".html", ".htm")
READABLE = (".txt", ".md", ".rst", *PAGES)
OTHER_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".epub")
MOST_CHARACTERS = 20_000_000

# Each alternative ends at the end of the text if not before, so that no start is tried twice.
_MARKUP = re.compile(
    r"<(script|style)\b.*?(?:</\1|\Z)[^>]*>?|<!--.*?(?:-->|\Z)|<[a-z/!?][^>]*>?", re.I | re.S
)


def read_manuals(folder: Path) -> list[str]:
    """The text of every manual in the folder and below it, zipped or not. Links may not lead out of it."""
    texts: list[str] = []
    room = MOST_CHARACTERS
    try:
        with ExitStack() as stack:
            for file in filter(_is_manual, gather([folder], stack, confined=True)):
                text = _read(file, room)
                room -= len(text)
                plain = html.unescape(_MARKUP.sub(" ", text)) if file.suffix in PAGES else text
                texts.append(" ".join(plain.split()))
    except FormatError as error:
        raise TrainingError(f"The manuals cannot be read. {error}.") from error
    if not any(texts):
        raise TrainingError(f"{folder.name} holds no manual: no {', '.join(READABLE)} file with text in it.")
    return [text for text in texts if text]


def _is_manual(file: File) -> bool:
    # Leaving these out in silence would tune on less than the user thinks.
    if file.suffix in OTHER_DOCUMENTS:
        raise FormatError(
            f"{file.name}: save it as plain text, Markdown or HTML, or take it out of the folder"
        )
    return file.suffix in READABLE


def _read(file: File, room: int) -> str:
    lines = []
    with file.blamed():
        for line in file.lines():
            lines.append(line)
            if (room := room - len(line)) < 0:
                raise TrainingError(f"The manuals hold more than {MOST_CHARACTERS:,} characters.")
    return "".join(lines)
