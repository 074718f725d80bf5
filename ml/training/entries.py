"""What forms, commands and jobs know of a model without importing it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ml.training.settings import Config


@dataclass(frozen=True)
class Preset:
    summary: str
    settings: Mapping[str, object]


@dataclass(frozen=True)
class ModelEntry:
    name: str
    task: Literal["captioning", "classification", "targeting"]
    summary: str
    config: type[Config]
    module: str  # has `train(run)` and `load(config, learned, folder, cache)`; imported on first use
    reads: tuple[str, ...]  # the fields of an example that training depends on
    needs_images: bool = False  # screens without one are left out
    needs_elements: bool = False  # screens without a hierarchy are left out
    presets: Mapping[str, Preset] = field(default_factory=dict)
    always_hashed: tuple[str, ...] = ()  # settings that are part of a run's identity even at their default
