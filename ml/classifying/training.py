"""A classification run: train, label the held-out images, and score."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from annotations.labels.images import dataset_images, unlabelled_images
from annotations.models import Dataset, Scheme, Split
from ml.classification import registry
from ml.classification.configs import FewShotConfig
from ml.classification.examples import Classifier, Example, Splits
from ml.classification.scores import score
from ml.classifying.examples import as_examples
from ml.classifying.gallery import MAPPED_MISTAKES, MAPPED_RIGHT, in_gallery_order
from ml.heat import heat_map
from ml.jobs.results import HELD_OUT, save_scores
from ml.jobs.scoring import cache_folder
from ml.models import ClassScore, Run
from ml.training.manifest import is_finished
from ml.training.progress import Progress, Report
from screengloss.jobs.running import Attempt

FEW_IMAGES = 20  # in the median class. Up to here, a test image is too valuable to leave unlearned


def train_classifier(attempt: Attempt, run: Run, report: Report, start: float) -> dict[str, Any]:
    """`report` hears of the training, which fills the progress bar up to `start`."""
    config = registry.make_config(run.model, run.config)
    train, val, test = (as_examples(dataset_images(run.dataset, split)) for split in ("train", *HELD_OUT))
    few_shot = isinstance(config, FewShotConfig)
    if few_shot:  # it learns from the validation images, so scores on them would mean nothing
        train, val = [*train, *val], []
    refitted = few_shot and bool(test) and _is_scarce(run.dataset)
    unlabelled = as_examples(unlabelled_images(run.dataset))

    def fitted(taught: list[Example], folder: Path, report: Report) -> Classifier:
        if is_finished(folder):
            # Stopped near its end. `train` would refuse if the unlabelled images have changed since.
            return registry.load(folder, cache=cache_folder())
        splits = Splits(taught, val, unlabelled=unlabelled)
        return registry.train(
            run.model, config, splits, seed=run.seed, folder=folder, cache=cache_folder(), report=report
        )

    def scoring(progress: Progress) -> None:
        attempt.report(start, progress.message)

    with TemporaryDirectory() as scratch:
        classifier = fitted(train, Path(scratch) if refitted else run.folder, report)
    majority = Counter(sorted(str(example.label) for example in train)).most_common(1)[0][0]
    scores = [
        _score(run, split, classifier.classes, examples, classifier.predict(examples, scoring), majority)
        for split, examples in zip(HELD_OUT, (val, test), strict=True)
        if examples
    ]
    if refitted:
        fitted([*train, *test], run.folder, scoring)
    if scores:
        scores[-1].maps = _maps(attempt, classifier, test or val, scores[-1], start)
    return save_scores(attempt, ClassScore, scores) | {"refitted": refitted}


def _is_scarce(dataset: Dataset) -> bool:
    """A test split that the researcher gave is never learned from."""
    sizes = (sum(entry[split] for split in Split.values) for entry in dataset.classes)
    return dataset.scheme != Scheme.IMPORTED and median(sizes) <= FEW_IMAGES


def _score(
    run: Run, split: str, classes: list[str], examples: Sequence[Example], given: np.ndarray, majority: str
) -> ClassScore:
    truth = [str(example.label) for example in examples]
    always = score(truth, np.ones((len(truth), 1)), [majority])
    return ClassScore(
        run=run,
        split=split,
        values=score(truth, given, classes),
        majority={"label": majority, "accuracy": always["accuracy"], "macro_f1": always["macro_f1"]},
        answers={
            example.key: [classes[row.argmax()], round(float(row.max()), 4)]
            for example, row in zip(examples, given, strict=True)
        },
    )


def _maps(
    attempt: Attempt, classifier: Classifier, examples: Sequence[Example], scored: ClassScore, start: float
) -> dict[str, str]:
    wrong, right = in_gallery_order(examples, scored.answers)
    chosen = [*wrong[:MAPPED_MISTAKES], *right[:MAPPED_RIGHT]]
    maps = {}
    for done, example in enumerate(chosen):
        attempt.report(start + (0.99 - start) * done / len(chosen), "Drawing activation maps")
        maps[example.key] = heat_map(classifier.activation_map(example, scored.answers[example.key][0]))
    return maps
