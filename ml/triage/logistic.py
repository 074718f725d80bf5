"""Logistic regression with an intercept for each round of work.

Authors are stricter in one round than in another, and sometimes accept a whole batch unread. The
round's own intercept absorbs that, so the weights learn only what set work apart within a round.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.sparse import csr_array
from scipy.special import expit

from ml.triage.arrays import Floats, Integers

ROUND_PENALTY = 0.25
STEPS = 60


@dataclass(frozen=True)
class Verdicts:
    """One entry for each vetted row."""

    discarded: Floats
    weights: Floats
    rounds: Integers


def fit(
    features: Floats | csr_array, verdicts: Verdicts, penalty: float, offset: Floats, steps: int = STEPS
) -> tuple[Floats, Floats]:
    """The weights, and the intercept of each round. ``offset`` is a prior guess at the log-odds."""
    width = features.shape[1]
    rounds = int(verdicts.rounds.max()) + 1
    discarded, weights = verdicts.discarded, verdicts.weights
    # Each parameter is scaled to a curvature near 1, which lets the solver finish in a few steps.
    round_scale = (0.1 * np.bincount(verdicts.rounds, weights) + ROUND_PENALTY) ** -0.5
    scale = penalty**-0.5
    rate = (weights @ discarded + 0.5) / (weights.sum() + 1)
    base = np.log(rate / (1 - rate)) - weights @ offset / weights.sum()

    def loss(parameters: Floats) -> tuple[float, Floats]:
        own, shifts = parameters[:width], parameters[width:] * round_scale
        odds = features @ (own * scale).astype(features.dtype) + offset + base + shifts[verdicts.rounds]
        errors = weights * (expit(odds) - discarded)
        value = weights @ (np.logaddexp(0, odds) - discarded * odds)
        slopes = (
            scale * (features.T @ errors.astype(features.dtype)) + own,
            round_scale * (np.bincount(verdicts.rounds, errors) + ROUND_PENALTY * shifts),
        )
        return value + (own @ own + ROUND_PENALTY * shifts @ shifts) / 2, np.concatenate(slopes)

    options = {"maxiter": steps, "maxcor": 5, "ftol": 1e-6}
    found = minimize(loss, np.zeros(width + rounds), jac=True, method="L-BFGS-B", options=options).x
    return found[:width] * scale, base + found[width:] * round_scale


def level(odds: Floats, discarded: Floats) -> float:
    """What to add to the log-odds so that they expect as many discards as there were; 0 without rows."""

    def surplus(shift: float) -> float:
        # The last term is a prior, which keeps the shift finite when all verdicts agree.
        return expit(odds + shift).sum() - discarded.sum() + shift

    return brentq(surplus, -len(odds) - 1, len(odds) + 1)
