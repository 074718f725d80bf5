"""What the registry hands to a model's `train`, and what it gets back."""

import hashlib
import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ml.captioning.examples import Captioner, Example
from ml.training.progress import Report


@dataclass(frozen=True)
class Run:
    """The test split is left out, so no model can learn from it or choose by it."""

    model: str
    config: Any
    train: list[Example]
    val: list[Example]
    seed: int
    folder: Path
    cache: Path
    report: Report

    @cached_property
    def identity(self) -> str:
        """Equal only for runs that may continue each other's work."""
        data = [[(e.key, e.captions, e.image_hash) for e in split] for split in (self.train, self.val)]
        described = json.dumps([self.model, asdict(self.config), self.seed, data])
        return hashlib.sha256(described.encode()).hexdigest()


@dataclass(frozen=True)
class Trained:
    captioner: Captioner
    learned: dict[str, Any]
    curve: list[dict[str, float]]
    device: str
