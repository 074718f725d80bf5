"""Every captioning model, by name. Importing this module does not import torch."""

import importlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from types import ModuleType

from ml.captioning.configs import ConstantConfig, SatConfig
from ml.captioning.examples import Captioner, Example, Splits
from ml.captioning.manifest import Manifest, is_finished, read_manifest, write_manifest
from ml.captioning.runs import Run
from ml.training.files import remove_training_state
from ml.training.progress import Progress, Report, Tracker, TrainingError
from ml.training.settings import Config, parse_config

ML_EXTRA = {"huggingface_hub", "safetensors", "timm", "torch", "torchvision"}


@dataclass(frozen=True)
class ModelEntry:
    name: str
    summary: str
    needs_images: bool
    config: type[Config]
    module: str  # has `train` and `load`; imported on first use


MODELS = {
    entry.name: entry
    for entry in [
        ModelEntry(
            name="sat",
            summary="Show, Attend and Tell: an LSTM that attends to frozen VGG16 features.",
            needs_images=True,
            config=SatConfig,
            module="ml.captioning.sat",
        ),
        ModelEntry(
            name="constant",
            summary="The best single training caption, whatever the screen. The baseline to beat.",
            needs_images=False,
            config=ConstantConfig,
            module="ml.captioning.constant",
        ),
    ]
}


def make_config(name: str, overrides: Mapping[str, object]) -> Config:
    return parse_config(_entry(name).config, overrides)


def train(
    name: str, config: Config, splits: Splits, *, seed: int, folder: Path, cache: Path, report: Report
) -> Captioner:
    """Train a model into `folder`. Called again, it resumes the run, or loads it if it had finished."""
    run = Run(name, config, _captioned(splits.train), _captioned(splits.val), seed, folder, cache, report)
    if not run.train:
        raise TrainingError("The training split has no captions. Accept or import some first.")
    captioner = _reopen(run) if is_finished(folder) else _finish(run)
    # Only now, so that a run killed at any moment has either its checkpoint or its manifest.
    remove_training_state(folder)
    manifest = read_manifest(folder)
    report(Progress(1.0, "Trained", manifest.curve, manifest.device))
    return captioner


def load(folder: Path, *, cache: Path) -> Captioner:
    manifest = read_manifest(folder)
    config = make_config(manifest.model, manifest.config)
    return _module(manifest.model).load(config, manifest.learned, folder, cache)


def _finish(run: Run) -> Captioner:
    # Importing torch can take many seconds. Until then the device is unknown.
    tracker = Tracker(run.report, device="")
    tracker.begin("Starting", until=0.0)
    trained = tracker.wait_for(lambda: _module(run.model)).train(run)
    manifest = Manifest(
        run.model, asdict(run.config), run.seed, run.identity, trained.device, trained.curve, trained.learned
    )
    write_manifest(run.folder, manifest)
    return trained.captioner


def _reopen(run: Run) -> Captioner:
    if read_manifest(run.folder).identity != run.identity:
        raise TrainingError(f"{run.folder} holds a run with other data, settings or seed. Start a new run.")
    return load(run.folder, cache=run.cache)


def _captioned(examples: list[Example]) -> list[Example]:
    """Examples without blank captions, in an order that does not depend on the caller's queries."""
    cleaned = (replace(e, captions=tuple(sorted(filter(str.strip, e.captions)))) for e in examples)
    return sorted((example for example in cleaned if example.captions), key=lambda example: example.key)


def _entry(name: str) -> ModelEntry:
    if name not in MODELS:
        raise TrainingError(f"There is no model called {name!r}. The models are: {', '.join(MODELS)}.")
    return MODELS[name]


def _module(name: str) -> ModuleType:
    try:
        return importlib.import_module(_entry(name).module)
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package not in ML_EXTRA:
            raise
        raise TrainingError(
            f"The model {name!r} needs {package}. Install the ml extra: pip install 'screengloss[ml]'."
        ) from error
