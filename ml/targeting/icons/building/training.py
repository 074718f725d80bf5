"""Trains the recogniser's network in the shared loop."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor

from ml.targeting.icons.building.lessons import Lessons
from ml.targeting.icons.network import IconNetwork
from ml.training.devices import pick_device, seeded, send
from ml.training.loop import fit
from ml.training.progress import Report, Tracker
from ml.training.settings import TuningConfig
from ml.training.steps import Batch

BATCH_SIZE = 384
LEARNING_RATE = 0.006
WEIGHT_DECAY = 0.05
SMOOTHING = 0.03
WRONG_NAME = 0.001  # what any class is worth, so that a badly named glyph cannot pull hard


class IconTask:
    chosen_by = ""
    graphable = False

    def __init__(self, lessons: Lessons, model: IconNetwork) -> None:
        self.model = model
        self.lengths = [1] * len(lessons.views)
        self._lessons = lessons
        self._device = model.head.weight.device

    def batch(self, items: list[int]) -> Batch:
        arrays = self._lessons.views[items], self._lessons.allowed[self._lessons.answers[items]]
        return tuple(send(torch.from_numpy(array), self._device) for array in arrays)

    def loss(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """A name may allow several classes. The network settles on the one that the drawing looks like."""
        views, allowed = batch
        logarithms = self.model(views).float().log_softmax(1)
        loss = -(logarithms + allowed.clamp(min=WRONG_NAME).log()).logsumexp(1).mean()
        return loss - SMOOTHING * logarithms.mean(), loss

    def validate(self, pulse: Callable[[], None]) -> dict[str, float]:
        return {}


def train(lessons: Lessons, epochs: int, seed: int, weights: Path, report: Report) -> None:
    device = pick_device()
    with seeded(seed, device):
        model = IconNetwork().to(device)
    optimizer = torch.optim.Muon(
        model.parameters(), LEARNING_RATE, WEIGHT_DECAY, momentum=0.9, adjust_lr_fn="match_rms_adamw"
    )
    config = TuningConfig(epochs=epochs, patience=0, batch_size=BATCH_SIZE, warm_up=0.02)
    tracker = Tracker(report, device.type)
    tracker.begin("Training", until=1.0)
    with tempfile.TemporaryDirectory() as folder:
        task = IconTask(lessons, model)
        fit(task, config, seed=seed, identity="", folder=Path(folder), tracker=tracker, optimizer=optimizer)
    weights.write_bytes(save(model.half().cpu().state_dict()))
