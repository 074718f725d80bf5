"""Naive Bayes on n-grams. It needs fewer verdicts than a regression does, and errs in other places."""

import numpy as np
from scipy.sparse import csr_array

from ml.triage.arrays import Floats
from ml.triage.logistic import Verdicts

SMOOTHING = 0.5


def presence(ngrams: csr_array) -> csr_array:
    """1 for each n-gram that a row has, however often."""
    return csr_array((np.ones_like(ngrams.data), ngrams.indices, ngrams.indptr), shape=ngrams.shape)


def fit(present: csr_array, verdicts: Verdicts) -> Floats:
    """The log of how much commoner each n-gram is in discarded work than in accepted work."""
    rounds, weights, discarded = verdicts.rounds, verdicts.weights, verdicts.discarded
    rate = np.bincount(rounds, weights * discarded)[rounds] / np.bincount(rounds, weights)[rounds]
    # Both verdicts weigh the same within a round, so a round that was accepted unread teaches nothing.
    bad = present.T @ (weights * discarded * (1 - rate)) + SMOOTHING
    good = present.T @ (weights * (1 - discarded) * rate) + SMOOTHING
    return np.log(bad / bad.sum()) - np.log(good / good.sum())
