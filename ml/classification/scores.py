"""How good a classifier's probabilities are. Needs numpy only."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ml.metrics.shares import wilson_interval

CALIBRATION_BINS = 10
LEAST_PROBABILITY = 1e-12


def score(truth: Sequence[str], probabilities: np.ndarray, classes: Sequence[str]) -> dict[str, Any]:
    """Scores as plain JSON. A true label that the model does not know is a mistake, and joins `classes`."""
    if not len(truth):
        raise ValueError("There is nothing to score.")
    names = [*classes, *sorted(set(truth) - set(classes))]
    given = np.pad(np.asarray(probabilities, dtype=float), ((0, 0), (0, len(names) - len(classes))))
    position = {name: index for index, name in enumerate(names)}
    true, chosen = np.array([position[label] for label in truth]), given.argmax(1)
    confusion = np.zeros((len(names), len(names)), dtype=int)
    np.add.at(confusion, (true, chosen), 1)
    right, support, predicted = confusion.diagonal(), confusion.sum(1), confusion.sum(0)
    f1 = 2 * right / np.maximum(support + predicted, 1)
    low, high = wilson_interval(int(right.sum()), len(true))
    bins = _reliability(given.max(1), chosen == true)
    return {
        "n": len(true),
        "accuracy": float(right.sum() / len(true)),
        "accuracy_low": low,
        "accuracy_high": high,
        "macro_f1": float(f1[support + predicted > 0].mean()),
        "calibration_error": sum(b["n"] * abs(b["accuracy"] - b["confidence"]) for b in bins) / len(true),
        "log_loss": float(-np.log(given[np.arange(len(true)), true].clip(LEAST_PROBABILITY)).mean()),
        "reliability": bins,
        "classes": names,
        "confusion": confusion.tolist(),  # a row for each true class
        "per_class": [
            {
                "label": name,
                "n": int(support[index]),
                "precision": float(right[index] / predicted[index]) if predicted[index] else None,
                "recall": float(right[index] / support[index]) if support[index] else None,
                "f1": float(f1[index]) if support[index] + predicted[index] else None,
            }
            for index, name in enumerate(names)
        ],
    }


def _reliability(confidence: np.ndarray, right: np.ndarray) -> list[dict[str, float]]:
    places = np.minimum((confidence * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    members = (places == place for place in np.unique(places))
    return [
        {"n": int(m.sum()), "confidence": float(confidence[m].mean()), "accuracy": float(right[m].mean())}
        for m in members
    ]
