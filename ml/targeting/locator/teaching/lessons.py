"""Reads the lessons, whose format their README describes."""

import re
from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "lessons"
ITEM = re.compile(
    r"(?:\[(?P<icon>\w+)\])?\s*(?P<label>.*?)\s*(?://\s*(?P<detail>.*?))?\s*"
    r"(?:@(?P<place>tl|t|tr|tab|l|r|bl|b|br|fab))?\s*(?:\((?P<role>title|text|field|switch|check|radio)\))?"
)


@dataclass(frozen=True)
class Item:
    icon: str = ""
    label: str = ""
    detail: str = ""
    place: str = ""
    role: str = ""
    intents: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lesson:
    name: str
    desktop: bool
    items: tuple[Item, ...]


@dataclass
class IconLesson:
    names: list[str] = field(default_factory=list)  # for what it looks like
    uses: list[str] = field(default_factory=list)  # labels that it stands for
    intents: list[str] = field(default_factory=list)


def read_screens(folder: Path = FOLDER) -> list[Lesson]:
    return [
        Lesson(name, path.name.startswith("desktop"), tuple(item for line in lines for item in _items(line)))
        for path in sorted(folder.glob("*.txt"))
        if not path.name.startswith("icons")
        for name, lines in _sections(path)
    ]


def read_icons(folder: Path = FOLDER) -> dict[str, IconLesson]:
    icons: dict[str, IconLesson] = {}
    for path in sorted(folder.glob("icons*.txt")):
        for name, lines in _sections(path):
            for part, _, phrases in (line.partition(":") for line in lines):
                getattr(icons.setdefault(name, IconLesson()), part).extend(_phrases(phrases))
    return icons


def _sections(path: Path) -> list[tuple[str, list[str]]]:
    sections = re.split(r"^# ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    lined = ([line.strip() for line in section.splitlines() if line.strip()] for section in sections)
    return [(name, lines) for name, *lines in lined if lines]


def _items(line: str) -> list[Item]:
    described, _, intents = line.partition(" :: ")
    found = (ITEM.fullmatch(part.strip()) for part in ([described] if intents else described.split(" ; ")))
    return [Item(**match.groupdict(""), intents=_phrases(intents)) for match in found if match]


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(" | "))))
