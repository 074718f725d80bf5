"""N-grams as integer arrays, so that counting them is a sort rather than a Python loop."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Counts:
    """The n-grams of one order: a row for each distinct n-gram of each sentence, sorted by both."""

    sentence: Ints
    gram: Ints
    count: Ints
    distinct: int  # n-gram ids are below this

    def where(self, rows: NDArray[np.bool_], *, first_sentence: int = 0) -> "Counts":
        return Counts(self.sentence[rows] - first_sentence, self.gram[rows], self.count[rows], self.distinct)


def lengths_of(sentences: Sequence[Sequence[object]]) -> Ints:
    return np.fromiter(map(len, sentences), np.int64, len(sentences))


def number_words(sentences: Sequence[Sequence[str]]) -> tuple[Ints, int]:
    """All the sentences' words as one run of ids, and how many different words there are."""
    words = list(chain.from_iterable(sentences))
    ids = {word: number for number, word in enumerate(dict.fromkeys(words))}
    return np.fromiter(map(ids.__getitem__, words), np.int64, len(words)), len(ids)


def count_ngrams(sentences: Sequence[Sequence[str]], max_order: int) -> Iterator[Counts]:
    """Yield the counts for orders 1 to `max_order`."""
    words, vocabulary = number_words(sentences)
    lengths = lengths_of(sentences)
    sentence = np.repeat(np.arange(len(sentences)), lengths)
    sentence_end = np.cumsum(lengths)
    start, gram, distinct = np.arange(len(words)), words, vocabulary
    for order in range(1, max_order + 1):
        if order > 1:
            # Renumbering at each order keeps ids below the corpus size, so the products cannot overflow.
            fits = start + order <= sentence_end[sentence]
            start, sentence = start[fits], sentence[fits]
            ids, gram = np.unique(gram[fits] * vocabulary + words[start + order - 1], return_inverse=True)
            distinct = len(ids)
        base = max(distinct, 1)
        rows, count = np.unique(sentence * base + gram, return_counts=True)
        yield Counts(rows // base, rows % base, count, base)
