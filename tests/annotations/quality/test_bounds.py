import math
import random

import pytest
from scipy.stats import beta, hypergeom

from annotations.quality.bounds import error_bound, low_risk_count, sample_size


def random_audits(count, largest):
    rng = random.Random(0)
    for _ in range(count):
        population = rng.randint(2, largest)
        sampled = rng.randint(0, population - 1)
        errors = rng.randint(0, rng.choice([sampled, min(sampled, 3)]))
        yield population, sampled, errors, rng.choice([0.8, 0.95, 0.999])


def test_the_bound_is_the_most_errors_that_scipy_cannot_rule_out():
    for population, sampled, errors, confidence in random_audits(300, 3000):
        unread = population - sampled
        hidden = round(error_bound(population, sampled, errors, confidence) * unread)

        limit = (1 - confidence) * (1 + 1e-9)
        assert hypergeom.cdf(errors, population, errors + hidden, sampled) > limit
        assert hidden == unread or hypergeom.cdf(errors, population, errors + hidden + 1, sampled) <= limit


@pytest.mark.parametrize("errors", [0, 1, 7, 150])
def test_a_huge_population_gives_the_clopper_pearson_bound(errors):
    expected = beta.ppf(0.95, errors + 1, 300 - errors)

    assert error_bound(10_000_000, 300, errors) == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("faulty", [0, 1, 5, 12, 40, 250])
def test_the_true_rate_exceeds_the_bound_in_at_most_one_sample_of_twenty(faulty):
    missed = sum(
        hypergeom.pmf(errors, 500, faulty, 120)
        for errors in range(min(faulty, 120) + 1)
        if (faulty - errors) / 380 > error_bound(500, 120, errors)
    )

    assert missed <= 0.05


def test_another_error_never_lowers_the_bound():
    for population, sampled, errors, confidence in random_audits(200, 500):
        if errors < sampled:
            worse = error_bound(population, sampled, errors + 1, confidence)
            assert worse >= error_bound(population, sampled, errors, confidence)


def test_reading_nothing_proves_nothing_and_reading_everything_leaves_no_doubt():
    assert error_bound(100, 0, 0) == 1
    assert error_bound(100, 100, 30) == 0
    assert error_bound(0, 0, 0) == 0


@pytest.mark.parametrize("population", [0, 1, 50, 400, 2000, 100_000])
@pytest.mark.parametrize(("target", "rate"), [(0.02, 0), (0.02, 0.005), (0.1, 0.05)])
def test_the_sample_is_the_smallest_that_meets_the_target(population, target, rate):
    def meets(sampled):
        return error_bound(population, sampled, math.ceil(round(rate * sampled, 6))) <= target

    size = sample_size(population, target, rate)

    assert meets(size)
    assert not any(map(meets, range(size)))


def test_everything_is_read_when_more_errors_are_expected_than_allowed():
    assert sample_size(5000, target=0.02, expected_rate=0.02) == 5000


def test_a_strict_target_still_allows_an_audit():
    assert sample_size(100_000, target=0.004) < 2000


def test_the_pool_takes_the_safe_work_and_stops_before_the_risky():
    assert low_risk_count([0.5] * 1000 + [0.001] * 1000, 0.02) == 1000


def test_the_pool_is_everything_when_all_is_safe():
    assert low_risk_count([0.0] * 1234, 0.02) == 1234


@pytest.mark.parametrize("risks", [[], [0.001] * 30, [0.2] * 5000, [1.0] * 5000])
def test_there_is_no_pool_when_an_audit_would_spare_nothing(risks):
    assert low_risk_count(risks, 0.02) == 0


def test_the_pool_ignores_order_and_grows_with_the_target():
    rng = random.Random(0)
    risks = [rng.betavariate(0.5, 6) for _ in range(3000)]

    assert low_risk_count(risks, 0.02) == low_risk_count(sorted(risks), 0.02)
    assert 0 < low_risk_count(risks, 0.02) < low_risk_count(risks, 0.1)


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (error_bound, (10, 11, 0)),
        (error_bound, (10, 5, 6)),
        (error_bound, (10, 5, -1)),
        (error_bound, (10, 5, 0, 1)),
        (sample_size, (-1,)),
        (sample_size, (10, 2)),
        (sample_size, (10, 0.02, 0.005, 95)),
        (low_risk_count, ([math.nan], 0.02)),
        (low_risk_count, ([0.1], 2)),
    ],
)
def test_impossible_numbers_are_refused(function, arguments):
    with pytest.raises(ValueError, match=r"must|cannot"):
        function(*arguments)
