"""The risk that each waiting submission will be discarded."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from annotations.quality.flags import Flag, Submission, all_flags, in_time_order
from ml.triage import logistic, measures, model, workers

FEWEST_VERDICTS = 5  # of each kind, before anything is learned
HALF_TRUST = 10  # verdicts of the rarer kind at which the model counts as much as the flags
UNFLAGGED_ODDS = -2.5


@dataclass(frozen=True)
class Ranking:
    """A risk from 0 to 1 and the flags of each waiting submission, in the order given."""

    risks: list[float]
    flags: list[list[Flag]]
    learned: bool


def rank(vetted: Sequence[Submission], discarded: Sequence[bool], waiting: Sequence[Submission]) -> Ranking:
    """Learns from the verdicts on ``vetted``, or uses flags alone when there are too few of either kind."""
    if len(vetted) != len(discarded):
        raise ValueError("There must be one verdict for each vetted submission.")
    discards = sum(map(bool, discarded))
    rarer = min(discards, len(vetted) - discards)
    learned = rarer >= FEWEST_VERDICTS
    if not waiting:
        return Ranking([], [], learned)

    # A fixed order, down to the verdicts of equal rows, keeps the caller's order out of every sum.
    by_verdict = sorted(range(len(vetted)), key=lambda index: bool(discarded[index]))
    past = [by_verdict[index] for index in in_time_order([vetted[index] for index in by_verdict])]
    queue = in_time_order(waiting)
    submissions = [*(vetted[index] for index in past), *(waiting[index] for index in queue)]
    known = len(past)

    flags = all_flags(submissions)
    strengths = measures.flag_strengths(flags)
    flag_odds = (strengths * list(measures.FLAG_ODDS.values())).sum(axis=1)
    pooled = workers.pool(flag_odds, workers.number_workers(submissions))
    verdicts = np.array([bool(discarded[index]) for index in past], dtype=float)
    odds = UNFLAGGED_ODDS + flag_odds / 2 + pooled
    if learned:
        trust = rarer / (rarer + HALF_TRUST)
        modelled = UNFLAGGED_ODDS + model.log_odds(submissions, strengths, flag_odds, verdicts)
        odds += trust * (modelled - odds)
    # This leaves the order alone, but lets a project that discards almost nothing see low risks.
    risks = expit(odds[known:] + logistic.level(odds[:known], verdicts))

    places = np.argsort(queue)
    return Ranking(risks[places].tolist(), [flags[known + place] for place in places], learned)
