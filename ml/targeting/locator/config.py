"""The settings of `locator`. Importing this module does not import torch."""

from dataclasses import dataclass

from ml.training.settings import LoopConfig, setting


@dataclass(frozen=True)
class LocatorConfig(LoopConfig):
    epochs: int = setting(30, "The most passes over the training data.", between=(1, 100_000))
    batch_size: int = setting(32, "Training examples in one step.", between=(1, 65_536))
    learning_rate: float = setting(0.01, "The step size of gradient descent.", between=(1e-8, 1))
    freedom: float = setting(
        1.0, "How far the cases may move the model from what it ships with; 0 keeps it.", between=(0, 10)
    )
    doubt: float = setting(
        0.2, "Say that nothing fits when the chance of that is above this.", between=(0, 1)
    )
