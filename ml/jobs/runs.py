"""Starting runs. The web process calls this, so nothing here loads a model."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from annotations.datasets.finding import check_own
from annotations.datasets.freezing import freeze
from annotations.intents.freezing import freeze_intents
from annotations.labels.freezing import freeze_labels
from annotations.labels.sets import find_label_set
from annotations.models import Dataset, Level
from ml.catalogue import MODELS
from ml.inference.handlers import explaining_failures
from ml.jobs.examples import examples, with_elements
from ml.locating import manuals
from ml.models import Run, Task
from ml.models.runs import DOINGS
from ml.trained_encoders import source_runs
from ml.training.entries import ModelEntry
from screengloss.errors import Refused
from screengloss.jobs.control import create_job
from screengloss.models import Project
from screengloss.rows import chunks

LARGEST_SEED = 2**31 - 1


def start_run(
    project: Project,
    model: str,
    *,
    dataset: Dataset | None = None,
    level: str = "",
    labels: str = "",
    preset: str = "",
    config: Mapping[str, object] | None = None,
    seed: int = 0,
    by: User | None = None,
    here: bool = False,
) -> Run:
    """Without a dataset, the run gets what is accepted now, or the label set as it is now."""
    settings = checked_settings(model, config or {}, preset)
    check_seed(seed)
    entry = MODELS[model]
    if level and entry.task != Task.CAPTIONING:
        raise Refused(f"{model} {DOINGS[entry.task]}, so it takes no level of caption.")
    if labels and entry.task != Task.CLASSIFICATION:
        raise Refused(f"{model} {DOINGS[entry.task]}, so it takes no labels.")
    if entry.task == Task.CLASSIFICATION:
        dataset = label_dataset(project, dataset, labels, by)
    elif entry.task == Task.TARGETING:
        if settings.get(manuals.SETTING) != checked_settings(model, {}).get(manuals.SETTING):
            settings[manuals.SETTING] = manuals.find_folder(settings[manuals.SETTING], anywhere=by is None)
        dataset = intent_dataset(project, dataset, by)
    else:
        dataset, level = caption_dataset(project, dataset, by), level or Level.HIGH
        if reason := why_untrainable(entry, dataset, level):
            raise Refused(reason)
    run = Run(dataset=dataset, model=model, preset=preset, level=level, config=settings, seed=seed)
    return queue_run(run, by=by, here=here)


@transaction.atomic
def queue_run(run: Run, *, by: User | None, here: bool = False) -> Run:
    """Save a run that has been checked, and give it a job."""
    run.project, run.task = run.dataset.project, MODELS[run.model].task
    run.job = create_job("training", run.project, by=by, here=here)
    run.save()
    return run


def checked_settings(model: str, changes: Mapping[str, object], preset: str = "") -> dict[str, Any]:
    """Every setting of the model: its defaults, then the preset's, then the changes."""
    with explaining_failures():
        settings = asdict(MODELS.make_config(model, changes, preset))
    source_runs(settings)
    return settings


def parse_changes(pairs: Sequence[str]) -> dict[str, str]:
    """From NAME=VALUE, as typed on a command line or a form."""
    if malformed := [pair for pair in pairs if "=" not in pair]:
        raise Refused(f"Write a setting as NAME=VALUE, not as {malformed[0]!r}.")
    return {name.strip(): value.strip() for name, _, value in (pair.partition("=") for pair in pairs)}


def shared_out(changes: Mapping[str, object], entries: Sequence[ModelEntry]) -> dict[str, dict[str, object]]:
    """By model: NAME goes to every model that has such a setting, and MODEL.NAME to that model alone."""
    shares: dict[str, dict[str, object]] = {entry.name: {} for entry in entries}
    for given in sorted(changes, key=lambda name: "." in name):
        model, _, name = given.rpartition(".")
        takers = [e for e in entries if model in ("", e.name) and name in {s.name for s in fields(e.config)}]
        if not takers:
            raise Refused(f"None of these models has the setting {given!r}: {', '.join(shares)}.")
        for entry in takers:
            shares[entry.name][name] = changes[given]
    return shares


def check_seed(seed: int) -> None:
    if not 0 <= seed <= LARGEST_SEED:
        raise Refused(f"The seed must be from 0 to {LARGEST_SEED}.")


def caption_dataset(project: Project, dataset: Dataset | None, by: User | None) -> Dataset:
    check_own(project, dataset)
    if dataset and holdings(dataset) != "captions":
        raise Refused(f"“{dataset}” holds {holdings(dataset)}, and a captioning model needs captions.")
    return dataset or freeze(project, by=by)


def label_dataset(project: Project, dataset: Dataset | None, labels: str, by: User | None) -> Dataset:
    check_own(project, dataset)
    if dataset is None:
        return freeze_labels(project, labels, by=by)
    if dataset.label_set is None:
        raise Refused(f"“{dataset}” holds {holdings(dataset)}, and a classifier needs labels.")
    if labels and find_label_set(project, labels) != dataset.label_set:
        raise Refused(f"“{dataset}” holds the labels “{dataset.label_set}”, not “{labels}”.")
    return dataset


def intent_dataset(project: Project, dataset: Dataset | None, by: User | None) -> Dataset:
    check_own(project, dataset)
    if dataset and not dataset.of_intents:
        raise Refused(f"“{dataset}” holds {holdings(dataset)}, and a targeting model needs intents.")
    return dataset or freeze_intents(project, by=by)


def holdings(dataset: Dataset) -> str:
    return "intents" if dataset.of_intents else "labels" if dataset.label_set_id else "captions"


def why_untrainable(entry: ModelEntry, dataset: Dataset, level: str) -> str:
    """Empty if a training screen has what the captioning model needs."""
    found = examples(dataset, "train", level, needs_images=entry.needs_images)
    # A few at a time, as the first screen with a hierarchy settles it.
    with_layout = (e for part in chunks(found) for e in with_elements(part) if e.elements is not None)
    if any(with_layout if entry.needs_elements else found):
        return ""
    needs = ("an image and " * entry.needs_images) + ("a hierarchy and " * entry.needs_elements)
    return f"No training screen of “{dataset}” has {needs}a caption at the level {level}."
