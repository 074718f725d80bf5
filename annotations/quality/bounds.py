"""How much a random sample says about the work that nobody read."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

CONFIDENCE = 0.95
POOL_SIZES_TRIED = 50
SMALLEST_SAVING = 10  # items; fewer are quicker to read than to audit
# A new batch is often half or twice as faulty as its risks say.
RISK_SCALES = (0.5, 1, 2)


def error_bound(population: int, sampled: int, errors: int, confidence: float = CONFIDENCE) -> float:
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
    population: int, target: float = 0.02, expected_rate: float | None = None, confidence: float = CONFIDENCE
) -> int:
    """The smallest sample whose bound meets ``target`` if it holds errors at ``expected_rate``.

    The rate defaults to a quarter of the target. The expected number of errors is rounded up, so any
    rate above 0 leaves room for one. The result is ``population`` when no sample will do, which means
    reading everything.
    """
    if expected_rate is None:
        expected_rate = target / 4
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
        if _ruled_out(population, sampled, errors, _too_many(population - sampled, target), confidence):
            return sampled
    return population


def low_risk_count(risks: Sequence[float], target: float) -> int:
    """How many of the lowest-risk items to audit, or 0 if no audit is likely to be worth it.

    A larger pool spares more if its sample passes, but passes less often; this is the size with the
    best expected saving. Wrong risks can waste an audit. They cannot weaken its bound.
    """
    if not 0 <= target <= 1:
        raise ValueError("The target must be between 0 and 1.")
    if not all(0 <= risk <= 1 for risk in risks):
        raise ValueError("Every risk must be between 0 and 1.")
    totals = list(accumulate(sorted(risks)))
    sizes = {len(risks) * step // POOL_SIZES_TRIED for step in range(1, POOL_SIZES_TRIED + 1)} - {0}
    savings = ((_expected_saving(size, totals[size - 1] / size, target), size) for size in sizes)
    saving, size = max(savings, default=(0, 0))
    return size if saving >= SMALLEST_SAVING else 0


def _expected_saving(pool: int, rate: float, target: float) -> float:
    sampled = sample_size(pool, target)
    if sampled == pool:
        return 0.0
    too_many = _too_many(pool - sampled, target)
    chance = 0.0
    for errors in range(sampled + 1):
        if not _ruled_out(pool, sampled, errors, too_many, CONFIDENCE):
            break
        chance += sum(_binomial(sampled, errors, min(rate * scale, 1)) for scale in RISK_SCALES)
    return (pool - sampled) * chance / len(RISK_SCALES)


def _binomial(trials: int, successes: int, rate: float) -> float:
    return math.comb(trials, successes) * rate**successes * (1 - rate) ** (trials - successes)


def _too_many(unread: int, target: float) -> int:
    """The fewest errors among the unread items that would miss the target."""
    return math.floor(target * unread + 1e-9) + 1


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
