"""Thirteen ways to choose an icon class for a few words, and the election among them."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ml.targeting.icons.classes import CLASSES
from ml.targeting.voting.table import Table

JURY = 3
BORDA_PLACES = 5


@dataclass(frozen=True)
class Evidence:
    """What the table says of the words that it knows, the likeliest word first."""

    counts: np.ndarray  # [words, CLASSES] word-label pairs
    chances: np.ndarray  # [words] the language model's probabilities, adding up to 1
    sizes: np.ndarray  # [CLASSES] all the pairs that each class has

    @property
    def shares(self) -> np.ndarray:
        """P(class | word)."""
        return self.counts / self.counts.sum(1, keepdims=True)


# A voter scores every class, and votes for the best.


def pooled(evidence: Evidence) -> np.ndarray:
    return evidence.counts.sum(0)


def plurality(evidence: Evidence) -> np.ndarray:
    return (evidence.counts == evidence.counts.max(1, keepdims=True)).sum(0)


def first_word(evidence: Evidence) -> np.ndarray:
    return evidence.counts[0]


def expected(evidence: Evidence) -> np.ndarray:
    return evidence.chances @ evidence.shares


def equal_words(evidence: Evidence) -> np.ndarray:
    return evidence.shares.sum(0)


def distinctive(evidence: Evidence) -> np.ndarray:
    """A class with many icons has many pairs with any word."""
    return expected(evidence) / np.sqrt(evidence.sizes.clip(min=1))


def breadth(evidence: Evidence) -> np.ndarray:
    return (evidence.counts > 0).sum(0)


def borda(evidence: Evidence) -> np.ndarray:
    counts = evidence.counts
    ahead = (counts[:, None, :] > counts[:, :, None]).sum(2)
    return ((BORDA_PLACES - ahead).clip(min=0) * (counts > 0)).sum(0)


def drawn_pair(evidence: Evidence, random: Generator) -> np.ndarray:
    return _drawn(pooled(evidence), random)


def drawn_word(evidence: Evidence, random: Generator) -> np.ndarray:
    return _drawn(evidence.chances, random) @ evidence.counts


def drawn_word_and_class(evidence: Evidence, random: Generator) -> np.ndarray:
    return _drawn(expected(evidence), random)


def resampled(evidence: Evidence, random: Generator) -> np.ndarray:
    pairs = evidence.counts.sum(1)
    return (evidence.chances / pairs) @ random.multinomial(pairs, evidence.shares)


def jury(evidence: Evidence, random: Generator) -> np.ndarray:
    return random.permutation(evidence.shares)[:JURY].sum(0)


DETERMINISTIC: tuple[Callable[[Evidence], np.ndarray], ...] = (
    *(pooled, plurality, first_word, expected, equal_words, distinctive, breadth, borda),
)
RANDOM: tuple[Callable[[Evidence, Generator], np.ndarray], ...] = (
    *(drawn_pair, drawn_word, drawn_word_and_class, resampled, jury),
)
VOTERS = len(DETERMINISTIC) + len(RANDOM)


def elect(words: Mapping[str, float], table: Table, seed: int) -> dict[str, int]:
    """The votes of each class that got any, the most first. Empty if the table knows none of the words."""
    known = sorted((word for word in words if table.counts(word).any()), key=lambda word: -words[word])
    if not known:
        return {}
    chances = np.array([words[word] for word in known])
    evidence = Evidence(
        np.array([table.counts(word) for word in known]), chances / chances.sum(), table.sizes
    )
    random = seeded_by(seed, " ".join(known))
    ballots = [voter(evidence) for voter in DETERMINISTIC] + [voter(evidence, random) for voter in RANDOM]
    tie_break = expected(evidence)
    votes = np.bincount([np.lexsort((tie_break, scores))[-1] for scores in ballots], minlength=len(CLASSES))
    return {CLASSES[place]: int(votes[place]) for place in np.lexsort((-tie_break, -votes)) if votes[place]}


def seeded_by(seed: int, text: str) -> Generator:
    """Draws that do not depend on what was asked before."""
    return np.random.default_rng([seed, zlib.crc32(text.encode())])


def _drawn(weights: np.ndarray, random: Generator) -> np.ndarray:
    """One at a place drawn in proportion to `weights`, and zero elsewhere."""
    return random.multinomial(1, weights / weights.sum())
