import json

import numpy as np
import pytest

from ml.classification.scores import score
from ml.metrics.shares import wilson_interval

CLASSES = ["a", "b", "c", "d"]


@pytest.mark.parametrize("seed", range(5))
def test_scores_agree_with_scikit_learn(seed):
    metrics = pytest.importorskip("sklearn.metrics")
    random = np.random.default_rng(seed)
    probabilities = random.dirichlet([0.5] * 4, size := 3 + 20 * seed)
    truth = random.choice(CLASSES, size).tolist()
    chosen = [CLASSES[index] for index in probabilities.argmax(1)]

    scores = json.loads(json.dumps(score(truth, probabilities, CLASSES), allow_nan=False))

    assert scores["accuracy"] == pytest.approx(metrics.accuracy_score(truth, chosen))
    assert scores["macro_f1"] == pytest.approx(metrics.f1_score(truth, chosen, average="macro"))
    assert scores["log_loss"] == pytest.approx(metrics.log_loss(truth, probabilities, labels=CLASSES))
    assert scores["confusion"] == metrics.confusion_matrix(truth, chosen, labels=CLASSES).tolist()


@pytest.mark.parametrize(("right", "count"), [(0, 5), (10, 10), (81, 263)])
def test_the_interval_agrees_with_statsmodels(right, count):
    proportion = pytest.importorskip("statsmodels.stats.proportion")

    expected = proportion.proportion_confint(right, count, method="wilson")
    assert wilson_interval(right, count) == pytest.approx(expected, abs=1e-6)


def test_calibration_error_is_the_gap_between_confidence_and_accuracy():
    truth = ["a"] * 3 + ["b"]

    assert score(truth, np.array([[0.75, 0.25]] * 4), ["a", "b"])["calibration_error"] == 0
    assert score(truth, np.array([[1.0, 0.0]] * 4), ["a", "b"])["calibration_error"] == 0.25


def test_a_class_that_the_model_never_met_counts_as_mistakes():
    scores = score(["a", "new"], np.array([[0.9, 0.1]] * 2), ["a", "b"])

    assert (scores["accuracy"], scores["classes"]) == (0.5, ["a", "b", "new"])
    assert [row["recall"] for row in scores["per_class"]] == [1, None, 0]
