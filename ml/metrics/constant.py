"""Finds the caption that scores best when it is given for every screen."""

from collections.abc import Mapping, Sequence

import numpy as np

from ml.metrics import cider
from ml.metrics.ngrams import Counts, Floats, Ints, count_ngrams, lengths_of
from ml.metrics.tokens import tokenize


def best_single_caption(references: Mapping[str, Sequence[str]] | Sequence[Sequence[str]]) -> str:
    """The reference caption with the highest CIDEr-D against all the screens; the first one on a tie.

    `references` has each screen's captions, with or without the screens' keys. The search is exact.
    """
    groups = references.values() if isinstance(references, Mapping) else references
    screens = [captions for captions in groups if captions]
    if not screens:
        raise ValueError("There are no captions to choose from.")
    captions = [caption for group in screens for caption in group]
    sentences = [cider.ngram_words(tokenize(caption)) for caption in captions]
    lengths, per_screen = lengths_of(sentences), lengths_of(screens)
    screen_of = np.repeat(np.arange(len(screens)), per_screen)

    scores = np.zeros(len(captions))
    for counts in count_ngrams(sentences, cider.MAX_ORDER):
        idf = cider.rarity(counts, screen_of, len(screens))
        scale = cider.inverse_norms(counts, idf, len(captions))
        worth = counts.count * idf[counts.gram] ** 2 * (scale / per_screen[screen_of])[counts.sentence]
        scores += scale * _overlap_with_all(counts, worth, lengths)
    # Rounding stops the order of a sum from deciding a tie.
    return captions[int(np.argmax(scores.round(9)))]


def _overlap_with_all(counts: Counts, worth: Floats, lengths: Ints) -> Floats:
    """For each caption, the sum over all captions' rows of clipped count x worth x length penalty.

    Comparing every pair would be quadratic. But min(a, b) is how many of "a first", "a second", ...
    occurrence both sides have, so with a feature per occurrence the sum is linear in the references,
    and they can be added up once for each caption length.
    """
    row = np.repeat(np.arange(len(counts.count)), counts.count)
    occurrence = np.arange(len(row)) - (np.cumsum(counts.count) - counts.count)[row]
    sentence = counts.sentence[row]

    # A cell holds the occurrences of one feature in the captions of one length.
    features, feature = np.unique(occurrence * counts.distinct + counts.gram[row], return_inverse=True)
    cells, cell = np.unique(lengths[sentence] * len(features) + feature, return_inverse=True)
    cell_length, cell_feature = np.divmod(cells, max(len(features), 1))
    cell_worth = np.bincount(cell, worth[row])

    overlap, every_length = np.zeros(len(cells)), np.arange(lengths.max() + 1)
    for length in np.unique(cell_length):
        penalty = cider.length_penalty(every_length - length)
        totals = np.bincount(cell_feature, cell_worth * penalty[cell_length])
        of_this_length = slice(*np.searchsorted(cell_length, [length, length + 1]))
        overlap[of_this_length] = totals[cell_feature[of_this_length]]
    return np.bincount(sentence, overlap[cell], len(lengths)).astype(np.float64)
