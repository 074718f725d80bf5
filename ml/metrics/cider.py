"""The parts of CIDEr-D (Vedantam et al., 2015) that scoring and the constant baseline share."""

import numpy as np

from ml.metrics.lexer import INNER_SPACE
from ml.metrics.ngrams import Counts, Floats, Ints

MAX_ORDER = 4
SCALE = 10.0
LENGTH_SIGMA = 6.0


def ngram_words(tokens: list[str]) -> list[str]:
    """For BLEU and CIDEr-D, though not for ROUGE-L, pycocoevalcap splits a token such as "1 1/2" again."""
    joined = " ".join(tokens)
    return joined.split() if INNER_SPACE in joined else tokens


def rarity(references: Counts, screen_of: Ints, screens: int) -> Floats:
    """Each n-gram's inverse document frequency, where a document is all of a screen's references."""
    pairs = np.sort(screen_of[references.sentence] * references.distinct + references.gram)
    pairs = pairs[np.diff(pairs, prepend=-1) > 0]
    frequency = np.bincount(pairs % references.distinct, minlength=references.distinct)
    return np.log(screens / np.maximum(frequency, 1))


def inverse_norms(counts: Counts, idf: Floats, sentences: int) -> Floats:
    """One over the length of each sentence's TF-IDF vector, or 0 where it has none."""
    norms = np.sqrt(np.bincount(counts.sentence, (counts.count * idf[counts.gram]) ** 2, sentences))
    return np.divide(1.0, norms, out=np.zeros(sentences), where=norms > 0)


def length_penalty(difference: Ints) -> Floats:
    return np.exp(-(difference**2) / (2 * LENGTH_SIGMA**2))
