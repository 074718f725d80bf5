"""Asking the inference process to label images."""

from collections.abc import Sequence
from typing import Any

from django.core.files import File

from annotations.labels.images import dataset_images
from ml.catalogue import MODELS
from ml.classifying.examples import as_examples
from ml.inference.client import call, read_uploads
from ml.models import Run, Task
from ml.models.runs import DOINGS
from screengloss.errors import Refused
from screengloss.models import Job


def check_classifier(run: Run) -> None:
    if run.task != Task.CLASSIFICATION:
        models = ", ".join(name for name, entry in MODELS.items() if entry.task == Task.CLASSIFICATION)
        raise Refused(f"{run} {DOINGS[run.task]}. Choose a run of one of: {models}.")
    if run.job.status != Job.Status.DONE:
        raise Refused(f"{run} has not finished.")


def classify_uploads(run: Run, uploads: Sequence[File], **options: bool) -> list[dict[str, Any]]:
    """The options are those of `labelling.classify`."""
    check_classifier(run)
    return list(call("classify", {"run": run.pk, **options}, read_uploads(uploads)))


def explain(run: Run, key: str) -> dict[str, Any]:
    """The answer and the activation map for one image of the run's own dataset."""
    check_classifier(run)
    image = next((image for image in dataset_images(run.dataset) if image.key == key), None)
    if image is None:
        raise Refused(f"“{run.dataset}” has no such image.")
    options = {"run": run.pk, "maps": True, "previews": True, "box": as_examples([image])[0].box}
    with image.open() as file:
        (row,) = call("classify", options, [(image.screen_key, file.read())])
    return {**row, "true": image.label}
