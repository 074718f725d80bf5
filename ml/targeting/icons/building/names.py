"""Which classes an icon may belong to, going by the name that its designer gave it."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ml.targeting.icons.classes import OTHER

SOMETIMES = 0.15  # beside 1 for the class that a name usually means
STYLES = """baseline outline outlined round rounded sharp fill filled line bold thin light regular solid
    linear o alt md ios android sm small big large mini simple minimalistic one two three four variant stroke
    thick a logo brand icon circle circled square box"""
DECORATIONS = frozenset(STYLES.split())
CROSSED_OUT = frozenset({"off", "slash", "disabled", "prohibited"})
# Here a number is not a style but part of the picture: "circle-3", "crop-16-9", "plus-one".
NUMBERED = re.compile(
    r"^(circle|square|box)-(\d|a|one|two|three|four)\b|^(\d+|a|one|two|three|four)-"
    r"|(filter|crop|plus|replay)-\d\b|(crop-16|plus-one|forward-\d+)\b(?!-(filled|regular))"
)

Weights = dict[str, float]


def classes_of(icon_set: str, name: str) -> Weights:
    """Empty for an icon that may or may not look like one of the classes, and so teaches nothing."""
    listed = _listed()
    if NUMBERED.search(name):
        return {}
    stems = list(_stems(name.split("-")))
    for stem in stems:
        own, common = listed.get(f"{icon_set}:{stem}", {}), listed.get(stem, {})
        if found := own or common:
            return found if max(found.values()) == 1 else {}
    words = stems[-1].split("-")
    if CROSSED_OUT.isdisjoint(words):
        for length in range(len(words), 0, -1):
            if found := listed.get("-".join(words[:length]) + "*", {}):
                return found
    return {OTHER: 1.0} if _listed_words().isdisjoint(words) else {}


def qualifiers(name: str) -> int:
    """0 for a plain form such as "file-outline", and 2 for "file-arrow-up"."""
    return list(_stems(name.split("-")))[-1].count("-")


def _stems(words: list[str]) -> Iterator[str]:
    """The name with ever fewer of the words for style, size and frame at its ends."""
    starts = range(_decorations(words) + 1)
    ends = range(len(words), len(words) - _decorations(words[::-1]) - 1, -1)
    spans = sorted(
        ((start, end) for start in starts for end in ends if start < end), key=lambda s: s[0] - s[1]
    )
    return ("-".join(words[start:end]) for start, end in spans)


def _decorations(words: list[str]) -> int:
    plain = (place for place, word in enumerate(words) if word not in DECORATIONS and not word.isdigit())
    return next(plain, len(words))


@cache
def _listed() -> dict[str, Weights]:
    listed: dict[str, Weights] = {}
    text = Path(__file__).with_name("names.txt").read_text(encoding="utf-8")
    for label, names in re.findall(r"^(\w+): (.*(?:\n .*)*)", text, re.MULTILINE):
        for name in names.split():
            listed.setdefault(name.removeprefix("?"), {})[label] = SOMETIMES if name[0] == "?" else 1.0
    return listed


@cache
def _listed_words() -> frozenset[str]:
    return frozenset(word for name in _listed() for word in re.findall(r"\w+", name))
