"""Scoring prediction sets against a dataset's held-out screens."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction

from annotations.models import Dataset, Prediction, PredictionSet
from ml.captioning import registry
from ml.captioning.examples import Captioner, Example
from ml.jobs.examples import examples, examples_for
from ml.jobs.results import HELD_OUT, by_split
from ml.metrics.captions import score_beams, tally_captions
from ml.metrics.constant import best_single_caption
from ml.metrics.resampling import compare, intervals
from ml.models import Run, Score
from ml.training.progress import Progress, Report, TrainingError
from screengloss.errors import Refused
from screengloss.jobs.running import Attempt
from screengloss.rows import insert_rows
from screengloss.values import digest

MOST_SHUFFLED = 200  # test screens that are predicted a second time

HeldOut = Mapping[str, list[Example]]
Beams = Mapping[str, Sequence[str]]


def cache_folder() -> Path:
    return settings.HOME / "cache"


def run_scoring(
    attempt: Attempt, dataset: int, run: int = 0, predictions: int = 0, level: str = ""
) -> dict[str, Any]:
    target = Dataset.objects.get(pk=dataset)
    if run:
        result = _score_run(attempt, Run.objects.get(pk=run), target)
    else:
        imported = PredictionSet.objects.get(pk=predictions)
        said = {str(screen): beams for screen, beams in imported.predictions.values_list("screen", "beams")}
        held_out = {split: [e for e in examples(target, split, level) if e.key in said] for split in HELD_OUT}
        result = _save(_scores(target, level, held_out, said), imported)
    if not any(result.values()):
        raise Refused(
            f"“{target}” has no validation or test screen with a prediction that was not trained on."
        )
    return {"dataset": dataset, **result}


def predict_and_score(
    attempt: Attempt, run: Run, captioner: Captioner, dataset: Dataset, held_out: HeldOut, start: float
) -> dict[str, Any]:
    screens = [example for split in held_out.values() for example in split]
    misled = _with_other_images(held_out["test"]) if "image_hash" in registry.MODELS[run.model].reads else []
    middle = start + (0.98 - start) * len(screens) / max(1, len(screens) + len(misled))
    beams = _predict(captioner, screens, _reporting(attempt, start, middle))
    scores = _scores(dataset, run.level, held_out, beams)
    if misled:
        tested = next(score for score in scores if score.split == "test")
        tested.shuffled = _fall(misled, beams, _predict(captioner, misled, _reporting(attempt, middle, 0.98)))
    with transaction.atomic():
        attempt.report(0.99, "Saving", always=True)
        # A worker may have died between this commit and the job's.
        if earlier := run.scores.filter(dataset=dataset):
            return by_split(earlier)
        if not scores:
            return by_split([])
        made = run.project.prediction_sets.create(
            name=str(run) if dataset == run.dataset else f"{run} on {dataset}"
        )
        rows = ((int(key), captions) for key, captions in beams.items())
        insert_rows(Prediction, ("screen_id", "beams"), rows, prediction_set_id=made.pk)
        if dataset == run.dataset:
            Run.objects.filter(pk=run.pk).update(predictions=made)
        return _save(scores, made, run)


def _reporting(attempt: Attempt, start: float, end: float) -> Report:
    def report(progress: Progress) -> None:
        attempt.report(start + (end - start) * progress.fraction, progress.message)

    return report


def _predict(captioner: Captioner, screens: list[Example], report: Report) -> Beams:
    said = captioner.predict(screens, report) if screens else []
    return dict(zip((example.key for example in screens), said, strict=True))


def _with_other_images(screens: list[Example]) -> list[Example]:
    """A sample of the screens, each with the image of another and all else its own."""
    by_image = list({e.image_hash: e for e in screens if e.image_hash}.values())
    sample = random.Random(0).sample(by_image, min(len(by_image), MOST_SHUFFLED))
    return [
        replace(own, image_hash=other.image_hash, open_image=other.open_image)
        for own, other in zip(sample, sample[1:] + sample[:1], strict=True)
        if own is not other
    ]


def _fall(screens: list[Example], own: Beams, misled: Beams) -> dict[str, Any]:
    references = {example.key: example.captions for example in screens}
    before, after = (
        tally_captions({key: said[key][0] for key in references}, references) for said in (own, misled)
    )
    fall = compare(before, after)["cider_d"]
    return {"screens": len(screens), "own": fall.first, "shuffled": fall.second, "p": fall.p}


def _score_run(attempt: Attempt, run: Run, dataset: Dataset) -> dict[str, Any]:
    """Screens that taught the run, or chose its weights, cannot test it."""
    entry = registry.MODELS[run.model]
    taught, chose = (_keys(run.dataset, split) for split in ("train", "val"))
    held_out = {
        split: [e for e in examples_for(entry, dataset, split, run.level) if e.key not in seen]
        for split, seen in (("val", taught), ("test", taught | chose))
    }
    try:
        return predict_and_score(
            attempt, run, registry.load(run.folder, cache=cache_folder()), dataset, held_out, 0
        )
    except TrainingError as error:
        raise Refused(str(error)) from None


def _keys(dataset: Dataset, split: str) -> set[str]:
    """Also of the screens whose captions were erased since."""
    return set(map(str, dataset.entries.filter(split=split).values_list("description__screen", flat=True)))


def _scores(dataset: Dataset, level: str, held_out: HeldOut, said: Beams) -> list[Score]:
    # Sorted as the `constant` model sorts them, so that a tie is settled in the same way.
    training = [sorted(e.captions) for e in sorted(examples(dataset, "train", level), key=lambda e: e.key)]
    constant = best_single_caption(training) if training else ""
    scores = []
    for split, screens in held_out.items():
        if references := {example.key: example.captions for example in screens}:
            values, rows = score_beams({key: said[key] for key in references}, references)
            scores.append(
                Score(
                    dataset=dataset,
                    level=level,
                    split=split,
                    screens=len(references),
                    screens_digest=digest(sorted(references)),
                    values=values,
                    intervals=intervals(rows),
                    constant_caption=constant,
                    constant_values=score_beams(dict.fromkeys(references, (constant,)), references)[0]
                    if constant
                    else {},
                )
            )
    return scores


def _save(scores: list[Score], predictions: PredictionSet, run: Run | None = None) -> dict[str, Any]:
    for score in scores:
        score.predictions, score.run = predictions, run
    Score.objects.bulk_create(scores, ignore_conflicts=True)
    return by_split(scores)
