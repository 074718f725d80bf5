"""How predictable a corpus is: the cross-validated cross-entropy of n-gram models."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ml.corpus.kneser_ney import held_out_probabilities
from ml.corpus.words import words
from ml.metrics.ngrams import Ints, lengths_of


@dataclass(frozen=True)
class OrderEntropy:
    order: int
    bits: float  # per token, as the mean over the folds
    deviation: float  # between the folds


@dataclass(frozen=True)
class CrossEntropy:
    sentences: int
    tokens: int  # words and sentence ends
    folds: int
    unknown_share: float  # of the tokens; these are left out of `bits`
    orders: list[OrderEntropy]


def cross_entropy(
    sentences: Sequence[str], *, orders: Iterable[int] = range(1, 11), folds: int = 10, seed: int = 0
) -> CrossEntropy:
    """Bits per token of interpolated, modified Kneser-Ney models on held-out sentences of raw text.

    A held-out word that the training folds lack has no probability, so it is not scored. That flatters
    a corpus with many rare words: read `bits` beside `unknown_share`.
    """
    wanted = sorted(set(orders))
    if not wanted or wanted[0] < 1:
        raise ValueError("Give at least one n-gram order, and none below 1.")
    if folds < 2:
        raise ValueError("Cross-validation needs at least 2 folds.")
    corpus = [sentence for sentence in map(words, sentences) if sentence]
    if len(corpus) < folds:
        raise ValueError(f"{folds}-fold cross-entropy needs at least {folds} sentences, not {len(corpus)}.")

    fold_of = assign_folds(len(corpus), folds, seed)
    fold_at = np.repeat(fold_of, lengths_of(corpus) + 1)
    results = []
    for order, probabilities in enumerate(held_out_probabilities(corpus, fold_of, wanted[-1]), start=1):
        known = probabilities > 0
        if order in wanted:
            bits = np.bincount(fold_at[known], -np.log2(probabilities[known])) / np.bincount(fold_at[known])
            results.append(OrderEntropy(order, float(bits.mean()), float(bits.std(ddof=1))))
    return CrossEntropy(len(corpus), len(fold_at), folds, float((~known).mean()), results)


def assign_folds(sentences: int, folds: int, seed: int) -> Ints:
    """Deal the sentences at random into folds whose sizes differ by one at most."""
    return np.random.default_rng(seed).permutation(sentences) % folds
