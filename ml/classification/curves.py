"""The learning-curve experiment: accuracy against images a class, with a new model at each point."""

import hashlib
import json
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path
from statistics import fmean, median_low
from typing import Any

from ml.classification import registry
from ml.classification.configs import FewShotConfig, FrozenConfig
from ml.classification.examples import Example, Splits, classes_of
from ml.classification.folds import assign_folds, draw, group_of
from ml.training.progress import Progress, Report, Tracker, TrainingError
from ml.training.settings import Config
from screengloss.drafts import replacing

PAPER_SIZES = (*range(5, 50, 5), *range(50, 1801, 250))


@dataclass(frozen=True)
class Fold:
    train: list[Example]
    test: list[Example]
    unlabelled: list[Example]

    def splits(self, size: int, seed: Sequence[int]) -> Splits:
        """No validation split, whose labels would make `size` untrue. What is not drawn loses its label."""
        drawn = draw(self.train, size, seed)
        keys = {example.key for example in drawn}
        rest = [replace(example, label=None) for example in self.train if example.key not in keys]
        return Splits(drawn, [], self.test, [*rest, *self.unlabelled])


def learning_curve(
    models: Mapping[str, Config],
    examples: Sequence[Example],
    *,
    sizes: Sequence[int] = PAPER_SIZES,
    folds: int = 5,
    draws: int = 1,
    seed: int,
    folder: Path,
    cache: Path,
    report: Report,
) -> dict[str, Any]:
    """Every model meets the same draws. Finished trials stay in `folder`, so a second call resumes."""
    if folds < 2 or draws < 1 or not sizes or min(sizes) < 1:
        raise TrainingError("A learning curve needs two folds or more, a draw, and sizes of at least 1.")
    parts = make_folds(examples, folds, seed)
    reached = reachable_sizes(parts, sizes)
    trials = Trials(sorted(examples, key=lambda example: example.key), parts, seed, folder, cache, report)
    plan = list(product(models, reached, range(folds), range(draws)))
    accuracies = {}
    for done, (name, size, fold, number) in enumerate(plan):
        message = f"{name} at {size} a class, fold {fold + 1} of {folds}"
        trials.stage = (done / len(plan), 1 / len(plan), message)
        accuracies[name, size, fold, number] = trials.accuracy(name, models[name], size, fold, number)
    points = []
    for name, size in product(models, reached):
        means = [fmean(accuracies[name, size, fold, n] for n in range(draws)) for fold in range(folds)]
        band = {"mean": fmean(means), "low": min(means), "high": max(means)}
        points.append({"model": name, "size": size, **band, "folds": means})
    return {
        "classes": classes_of(examples),
        "folds": folds,
        "draws": draws,
        "sizes": reached,
        "points": points,
    }


def make_folds(examples: Sequence[Example], count: int, seed: int) -> list[Fold]:
    labelled = [example for example in examples if example.label is not None]
    assigned = assign_folds(labelled, count, seed)
    parts = []
    for fold in range(count):
        train = [example for example, place in zip(labelled, assigned, strict=True) if place != fold]
        test = [example for example, place in zip(labelled, assigned, strict=True) if place == fold]
        if not test or len(classes_of(train)) < 2:
            raise TrainingError(
                f"{count} folds need labelled images of two classes or more, from at least {count} groups."
            )
        tested = {group_of(example) for example in test}
        parts.append(
            Fold(train, test, [e for e in examples if e.label is None and group_of(e) not in tested])
        )
    return parts


def reachable_sizes(parts: Sequence[Fold], sizes: Sequence[int]) -> list[int]:
    """The curve ends where over half of the classes have run out. Rarer ones give what they have."""
    most = min(median_low(Counter(example.label for example in part.train).values()) for part in parts)
    return sorted({min(size, most) for size in sizes})


class Trials:
    def __init__(
        self, examples: list[Example], folds: list[Fold], seed: int, folder: Path, cache: Path, report: Report
    ) -> None:
        self.stage = (0.0, 0.0, "")  # the running trial's start and share of the whole, and its name
        self._examples, self._folds, self._seed = examples, folds, seed
        self._folder, self._cache = folder, cache
        self._tracker = Tracker(report, device="")
        self._tracker.begin("Starting", until=1.0)
        self._data = _digest(
            [len(folds), seed, [(e.key, e.label, e.image_hash, e.group, e.box) for e in examples]]
        )
        self._encoded: set[str] = set()

    def accuracy(self, name: str, config: Config, size: int, fold: int, number: int) -> float:
        trial = self._folder / _digest([self._data, name, asdict(config), size, fold, number])
        result = trial.with_suffix(".json")
        if not result.exists():
            splits = self._folds[fold].splits(size, (self._seed, fold, number))
            accuracy = self._run(name, config, splits, self._seed + fold + number * len(self._folds), trial)
            with replacing(result) as path:
                path.write_text(json.dumps(accuracy), encoding="utf-8")
        shutil.rmtree(trial, ignore_errors=True)
        return float(json.loads(result.read_text(encoding="utf-8")))

    def _run(self, name: str, config: Config, splits: Splits, seed: int, folder: Path) -> float:
        model = registry.train(
            name, config, splits, seed=seed, folder=folder, cache=self._cache, report=self._relay
        )
        if isinstance(config, FewShotConfig | FrozenConfig) and name not in self._encoded:
            # The one pass over the images, after which no trial has to load the encoder.
            model.predict([example for example in self._examples if example.label is not None], self._relay)
            self._encoded.add(name)
        chosen = model.predict(splits.test, self._relay).argmax(1)
        return fmean(
            model.classes[i] == example.label for i, example in zip(chosen, splits.test, strict=True)
        )

    def _relay(self, progress: Progress) -> None:
        start, share, name = self.stage
        self._tracker.update(start + share * progress.fraction, f"{name}: {progress.message}")


def _digest(values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:24]
