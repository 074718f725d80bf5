"""Every targeting model, by name. Importing this module does not import torch."""

from pathlib import Path

from ml.targeting.examples import Locator, Splits
from ml.targeting.locator.config import LocatorConfig
from ml.targeting.voting.entries import ENTRIES
from ml.training.entries import ModelEntry
from ml.training.progress import Report
from ml.training.registry import Registry
from ml.training.settings import Config

DEFAULT = "locator"

MODELS = Registry(
    [
        ModelEntry(
            name=DEFAULT,
            task="targeting",
            summary="Ranks every element of a screen at once. Calibrated, and works without training.",
            config=LocatorConfig,
            module="ml.targeting.locator.model",
            reads=("key", "intent", "image_hash", "box"),
            needs_images=True,
        ),
        *ENTRIES,
    ]
)
make_config = MODELS.make_config


def untrained(name: str = DEFAULT, config: Config | None = None, *, cache: Path) -> Locator:
    """A model as it ships. The first use downloads its pretrained encoder."""
    locator: Locator = MODELS.module(name).untrained(config or make_config(name, {}), cache)
    return locator


def train(
    name: str, config: Config, splits: Splits, *, seed: int, folder: Path, cache: Path, report: Report
) -> Locator:
    """Train a model into `folder`. Called again, it resumes the run, or loads it if it had finished.

    With no training cases, the run holds the model as it ships, so that it can still be scored.
    """
    taught, val = ([case for case in split if case.box] for split in (splits.train, splits.val))
    locator: Locator = MODELS.train(
        name, config, taught, val, seed=seed, folder=folder, cache=cache, report=report
    )
    return locator


def load(folder: Path, *, cache: Path) -> Locator:
    locator: Locator = MODELS.load(folder, cache=cache)
    return locator
