"""Weights and resumable training state, as safetensors: loading them cannot run code."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import safetensors
import safetensors.torch
import torch
from torch import Tensor, nn

from ml.training.files import CHECKPOINT, WEIGHTS
from ml.training.progress import TrainingError
from screengloss.drafts import replacing

Tensors = dict[str, Tensor]


@dataclass
class Position:
    """How far a run has come."""

    epoch: int = 0  # finished epochs
    batch: int = 0  # finished batches of the next one
    steps: int = 0
    loss_sum: float = 0.0  # over those batches
    best_epoch: int = 0
    best_score: float | None = None
    curve: list[dict[str, float]] = field(default_factory=list)


@dataclass
class TrainingState:
    """Everything that the rest of a run depends on, in one file so that its parts cannot disagree."""

    identity: str
    model: nn.Module
    optimizer: torch.optim.Optimizer
    device: torch.device
    position: Position = field(default_factory=Position)
    best: Tensors = field(default_factory=dict)

    def save(self, folder: Path) -> None:
        groups = {"model": snapshot(self.model), "best": self.best, "random": {"cpu": torch.get_rng_state()}}
        if self.device.type == "cuda":
            groups["random"]["cuda"] = torch.cuda.get_rng_state()
        for index, moments in self.optimizer.state_dict()["state"].items():
            groups[f"optimizer{index}"] = moments
        tensors = {f"{group}/{name}": t for group, members in groups.items() for name, t in members.items()}
        metadata = {"identity": self.identity, "position": json.dumps(asdict(self.position))}
        write_tensors(folder / CHECKPOINT, tensors, metadata)

    def resume(self, folder: Path) -> None:
        """Continue from the folder's checkpoint, if it has one."""
        if not (folder / CHECKPOINT).exists():
            return
        tensors, metadata = read_tensors(folder / CHECKPOINT)
        if metadata.get("identity") != self.identity:
            raise TrainingError(f"{folder} holds a run with other data, settings or seed. Start a new run.")
        groups: dict[str, Tensors] = {}
        for key, tensor in tensors.items():
            group, _, name = key.partition("/")
            groups.setdefault(group, {})[name] = tensor
        self.position = Position(**json.loads(metadata["position"]))
        self.best = groups.pop("best", {})
        restore(self.model, groups.pop("model"))
        random = groups.pop("random")
        torch.set_rng_state(random["cpu"])
        if self.device.type == "cuda" and "cuda" in random:
            torch.cuda.set_rng_state(random["cuda"])
        moments = {int(group.removeprefix("optimizer")): members for group, members in groups.items()}
        self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": moments})
        # The fused optimiser pairs values by their order in memory, which the file does not keep.
        for parameter, state in self.optimizer.state.items():
            for name, moment in state.items():
                if moment.shape == parameter.shape and not parameter.is_contiguous():
                    state[name] = torch.empty_like(parameter).copy_(moment)


def snapshot(model: nn.Module) -> Tensors:
    """A copy of what training can change. Frozen weights are left out, and tied ones appear once."""
    return {name: tensor.detach().to("cpu", copy=True) for name, tensor in _changeable(model).items()}


@torch.no_grad()
def restore(model: nn.Module, weights: Tensors) -> None:
    targets = _changeable(model)
    if {name: t.shape for name, t in targets.items()} != {name: t.shape for name, t in weights.items()}:
        raise TrainingError("The saved weights do not fit this model's settings. Train it again.")
    for name, target in targets.items():
        target.copy_(weights[name])


def save_weights(model: nn.Module, folder: Path) -> None:
    write_tensors(folder / WEIGHTS, snapshot(model), {})


def load_weights(model: nn.Module, folder: Path) -> None:
    restore(model, read_tensors(folder / WEIGHTS)[0])


def _changeable(model: nn.Module) -> Tensors:
    return {n: p for n, p in model.named_parameters() if p.requires_grad} | dict(model.named_buffers())


def write_tensors(path: Path, tensors: Tensors, metadata: dict[str, str]) -> None:
    with replacing(path) as temporary:
        packed = {name: tensor.contiguous() for name, tensor in tensors.items()}
        # Not `save_file`, whose own temporary file would outlive a kill.
        temporary.write_bytes(safetensors.torch.save(packed, metadata or None))


def read_tensors(path: Path) -> tuple[Tensors, dict[str, str]]:
    try:
        with safetensors.safe_open(path, "pt") as file:
            # Cloned, so that nothing stays mapped to a file that is about to be replaced.
            return {name: file.get_tensor(name).clone() for name in file.keys()}, file.metadata() or {}  # noqa: SIM118
    except (OSError, safetensors.SafetensorError) as error:
        raise TrainingError(f"{path} is missing or damaged. Restore it or train the model again.") from error
