"""The training loop that every model uses."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn

from ml.training.checkpoints import Position, TrainingState, restore, save_weights, snapshot
from ml.training.devices import explaining_memory, seeded
from ml.training.progress import Tracker, TrainingError
from ml.training.settings import LoopConfig
from ml.training.steps import Batch, GraphedStep, Step

BATCHES_SORTED_TOGETHER = 4


class Task(Protocol):
    """A model with its data: all that the loop needs to know about what it trains."""

    @property
    def model(self) -> nn.Module: ...

    @property
    def lengths(self) -> Sequence[int]:
        """One for each training item. Like lengths share a batch, to save padding."""

    @property
    def chosen_by(self) -> str:
        """The key in `validate`'s result that picks the weights to keep. Higher is better."""

    @property
    def graphable(self) -> bool:
        """Whether batches have few shapes and `loss` never reads a tensor's values into Python."""

    def batch(self, items: list[int]) -> Batch:
        """These training items, as tensors on the model's device."""

    def loss(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """What to minimise, and what to plot as `train_loss`."""

    def validate(self, pulse: Callable[[], None]) -> dict[str, float]:
        """Figures for the curve; none without a validation split. Calls `pulse` between batches."""


def fit(task: Task, config: LoopConfig, *, seed: int, identity: str, folder: Path, tracker: Tracker) -> None:
    """Train or resume, as the tracker's current stage. The model and `folder` get the best weights."""
    parameters = [p for p in task.model.parameters() if p.requires_grad]
    device = parameters[0].device
    graphed = task.graphable and device.type == "cuda"
    optimizer = torch.optim.Adam(parameters, lr=config.learning_rate, fused=True, capturable=graphed)
    step = GraphedStep(Step(task.loss, optimizer)) if graphed else Step(task.loss, optimizer)
    state = TrainingState(identity, task.model, optimizer, device)

    with seeded(seed, device), explaining_memory("Lower batch_size, or the model's sizes."):
        state.resume(folder)
        position = state.position
        tracker.curve = position.curve
        saved_at = time.monotonic()
        while not _is_over(position, config):
            task.model.train()
            batches = plan_batches(task.lengths, config.batch_size, seed, position.epoch)
            loss_sum = torch.tensor(position.loss_sum, dtype=torch.float64, device=device)
            for items in batches[position.batch :]:
                loss_sum += step(task.batch(items))
                position.batch += 1
                position.steps += 1
                if time.monotonic() - saved_at >= config.checkpoint_seconds:
                    position.loss_sum = loss_sum.item()
                    state.save(folder)
                    saved_at = time.monotonic()
                done = (position.epoch + position.batch / len(batches)) / config.epochs
                tracker.update(done, f"Epoch {position.epoch + 1} of at most {config.epochs}")
            _end_epoch(task, state, config, loss_sum.item() / len(batches), tracker)

    if state.best:
        restore(task.model, state.best)
    task.model.eval().zero_grad()
    save_weights(task.model, folder)
    tracker.announce(1.0, f"Kept the weights of epoch {position.best_epoch or position.epoch}")


def plan_batches(lengths: Sequence[int], size: int, seed: int, epoch: int) -> list[list[int]]:
    """An epoch's batches. They follow from the arguments alone, so a resumed run can plan them again."""
    random = np.random.default_rng([seed % 2**63, epoch])
    order = random.permutation(len(lengths)).tolist()
    pool = size * BATCHES_SORTED_TOGETHER
    for start in range(0, len(order), pool):
        order[start : start + pool] = sorted(order[start : start + pool], key=lengths.__getitem__)
    batches = [order[start : start + size] for start in range(0, len(order), size)]
    return [batches[index] for index in random.permutation(len(batches))]


def _end_epoch(task: Task, state: TrainingState, config: LoopConfig, loss: float, tracker: Tracker) -> None:
    position = state.position
    task.model.eval()
    with torch.no_grad():
        figures = task.validate(tracker.pulse) if math.isfinite(loss) else {}
    if not all(map(math.isfinite, [loss, *figures.values()])):
        raise TrainingError(f"Training diverged in epoch {position.epoch + 1}. Lower learning_rate.")
    position.epoch += 1
    position.batch, position.loss_sum = 0, 0.0
    position.curve.append({"epoch": position.epoch, "train_loss": loss, **figures})
    # On a small validation split, a model that has not yet learned to look can win by luck.
    if figures and position.steps >= config.min_steps:
        score = figures[task.chosen_by]
        if position.best_score is None or score > position.best_score:
            position.best_epoch, position.best_score = position.epoch, score
            state.best = snapshot(task.model)


def _is_over(position: Position, config: LoopConfig) -> bool:
    waited = position.epoch - position.best_epoch if position.best_epoch else 0
    return position.epoch >= config.epochs or 0 < config.patience <= waited
