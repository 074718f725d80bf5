"""The learning-curve experiment: how accuracy grows with the labelled images of each class."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.http import FileResponse

from annotations.labels.images import dataset_images, unlabelled_images
from annotations.models import Dataset
from ml.classification import registry
from ml.classification.chart import draw_curve
from ml.classification.curves import PAPER_SIZES, learning_curve
from ml.classifying.examples import as_examples
from ml.inference.handlers import explaining_failures
from ml.jobs.runs import check_seed, checked_settings, label_dataset, shared_out
from ml.jobs.scoring import cache_folder
from ml.jobs.waiting import await_encoders
from ml.models import LearningCurve
from ml.training.progress import Progress
from screengloss.errors import Refused
from screengloss.jobs.control import create_job
from screengloss.jobs.running import Attempt
from screengloss.models import Job, Project
from screengloss.spreadsheets import as_csv
from screengloss.storage import store

FROZEN_MODELS = ("classifier", "vgg16-frozen")  # their whole curve costs about one pass over the images
FOLDS = 5
FILE_KINDS = ("svg", "csv")
MOST_SIZES, LARGEST_SIZE, MOST_DRAWS = 50, 100_000, 100


def start_curve(
    project: Project,
    *,
    models: Sequence[str] = FROZEN_MODELS,
    dataset: Dataset | None = None,
    labels: str = "",
    sizes: Sequence[int] = PAPER_SIZES,
    draws: int = 1,
    config: Mapping[str, object] | None = None,
    seed: int = 0,
    by: User | None = None,
    here: bool = False,
) -> LearningCurve:
    """A setting in `config` goes to each model that has it, or as MODEL.NAME to that model alone."""
    with explaining_failures():
        entries = [registry.MODELS.entry(name) for name in dict.fromkeys(models)]
    if not entries:
        raise Refused("Choose at least one model.")
    changes = shared_out(config or {}, entries)
    configs = [[entry.name, checked_settings(entry.name, changes[entry.name])] for entry in entries]
    if not (0 < len(sizes) <= MOST_SIZES and all(0 < size <= LARGEST_SIZE for size in sizes)):
        raise Refused(f"Give 1 to {MOST_SIZES} sizes, each from 1 to {LARGEST_SIZE:,} images a class.")
    if not 1 <= draws <= MOST_DRAWS:
        raise Refused(f"Draws must be from 1 to {MOST_DRAWS}.")
    check_seed(seed)
    dataset = label_dataset(project, dataset, labels, by)
    with transaction.atomic():
        return project.learning_curves.create(
            job=create_job("curve", project, by=by, here=here),
            dataset=dataset,
            configs=configs,
            sizes=sorted(set(sizes)),
            draws=draws,
            seed=seed,
        )


def run_curve(attempt: Attempt) -> dict[str, Any]:
    curve = LearningCurve.objects.get(job=attempt.job)

    def report(progress: Progress) -> None:
        attempt.report(progress.fraction, progress.message)

    for _, config in curve.configs:
        await_encoders(attempt, config)
    with explaining_failures(), store().working_in(curve.files, attempt.row.exists):
        return learning_curve(
            {name: registry.make_config(name, config) for name, config in curve.configs},
            as_examples([*dataset_images(curve.dataset), *unlabelled_images(curve.dataset)]),
            sizes=curve.sizes,
            folds=FOLDS,
            draws=curve.draws,
            seed=curve.seed,
            folder=curve.folder,
            cache=cache_folder(),
            report=report,
        )


def curve_file(curve: LearningCurve, kind: str) -> bytes:
    """One of FILE_KINDS."""
    if curve.job.status != Job.Status.DONE:
        raise Refused(f"{curve} has not finished.")
    result = curve.job.result
    return draw_curve(result).encode() if kind == "svg" else as_csv(_rows(result))


def curve_download(curve: LearningCurve, kind: str) -> FileResponse:
    content = io.BytesIO(curve_file(curve, kind))
    return FileResponse(content, as_attachment=True, filename=f"learning-curve-{curve.pk}.{kind}")


def _rows(result: Mapping[str, Any]) -> list[list[object]]:
    folds = [f"fold_{number}" for number in range(1, result["folds"] + 1)]
    return [
        ["model", "images_per_class", "mean", "low", "high", *folds],
        *([p["model"], p["size"], p["mean"], p["low"], p["high"], *p["folds"]] for p in result["points"]),
    ]


def curve_table(result: Mapping[str, Any]) -> tuple[list[str], list[tuple[int, list[Any]]]]:
    """The models, and for each size their points."""
    points = {(point["size"], point["model"]): point for point in result["points"]}
    models = list(dict.fromkeys(model for _, model in points))
    return models, [(size, [points.get((size, model)) for model in models]) for size in result["sizes"]]
