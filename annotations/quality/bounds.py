"""How much a random sample says about the work that nobody read."""

import math
from bisect import bisect_left


def error_bound(population: int, sampled: int, errors: int, confidence: float = 0.95) -> float:
    """The exact one-sided upper bound on the error rate of the ``population - sampled`` unread items.

    It holds for one uniform sample whose size was fixed beforehand. Drawing again until the bound
    looks good lowers the real confidence. With nothing left unread the bound is 0.
    """
    if not 0 <= errors <= sampled <= population:
        raise ValueError("The counts must satisfy 0 <= errors <= sampled <= population.")
    _check_confidence(confidence)
    unread = population - sampled
    if unread == 0:
        return 0.0
    first_ruled_out = bisect_left(
        range(unread + 1),
        True,
        lo=1,
        key=lambda hidden: _ruled_out(population, sampled, errors, hidden, confidence),
    )
    return (first_ruled_out - 1) / unread


def sample_size(
    population: int, target: float = 0.02, expected_rate: float = 0.005, confidence: float = 0.95
) -> int:
    """The smallest sample whose bound meets ``target`` if it holds errors at ``expected_rate``.

    The expected number of errors is rounded up, so any rate above 0 leaves room for one. The result
    is ``population`` when no sample will do, which means reading everything.
    """
    if population < 0:
        raise ValueError("The population cannot be negative.")
    if not (0 <= target <= 1 and 0 <= expected_rate <= 1):
        raise ValueError("The target and the expected rate must be between 0 and 1.")
    _check_confidence(confidence)
    if expected_rate >= target > 0:
        return population
    # The bound is not monotonic in the sample size, as errors come in whole numbers: no bisection.
    for sampled in range(1, population):
        errors = math.ceil(expected_rate * sampled - 1e-9)
        too_many = math.floor(target * (population - sampled) + 1e-9) + 1
        if _ruled_out(population, sampled, errors, too_many, confidence):
            return sampled
    return population


def _check_confidence(confidence: float) -> None:
    if not 0.5 < confidence < 1:
        raise ValueError("The confidence must be above 0.5 and below 1.")


def _ruled_out(population: int, sampled: int, errors: int, hidden: int, confidence: float) -> bool:
    """Whether a sample this clean would be too unlikely with ``hidden`` errors among the unread."""
    if hidden > population - sampled:
        return True
    faulty = errors + hidden
    sound = population - faulty
    # The slack keeps rounding from deciding an exact tie, such as 1/20 against 1 - 0.95.
    limit = (1 - confidence) * (1 + 1e-9)
    if errors > sampled * faulty / population + 1:
        return False  # Past the median; starting the sum out here could underflow.
    term = math.exp(
        _log_choose(faulty, errors) + _log_choose(sound, sampled - errors) - _log_choose(population, sampled)
    )
    tail = term
    for found in range(errors, max(0, sampled - sound), -1):
        term *= found * (sound - sampled + found) / ((faulty - found + 1) * (sampled - found + 1))
        tail += term
        if tail > limit or term <= tail * 1e-16:
            break
    return tail <= limit


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
