"""Comparing texts by their letters, in spite of endings, accents and the slips of OCR."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher

from ml.corpus.words import STOP_WORDS
from ml.targeting.locator.glossary import HAN, in_english

LONGEST = 200  # characters of a label that count
LEAST_LIKENESS = 0.8
SHORTEST_MISREAD = 5  # a shorter word with one letter changed is usually another word

_WORD = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")
_HAN = re.compile(f"[{HAN}]")
_ENDING = re.compile(r"(?<=...)(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")
_LOOKALIKES = str.maketrans("01i", "oll")
# These change a label's meaning: "Sign in", "Sign up", "Sign out".
_IDLE = STOP_WORDS - {"in", "out", "up", "on", "off", "no", "not", "all", "about"} | {
    "s",
    "t",
    "m",
    "d",
    "ll",
}


@dataclass(frozen=True)
class Phrase:
    letters: str  # with no spaces or punctuation, which OCR often drops
    terms: frozenset[str]  # stems, and pairs of Chinese characters

    @classmethod
    def of(cls, text: str) -> "Phrase":
        words = words_of(text)
        terms = {term for word in [*words, *words_of(in_english(text))] for term in _terms(word)}
        return cls("".join(words).translate(_LOOKALIKES), frozenset(terms))


def words_of(text: str) -> list[str]:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return _WORD.findall("".join(letter for letter in decomposed if not unicodedata.combining(letter)))


def likeness(first: str, second: str) -> float:
    """1 for the same letters, a little less for a misreading, and otherwise 0."""
    if first == second:
        return float(bool(first))
    shorter, longer = sorted((len(first), len(second)))
    if shorter < SHORTEST_MISREAD or shorter < LEAST_LIKENESS * longer:
        return 0.0
    matcher = SequenceMatcher(None, first, second, autojunk=False)
    if matcher.quick_ratio() < LEAST_LIKENESS or matcher.ratio() < LEAST_LIKENESS:
        return 0.0
    return matcher.ratio() ** 3


def _terms(word: str) -> list[str]:
    if _HAN.match(word):
        return [word[start : start + 2] for start in range(max(1, len(word) - 1))]
    return [] if word in _IDLE else [_ENDING.sub("", word)]
