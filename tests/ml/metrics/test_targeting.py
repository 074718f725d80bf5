import itertools
import json
import random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.metrics.targeting import MEASURES, Outcome, interval, is_centred, judge, random_accuracy, score

TARGET = (100, 100, 200, 140)
ELSEWHERE = (0, 0, 20, 20)
quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)

corner, side = st.integers(0, 20), st.integers(1, 20)
box = st.builds(lambda x, y, w, h: (x, y, x + w, y + h), corner, corner, side, side)


@st.composite
def outcomes(draw):
    candidates = draw(st.lists(box, max_size=6))
    screen = draw(st.integers(0, 9))
    facets = {"kind": draw(st.sampled_from(["icon", "text"]))}
    return Outcome(draw(box), candidates[:4], candidates, str(screen), f"app{screen // 2}", facets)


def case(*ranked, screen="s", app="", **facets):
    return Outcome(TARGET, ranked, ranked, screen, app, facets)


@pytest.mark.parametrize(
    ("ranked", "passed"),
    [
        ([TARGET], set(MEASURES)),
        ([(110, 110, 130, 130)], set(MEASURES) - {"overlap_of_target"}),
        ([(0, 0, 300, 240)], set(MEASURES) - {"overlap_of_output"}),
        ([(175, 100, 275, 140)], {"overlap_of_target", "overlap_of_output"}),
        ([(176, 100, 276, 140)], set()),
        ([ELSEWHERE, ELSEWHERE, TARGET], {"top_3", "detector_recall"}),
        ([ELSEWHERE, ELSEWHERE, ELSEWHERE, TARGET], {"detector_recall"}),
        ([], set()),
    ],
)
def test_each_measure_has_its_own_rule(ranked, passed):
    assert {name for name, right in judge(case(*ranked)).items() if right} == passed


@quick
@given(st.lists(outcomes(), min_size=1, max_size=12))
def test_scores_agree_with_each_other_whatever_the_order(cases):
    values = score(cases)

    assert values["centre"] <= values["top_3"] <= values["detector_recall"]
    assert values["random"]["10"] == pytest.approx(values["detector_recall"])
    kinds = values["by"]["kind"].values()
    assert sum(part["n"] * part["centre"] for part in kinds) == pytest.approx(values["n"] * values["centre"])
    backwards = json.loads(json.dumps(score(cases[::-1]), allow_nan=False))
    for name, ends in values["intervals"].items():
        assert ends is None or 0 <= ends[0] <= values[name] <= ends[1] <= 1
        assert backwards["intervals"][name] == pytest.approx(ends)


@quick
@given(outcomes(), st.integers(1, 4))
def test_random_picks_score_the_mean_of_every_possible_draw(outcome, picks):
    draws = itertools.combinations(outcome.candidates, min(picks, len(outcome.candidates)))

    expected = fmean(any(is_centred(box, outcome.target) for box in draw) for draw in draws)

    assert random_accuracy([outcome], picks) == pytest.approx(expected)


def test_repeating_a_screens_cases_does_not_narrow_the_interval():
    right, screens = [True, False, True] * 10, list(map(str, range(30)))

    assert interval(right * 10, screens * 10) == pytest.approx(interval(right, screens))
    assert interval(right, ["one"] * 30) is None


@pytest.mark.parametrize("apps", [6, 50])
def test_the_interval_holds_the_truth_when_apps_differ(apps):
    rng, held = random.Random(0), []
    for _ in range(400):
        rates = [rng.betavariate(1.3, 0.7) for _ in range(apps)]
        cases = [
            (rng.random() < rate, app) for app, rate in enumerate(rates) for _ in range(rng.randint(1, 9))
        ]
        low, high = interval(*zip(*cases, strict=True))
        held.append(low <= 0.65 <= high)

    assert 0.92 <= fmean(held) <= 0.995


def test_intervals_are_over_screens_when_apps_are_few():
    def clustering(apps):
        values = score([case(TARGET, screen=str(n), app=f"app{n % apps}") for n in range(10)])
        return values["clustered_by"], values["clusters"]

    assert [clustering(2), clustering(5)] == [("screen", 10), ("app", 5)]


def test_subsets_are_combined_as_in_the_paper():
    cases = [case(TARGET, subset="original"), case(ELSEWHERE, subset="mosaic_positive")]

    subsets = score(cases)["by"]["subset"]

    assert {name: part["centre"] for name, part in subsets.items()} == {
        "original": 1,
        "mosaic_positive": 0,
        "original+mosaic_positive": 0.5,
    }
