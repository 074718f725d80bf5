import random

import pytest

from annotations.quality import bounds
from benchmarks import triage


def test_auc_and_recall_give_ties_their_share():
    truth = [True, False, True, False, False] * 2

    assert triage.auc([0.5] * 10, truth) == 0.5
    assert triage.recall([0.5] * 10, truth) == pytest.approx(0.2)
    assert triage.auc([0.9, 0.5, 0.4, 0.1, 0.2] * 2, truth) == pytest.approx(5 / 6)
    assert triage.recall([0.9, 0.5, 0.4, 0.1, 0.2] * 2, truth) == 0.5


def test_the_audit_figures_match_audits_really_drawn():
    rng = random.Random(0)
    truth = [index % 125 == 0 for index in range(1000)]
    size = bounds.sample_size(1000)
    found = [sum(rng.sample(truth, size)) for _ in range(2000)]
    passed = [errors for errors in found if bounds.error_bound(1000, size, errors) <= 0.02]

    figures = triage.audit([0.0] * 1000, truth)

    assert figures["saved"] == pytest.approx(len(passed) * (1000 - size) / 2000, rel=0.05)
    assert figures["missed"] == pytest.approx(sum(8 - errors for errors in passed) / 2000, rel=0.05)


def test_wrong_risks_waste_the_audit_but_let_nothing_through():
    figures = triage.audit([0.0] * 1000, [index % 5 == 0 for index in range(1000)])

    assert figures["pool"] == 1000
    assert figures["saved"] < 1e-6
