"""Configuring, training and loading models by name. Importing this module does not import torch."""

import importlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from types import ModuleType
from typing import Any

from ml.training.entries import ModelEntry
from ml.training.files import remove_training_state
from ml.training.manifest import Manifest, is_finished, read_manifest, write_manifest
from ml.training.progress import Progress, Report, Tracker, TrainingError
from ml.training.runs import Run
from ml.training.settings import Config, parse_config

ML_EXTRA = {
    *("accelerate", "huggingface_hub", "peft", "rapidocr", "safetensors"),
    *("timm", "torch", "torchvision", "transformers"),
}


class Registry(dict[str, ModelEntry]):
    """Entries by name. The first is the default."""

    def __init__(self, entries: Iterable[ModelEntry]) -> None:
        super().__init__((entry.name, entry) for entry in entries)

    def entry(self, name: str) -> ModelEntry:
        if name not in self:
            raise TrainingError(f"There is no model called {name!r}. The models are: {', '.join(self)}.")
        return self[name]

    def make_config(self, name: str, overrides: Mapping[str, object], preset: str = "") -> Config:
        """The model's defaults, then the preset's settings, then the overrides."""
        entry = self.entry(name)
        if preset and preset not in entry.presets:
            choices = f"Its presets are: {', '.join(entry.presets)}." if entry.presets else "It has none."
            raise TrainingError(f"The model {name} has no preset called {preset!r}. {choices}")
        return parse_config(entry.config, {**(entry.presets[preset].settings if preset else {}), **overrides})

    def train(
        self,
        name: str,
        config: Config,
        train: list[Any],
        val: list[Any],
        *,
        seed: int,
        folder: Path,
        cache: Path,
        report: Report,
    ) -> Any:
        """Train a model into `folder`. Called again, it resumes the run, or loads it if it had finished."""
        # Sorted, so that nothing depends on the order of the caller's queries.
        train, val = (sorted(split, key=lambda example: example.key) for split in (train, val))
        run = Run(self.entry(name), config, train, val, seed, folder, cache, report)
        model = self._reopen(run) if is_finished(folder) else _finish(run)
        # Only now, so that a run killed at any moment has either its checkpoint or its manifest.
        remove_training_state(folder)
        manifest = read_manifest(folder)
        report(Progress(1.0, "Trained", manifest.curve, manifest.device))
        return model

    def load(self, folder: Path, *, cache: Path) -> Any:
        manifest = read_manifest(folder)
        config = self.make_config(manifest.model, manifest.config)
        return _module(self[manifest.model]).load(config, manifest.learned, folder, cache)

    def module(self, name: str) -> ModuleType:
        return _module(self.entry(name))

    def _reopen(self, run: Run[Any]) -> Any:
        if read_manifest(run.folder).identity != run.identity:
            raise TrainingError(
                f"{run.folder} holds a run with other data, settings or seed. Start a new run."
            )
        return self.load(run.folder, cache=run.cache)


def _finish(run: Run[Any]) -> Any:
    # Importing torch can take many seconds. Until then the device is unknown.
    tracker = Tracker(run.report, device="")
    tracker.begin("Starting", until=0.0)
    trained = tracker.wait_for(lambda: _module(run.entry)).train(run)
    settings = asdict(run.config)
    manifest = Manifest(
        run.entry.name, settings, run.seed, run.identity, trained.device, trained.curve, trained.learned
    )
    write_manifest(run.folder, manifest)
    return trained.model


def _module(entry: ModelEntry) -> ModuleType:
    try:
        return importlib.import_module(entry.module)
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package not in ML_EXTRA:
            raise
        raise TrainingError(
            f"The model {entry.name!r} needs {package}. Install the ml extra: pip install 'screengloss[ml]'."
        ) from error
