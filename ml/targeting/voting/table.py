"""The word-label table: how many icons that are tagged with a word look like each class."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import numpy as np

from ml.corpus.words import plain_form
from ml.targeting.icons.classes import CLASSES

FILE = Path(__file__).with_name("table.txt")


class Table:
    def __init__(self, pairs: Mapping[str, Mapping[str, int]]) -> None:
        self._pairs = pairs
        self.sizes = _vector(pair for labels in pairs.values() for pair in labels.items())

    def counts(self, word: str) -> np.ndarray:
        """[CLASSES], all zero for a word that tags nothing."""
        known = word if word in self._pairs else plain_form(word, self._pairs)
        return _vector(self._pairs.get(known, {}).items())

    def written(self) -> str:
        """A line for each word, such as "trolley cart:12 bus:1"."""
        lines = []
        for word, labels in sorted(self._pairs.items()):
            ranked = sorted(labels.items(), key=lambda pair: (-pair[1], pair[0]))
            lines.append(" ".join([word, *(f"{label}:{count}" for label, count in ranked)]) + "\n")
        return "".join(lines)

    @classmethod
    def parse(cls, text: str) -> "Table":
        rows = (line.split() for line in text.splitlines() if not line.startswith("#"))
        return cls({word: {c: int(n) for c, n in (p.split(":") for p in pairs)} for word, *pairs in rows})


@cache
def shipped_table() -> Table:
    return Table.parse(FILE.read_text(encoding="utf-8"))


def _vector(pairs: Iterable[tuple[str, int]]) -> np.ndarray:
    counts = np.zeros(len(CLASSES), np.int64)
    for label, count in pairs:
        counts[_PLACES[label]] += count
    return counts


_PLACES = {label: place for place, label in enumerate(CLASSES)}
