"""How well each candidate agrees with what an intent says literally."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from ml.perception.candidates import Candidate
from ml.targeting.icons.classes import CLASSES
from ml.targeting.locator import layout
from ml.targeting.locator.wishes import Wish, relations_in, wish_of
from ml.targeting.locator.words import LONGEST, Phrase, likeness
from ml.targeting.screens import Screen

SHARED = (
    "label in intent",
    "intent in label",
    "whole label",
    "intent in row",
    "icon named",
    "kind",
    "field",
    "ordinal",
)
CUES = (
    "exact",
    "quoted",
    "place",
    "relation",
    "not the neighbour",
    *SHARED,
    *(f"{c}, personal" for c in SHARED),
)
LEAST_NEIGHBOUR = 0.45  # agreement with the words after "next to"
SHORTEST_WHOLE = 6  # letters; a shorter label turns up inside other words
SHORTEST_PART = 3  # bytes of a quote, so that one Chinese character will do

IconNames = Sequence[Sequence[frozenset[str]]]  # by class, the terms of each of its names


def icon_names(names: Mapping[str, Sequence[str]]) -> IconNames:
    return [[terms for name in names.get(icon, ()) if (terms := Phrase.of(name).terms)] for icon in CLASSES]


class Cues:
    def __init__(self, screen: Screen, names: IconNames) -> None:
        self._screen, self._names = screen, names
        candidates = screen.candidates
        self._labels = [Phrase.of((each.text or _caption(each))[:LONGEST]) for each in candidates]
        self._rows = [Phrase.of(f"{each.detail} {each.context}"[:LONGEST]) for each in candidates]
        self._uses = Counter(term for terms in {label.terms for label in self._labels} for term in terms)

    def of(self, intent: str) -> np.ndarray:
        """(candidates, CUES). Higher is better in each."""
        count = len(self._labels)
        found: dict[str, Sequence[float] | np.ndarray] = {}
        wish, among = wish_of(intent), np.ones(count, bool)
        for target, relation, other in relations_in(intent):
            if (neighbour := self._neighbour(wish_of(other), wish)) is not None:
                found["relation"] = nearness = layout.related(self._screen, relation, neighbour)
                found["not the neighbour"] = -1.0 * (np.arange(count) == neighbour)
                wish, among = wish_of(target), nearness > 0
                break
        found["exact"] = [self._exact(wish, label) for label in self._labels]
        found["quoted"] = [self._quoted(wish, label) for label in self._labels]
        found["place"] = layout.at_place(self._screen, wish.across, wish.down)
        shared = self._shared(wish, among)
        found |= {f"{cue}, personal" if wish.personal else cue: values for cue, values in shared.items()}
        return np.array([found.get(cue, np.zeros(count)) for cue in CUES], np.float32).T

    def _shared(self, wish: Wish, among: np.ndarray) -> dict[str, Sequence[float] | np.ndarray]:
        said = wish.said
        # A word that OCR misread counts as the word that was meant.
        misread = {
            seen: term for term in said - self._uses.keys() for seen in self._uses if likeness(term, seen)
        }
        labels = [frozenset(misread.get(term, term) for term in label.terms) for label in self._labels]
        named = [
            max((self._share(said, name) for name in names if name <= said), default=0)
            for names in self._names
        ]
        is_counting = wish.ordinal and not any(
            wish.counted.letters in label.letters for label in self._labels
        )
        of_kind = np.array([each.kind in wish.kinds for each in self._screen.candidates])
        among = among & of_kind if of_kind.any() else among
        return {
            "label in intent": [self._share(label, said | wish.verb) for label in labels],
            "intent in label": [self._share(said, label) for label in labels],
            "whole label": [
                len(label.letters) >= SHORTEST_WHOLE and label.letters in wish.whole.letters
                for label in self._labels
            ],
            "intent in row": [
                self._share(said, r.terms - own) for r, own in zip(self._rows, labels, strict=True)
            ],
            "icon named": self._screen.icons
            @ np.array(named)
            * [not each.text for each in self._screen.candidates],
            "kind": of_kind,
            "field": of_kind * ("field" in wish.kinds),
            "ordinal": layout.nth_in_line(self._screen, wish.ordinal, among, wish.from_right)
            if is_counting
            else np.zeros(len(labels)),
        }

    def _share(self, terms: frozenset[str], within: frozenset[str]) -> float:
        """A term counts for less if many labels on the screen have it."""
        weights = {term: max(1, self._uses[term]) ** -0.5 for term in sorted(terms)}
        return sum(weight for term, weight in weights.items() if term in within) / (
            sum(weights.values()) or 1
        )

    def _neighbour(self, other: Wish, whole: Wish) -> int | None:
        if any(self._exact(whole, label) for label in self._labels):
            return None  # the label itself has the word: "Under 18"
        agreement = [
            max(
                self._exact(other, label),
                self._quoted(other, label),
                self._share(label.terms, other.said) * self._share(other.said, label.terms),
            )
            * (1 if each.text else 0.9)
            for label, each in zip(self._labels, self._screen.candidates, strict=True)
        ]
        return int(np.argmax(agreement)) if max(agreement) >= LEAST_NEIGHBOUR else None

    @staticmethod
    def _exact(wish: Wish, label: Phrase) -> float:
        return max(0.95**order * likeness(form, label.letters) for order, form in enumerate(wish.forms))

    @staticmethod
    def _quoted(wish: Wish, label: Phrase) -> float:
        """Later quotes tend to name the menu or the dialog that the target is in."""
        best = 0.0
        for order, quote in enumerate(wish.quoted, start=1):
            is_part = len(quote.letters.encode()) >= SHORTEST_PART and quote.letters in label.letters
            part = len(quote.letters) / len(label.letters) if is_part else 0
            best = max(best, max(likeness(quote.letters, label.letters), part**0.5) / order)
        return best


def _caption(candidate: Candidate) -> str:
    return candidate.context if candidate.kind in ("field", "toggle") else ""
