import random
from datetime import UTC, datetime

import pytest

from annotations.quality import bounds
from annotations.quality.flags import Submission
from benchmarks import triage
from tests.shared_data import shared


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


def test_a_batch_is_trained_only_on_rows_submitted_before_its_first():
    def row(batch, day):
        work = Submission("worker", "screen", datetime(2018, 3, day, tzinfo=UTC), 60, "A list of songs.", ())
        return triage.Row(f"{batch}{day}", batch, work, discarded=False)

    past, queue = triage.split([row("a", 1), row("a", 5), row("a", 6), row("b", 7), row("b", 5)], "b")

    assert [each.assignment for each in past] == ["a1"]
    assert [each.assignment for each in queue] == ["b7", "b5"]


def test_the_clarity_rows_load_with_their_verdicts():
    rows = triage.load(shared("clarity/batches"))
    later = triage.with_later_rejections(rows, shared("clarity/later-rejections.csv"))

    assert len(rows) == 13_731
    assert sum(row.discarded for row in rows) == 1454
    assert sum(row.discarded for row in later) == 1454 + 568
