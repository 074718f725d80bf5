"""Learns from verdicts in two stages: judge each answer alone, then add what its worker shows."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from annotations.quality.flags import Submission
from ml.triage import bayes, logistic, measures, ngrams, workers
from ml.triage.arrays import Floats, Integers
from ml.triage.logistic import Verdicts

FOLDS = 4
TEXT_PENALTY = 0.15
TEXT_STEPS = 15  # more cost time and rank no better
MEASURE_PENALTY = 60.0
STACK_PENALTY = 5.0
BAYES_SPREAD = 0.7
WORKER_DAMPING = 0.75  # at 1, a project with a handful of workers would hardly learn

# What the model believes until verdicts show otherwise.
LENGTH_PRIOR = -0.5
SCORE_PRIOR = 0.25
RECORD_PRIOR = 0.4


def log_odds(
    submissions: Sequence[Submission], flags: Floats, flag_odds: Floats, discarded: Floats
) -> Floats:
    """Each row's log-odds of a discard, up to a constant. The vetted rows lead, in time order."""
    known = len(discarded)
    worker = workers.number_workers(submissions)
    past_rounds = workers.number_rounds(submissions[:known])
    rounds = np.pad(past_rounds, (0, len(submissions) - known), constant_values=past_rounds[-1] + 1)
    # A stint is one worker's work in one round; the waiting rows are a round of their own.
    stint = workers.number(zip(worker.tolist(), rounds.tolist(), strict=True))
    # Rows of a stint with the same time share a turn, so that none of them comes first.
    turn = workers.number(zip(stint.tolist(), (each.moment for each in submissions), strict=True))
    sizes = workers.group_sizes(stint)
    # One worker's verdicts go together, so a hundred of them are far from a hundred lessons.
    verdicts = Verdicts(discarded, sizes[:known] ** -WORKER_DAMPING, past_rounds)

    words = ngrams.word_ngrams(submissions)
    numbers = np.column_stack([measures.measure(submissions), flags])
    characters = ngrams.character_ngrams(submissions)
    fold = worker[:known] % FOLDS
    scores = [
        *(_text_regression(text, verdicts, fold) for text in (words, characters)),
        *(_text_bayes(text, verdicts, fold) for text in (words, characters)),
        _measure_regression(numbers, verdicts, fold, flag_odds + LENGTH_PRIOR * numbers[:, 0]),
    ]
    pooled = [workers.pool(score, stint) / 2 for score in scores]
    nearby = workers.pool_nearby(np.sum(scores, axis=0), stint, turn) / 2
    habits = [np.log(sizes), np.log1p(workers.experience(worker, turn)), workers.sameness(words, stint)]
    evidence = np.column_stack([*scores, *pooled, nearby, measures.standardise(np.column_stack(habits)) / 2])
    prior = SCORE_PRIOR * np.sum([*scores, *pooled, nearby], axis=0)

    odds, intercepts = _stack(evidence, verdicts, prior)
    expected = expit(odds[:known] + intercepts[past_rounds])
    record = workers.track_record(worker, rounds, discarded, expected)
    odds, _ = _stack(np.column_stack([evidence, record]), verdicts, prior + RECORD_PRIOR * record)
    return odds


def _text_regression(text: csr_array, verdicts: Verdicts, fold: Integers) -> Floats:
    def judge(rows: Integers, lesson: Verdicts) -> Floats:
        weights, _ = logistic.fit(text[rows], lesson, TEXT_PENALTY, np.zeros(len(rows)), TEXT_STEPS)
        return text @ weights.astype(text.dtype)

    return _cross_fit(judge, verdicts, fold, np.zeros(text.shape[0]))


def _text_bayes(text: csr_array, verdicts: Verdicts, fold: Integers) -> Floats:
    present = bayes.presence(text)
    spread = np.sqrt(present.sum(axis=1) + 1)

    def judge(rows: Integers, lesson: Verdicts) -> Floats:
        return present @ bayes.fit(present[rows], lesson) / spread

    scores = _cross_fit(judge, verdicts, fold, np.zeros(text.shape[0]))
    # Overlapping n-grams count the same evidence many times, which makes naive Bayes far too sure.
    return scores / max(scores[: len(fold)].std() / BAYES_SPREAD, 1)


def _measure_regression(numbers: Floats, verdicts: Verdicts, fold: Integers, prior: Floats) -> Floats:
    def judge(rows: Integers, lesson: Verdicts) -> Floats:
        return numbers @ logistic.fit(numbers[rows], lesson, MEASURE_PENALTY, prior[rows])[0]

    return _cross_fit(judge, verdicts, fold, prior)


def _cross_fit(
    judge: Callable[[Integers, Verdicts], Floats], verdicts: Verdicts, fold: Integers, prior: Floats
) -> Floats:
    """Centred scores. A vetted row's comes from a model that never saw its worker, as a newcomer's does.

    ``judge`` learns from the given rows and scores all of them.
    """
    known = len(fold)
    scores = prior.copy()
    for held_out in range(FOLDS):
        kept = np.flatnonzero(fold != held_out)
        if len(kept) == 0:
            continue
        found = judge(kept, Verdicts(verdicts.discarded[kept], verdicts.weights[kept], verdicts.rounds[kept]))
        found -= found[kept].mean()
        scores[:known] += np.where(fold == held_out, found[:known], 0)
        scores[known:] += found[known:] / FOLDS
    return scores - scores[:known].mean()


def _stack(evidence: Floats, verdicts: Verdicts, prior: Floats) -> tuple[Floats, Floats]:
    known = len(verdicts.discarded)
    weights, intercepts = logistic.fit(evidence[:known], verdicts, STACK_PENALTY, prior[:known])
    return prior + evidence @ weights, intercepts
