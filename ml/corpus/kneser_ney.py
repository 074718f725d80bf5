"""Interpolated Kneser-Ney n-gram models (Chen and Goodman, 1998), for every order and fold in one pass.

N-grams are numbered once for the whole corpus, so training a fold's model is only counting. A token is
held out in exactly one fold, so one array has the held-out probabilities of all the folds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ml.metrics.ngrams import Floats, Ints, lengths_of, number_words

# For counts of 0, 1, 2 and more, where a corpus is too small or too repetitive to estimate them.
FALLBACK_DISCOUNTS = np.array([0.0, 0.5, 1.0, 1.5])


@dataclass(frozen=True)
class _Grams:
    """The n-grams of one order."""

    end: Ints  # for each occurrence: the position of its last token
    gram: Ints  # for each occurrence: which n-gram it is
    context: Ints  # for each n-gram: the (n-1)-gram left without its last token
    suffix: Ints  # for each n-gram: the (n-1)-gram left without its first token


def held_out_probabilities(
    sentences: Sequence[Sequence[str]], fold_of: Ints, max_order: int, discount: float | None = None
) -> Iterator[Floats]:
    """For orders 1 to `max_order`, yield each token's probability under a model of the other folds.

    A sentence's tokens are its words and then its end. A word that the other folds lack gets 0.
    `discount` is one fixed discount; without it three are estimated ("modified" Kneser-Ney).
    """
    tokens, is_start = _mark_sentences(sentences)
    fold_at = np.repeat(fold_of, lengths_of(sentences) + 2)
    predicted = np.flatnonzero(~is_start)
    size = int(tokens.max()) + 1
    grams = _Grams(predicted, tokens[predicted], np.zeros(size, np.int64), np.zeros(size, np.int64))
    gram_at = tokens

    backoff = np.zeros(len(tokens))
    for order in range(1, max_order + 1):
        longer = _extend(gram_at, tokens, is_start)
        # Too near the start of a sentence for this order, a token keeps its probability from the last.
        highest = backoff.copy()
        for fold in np.unique(fold_of):
            held_out = fold_at[grams.end] == fold
            at, asked = grams.end[held_out], grams.gram[held_out]
            counts = np.bincount(grams.gram[~held_out], minlength=len(grams.context))
            continuations = _continuation_counts(longer, fold_at[longer.end] != fold, counts)
            if order == 1:
                highest[at] = counts[asked] / counts.sum()
                backoff[at] = continuations[asked] / continuations.sum()
            else:
                highest[at] = _interpolate(grams, counts, asked, backoff[at], discount)
                backoff[at] = _interpolate(grams, continuations, asked, backoff[at], discount)
        yield highest[predicted]
        grams, gram_at = longer, np.full(len(tokens), -1)
        gram_at[grams.end] = grams.gram


def _mark_sentences(sentences: Sequence[Sequence[str]]) -> tuple[Ints, np.ndarray]:
    """Token ids with a marker before and after each sentence, and where the opening markers are."""
    words, vocabulary = number_words(sentences)
    lengths = lengths_of(sentences)
    tokens = np.full(len(words) + 2 * len(sentences), vocabulary)
    tokens[np.cumsum(lengths + 2) - 1] = vocabulary + 1
    tokens[np.arange(len(words)) + 2 * np.repeat(np.arange(len(sentences)), lengths) + 1] = words
    return tokens, tokens == vocabulary


def _extend(gram_at: Ints, tokens: Ints, is_start: np.ndarray) -> _Grams:
    """The n-grams one longer than those of `gram_at`, which has -1 where none ends."""
    end = np.flatnonzero((gram_at[:-1] >= 0) & ~is_start[1:]) + 1
    size = int(tokens.max()) + 1
    keys, gram = np.unique(gram_at[end - 1] * size + tokens[end], return_inverse=True)
    suffix = np.zeros(len(keys), np.int64)
    suffix[gram] = gram_at[end]
    return _Grams(end, gram, keys // size, suffix)


def _continuation_counts(longer: _Grams, in_training: np.ndarray, counts: Ints) -> Ints:
    """How many different tokens come before each n-gram. One that opens a sentence keeps its own count."""
    seen = np.zeros(len(longer.suffix), bool)
    seen[longer.gram[in_training]] = True
    predecessors = np.bincount(longer.suffix[seen], minlength=len(counts))
    return np.where(predecessors > 0, predecessors, counts)


def _interpolate(grams: _Grams, counts: Ints, asked: Ints, lower: Floats, discount: float | None) -> Floats:
    discounts = estimate_discounts(counts) if discount is None else np.array([0.0, *[discount] * 3])
    taken = discounts[np.minimum(counts, 3)]
    context = grams.context[asked]
    total = np.bincount(grams.context, counts)[context]
    freed = np.bincount(grams.context, taken)[context]
    # After a context that training never saw, the shorter context decides alone.
    return np.divide(counts[asked] - taken[asked] + freed * lower, total, out=lower.copy(), where=total > 0)


def estimate_discounts(counts: Ints) -> Floats:
    """What to take from a count of 0, 1, 2 and more, given how many n-grams occur 1 to 4 times."""
    times = np.bincount(np.minimum(counts, 5), minlength=6)[1:5]
    if not times.all():
        return FALLBACK_DISCOUNTS
    count = np.arange(1, 4)
    discounts = count - (count + 1) * times[0] / (times[0] + 2 * times[1]) * times[1:] / times[:-1]
    return np.array([0.0, *discounts]) if (discounts > 0).all() else FALLBACK_DISCOUNTS
