"""TF-IDF of word and character n-grams, hashed in numpy: a Python loop over them is far slower."""

from collections.abc import Callable, Sequence
from functools import cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from annotations.quality import wording
from annotations.quality.flags import Submission

BITS = 17
ROWS_AT_ONCE = 2000
LONGEST_CAPTION = 600  # characters; one pasted essay must not cost more than a hundred answers
_MIX = np.uint64(0x9E3779B97F4A7C15)

Symbols = NDArray[np.uint32]


def word_ngrams(submissions: Sequence[Submission]) -> csr_array:
    """Words and word pairs. The high-level caption has its own, since it has another job."""

    @cache
    def code(word: str) -> int:
        return crc32(word.encode(errors="replace"))

    def symbols(submission: Submission) -> Symbols:
        found = [0]
        for number, text in submission.captions.items():
            found += map(code, wording.words(text[:LONGEST_CAPTION]))
            found = [*found, 2] if number else [*(symbol ^ 1 for symbol in found), 2]
        return np.array(found, dtype=np.uint32)

    return _tf_idf(submissions, symbols, sizes=(1, 2))


def character_ngrams(submissions: Sequence[Submission]) -> csr_array:
    """Runs of characters as typed, which carry case, punctuation and spelling in any script."""

    def symbols(submission: Submission) -> Symbols:
        text = "\n".join(["", *(text[:LONGEST_CAPTION] for text in submission.captions.values()), ""])
        return np.frombuffer(text.encode("utf-32-le", errors="replace"), dtype=np.uint32)

    return _tf_idf(submissions, symbols, sizes=(4,))


def _tf_idf(
    submissions: Sequence[Submission], symbols: Callable[[Submission], Symbols], sizes: tuple[int, ...]
) -> csr_array:
    chunks = (submissions[start : start + ROWS_AT_ONCE] for start in range(0, len(submissions), ROWS_AT_ONCE))
    counts = vstack([_count([symbols(each) for each in chunk], sizes) for chunk in chunks], format="csr")
    rows_with = np.bincount(counts.indices, minlength=counts.shape[1])
    rarity = 1 + np.log((1 + len(submissions)) / (1 + rows_with), dtype=np.float32)
    counts.data = (1 + np.log(counts.data)) * rarity[counts.indices]
    lengths = np.sqrt(counts.power(2).sum(axis=1))
    counts.data /= np.repeat(lengths, np.diff(counts.indptr))
    # An n-gram seen once can teach nothing about another row, and most are seen once.
    return counts[:, np.flatnonzero(rows_with > 1)]


def _count(documents: list[Symbols], sizes: tuple[int, ...]) -> csr_array:
    stream = np.concatenate(documents).astype(np.uint64)
    owner = np.repeat(np.arange(len(documents)), [len(document) for document in documents])
    cells = []
    for size in sizes:
        starts = max(len(stream) - size + 1, 0)
        hashes = np.full(starts, size, dtype=np.uint64)
        for step in range(size):
            hashes = (hashes + stream[step : step + starts]) * _MIX
        columns = (hashes >> np.uint64(64 - BITS)).astype(np.int64)
        inside = owner[:starts] == owner[size - 1 :]
        cells.append((owner[:starts] << BITS | columns)[inside])
    found, counts = np.unique(np.concatenate(cells), return_counts=True)
    places = ((found >> BITS).astype(np.int32), (found & (2**BITS - 1)).astype(np.int32))
    return csr_array((counts.astype(np.float32), places), shape=(len(documents), 2**BITS))
