"""BLEU, ROUGE-L and CIDEr-D for one caption per screen, with the values that pycocoevalcap gives."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from ml.metrics import cider
from ml.metrics.ngrams import Counts, Floats, Ints, count_ngrams, lengths_of
from ml.metrics.rouge import rouge_l
from ml.metrics.tokens import tokenize

# pycocoevalcap adds these to both sides of BLEU's ratios; they show when an order has no match.
_ABOVE, _BELOW = 1e-15, 1e-9


@dataclass(frozen=True)
class CaptionScores:
    corpus: dict[str, float]  # bleu_1 to bleu_4 and rouge_l from 0 to 1, cider_d from 0 to 10
    cider_d_by_screen: dict[str, float]


def score_captions(candidates: Mapping[str, str], references: Mapping[str, Sequence[str]]) -> CaptionScores:
    """Score each screen's candidate against its references. Both are raw text, keyed by screen."""
    _check(candidates, references)
    screens = list(candidates)
    said = [tokenize(candidates[screen]) for screen in screens]
    wanted = [[tokenize(caption) for caption in references[screen]] for screen in screens]

    # Candidates and references are numbered together, so that equal n-grams get equal ids.
    sentences = [cider.ngram_words(tokens) for group in (said, *wanted) for tokens in group]
    said_lengths, wanted_lengths = np.split(lengths_of(sentences), [len(screens)])
    per_screen = lengths_of(wanted)
    screen_of = np.repeat(np.arange(len(screens)), per_screen)

    brevity = _brevity_penalty(said_lengths, wanted_lengths, screen_of)
    corpus, precisions, similarity = {}, 1.0, np.zeros(len(screen_of))
    for order, counts in enumerate(count_ngrams(sentences, cider.MAX_ORDER), start=1):
        precision, cosines = _compare(counts, screen_of, len(screens))
        precisions *= precision
        corpus[f"bleu_{order}"] = brevity * precisions ** (1 / order)
        similarity += cosines

    similarity *= cider.length_penalty(said_lengths[screen_of] - wanted_lengths)
    cider_d = np.bincount(screen_of, similarity) / per_screen * cider.SCALE / cider.MAX_ORDER
    corpus["rouge_l"] = fmean(map(rouge_l, said, wanted))
    corpus["cider_d"] = float(cider_d.mean())
    return CaptionScores(corpus, dict(zip(screens, cider_d.tolist(), strict=True)))


def _check(candidates: Mapping[str, str], references: Mapping[str, Sequence[str]]) -> None:
    if unreferenced := [screen for screen in candidates if not references.get(screen)]:
        raise ValueError(f"Screen {unreferenced[0]!r} has no reference caption.")
    if unanswered := [screen for screen in references if screen not in candidates]:
        raise ValueError(f"Screen {unanswered[0]!r} has no caption to score.")
    if not candidates:
        raise ValueError("There are no captions to score.")
    if any(isinstance(captions, str) for captions in references.values()):
        raise ValueError("Each screen's references must be a list of captions, not one string.")


def _compare(counts: Counts, screen_of: Ints, screens: int) -> tuple[float, Floats]:
    """For one order: BLEU's clipped precision, and CIDEr-D's clipped cosine with each reference."""
    is_candidate = counts.sentence < screens
    said, wanted = counts.where(is_candidate), counts.where(~is_candidate, first_sentence=screens)

    # Pair each reference row with the row, if any, of the same n-gram in its screen's candidate.
    said_keys = said.sentence * counts.distinct + said.gram
    wanted_keys = screen_of[wanted.sentence] * counts.distinct + wanted.gram
    partner = np.searchsorted(said_keys, wanted_keys)
    paired = np.append(said_keys, -1)[partner] == wanted_keys
    shared, partner = wanted.where(paired), partner[paired]
    clipped = np.minimum(said.count[partner], shared.count)

    credited = np.zeros_like(said.count)
    np.maximum.at(credited, partner, clipped)
    precision = (int(credited.sum()) + _ABOVE) / (int(said.count.sum()) + _BELOW)

    idf = cider.rarity(wanted, screen_of, screens)
    products = np.bincount(shared.sentence, clipped * shared.count * idf[shared.gram] ** 2, len(screen_of))
    said_scale = cider.inverse_norms(said, idf, screens)[screen_of]
    return precision, products * said_scale * cider.inverse_norms(wanted, idf, len(screen_of))


def _brevity_penalty(said_lengths: Ints, wanted_lengths: Ints, screen_of: Ints) -> float:
    # Each candidate is held to the reference nearest to it in length, the shorter on a tie.
    ranked = np.lexsort((wanted_lengths, np.abs(wanted_lengths - said_lengths[screen_of]), screen_of))
    nearest = ranked[np.diff(screen_of, prepend=-1) > 0]
    ratio = (int(said_lengths.sum()) + _ABOVE) / (int(wanted_lengths[nearest].sum()) + _BELOW)
    return math.exp(1 - 1 / ratio) if ratio < 1 else 1.0
