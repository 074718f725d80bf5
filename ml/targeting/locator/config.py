"""The settings of `locator`. Importing this module does not import torch."""

from dataclasses import dataclass

from ml.training.settings import LoopConfig


@dataclass(frozen=True)
class LocatorConfig(LoopConfig):
    pass
