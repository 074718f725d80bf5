"""The file of weights that the package ships."""

import json
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from ml.targeting.icons.classes import CLASSES
from ml.targeting.locator.ranker import EVIDENCE, Ranker
from ml.training.checkpoints import read_tensors, write_tensors
from ml.training.progress import TrainingError

WEIGHTS = Path(__file__).with_name("weights.safetensors")
VECTORS = ("icons", "leanings", "tappable")


@dataclass(frozen=True)
class Shipped:
    encoder: str
    encoder_digest: str
    adapters: dict[str, Tensor]
    ranker: Ranker
    names: dict[str, list[str]]  # by icon class, what people call it
    uses: dict[str, list[str]]  # by icon class, in the order of the ranker's `uses`

    def save(self, path: Path) -> None:
        tensors = {f"adapters/{name}": tensor.half() for name, tensor in self.adapters.items()}
        tensors |= {name: getattr(self.ranker, name).half() for name in VECTORS}
        # Only their directions matter, and a byte keeps those to within a degree or so.
        uses = self.ranker.uses
        tensors["uses"] = (127 * uses / uses.abs().amax(1, keepdim=True)).round().to(torch.int8)
        described = {
            **{name: getattr(self, name) for name in ("encoder", "encoder_digest", "names", "uses")},
            "classes": CLASSES,
            "weights": dict(zip(EVIDENCE, self.ranker.weights.tolist(), strict=True)),
        }
        write_tensors(
            path, {name: t.detach().cpu() for name, t in tensors.items()}, {"locator": json.dumps(described)}
        )

    @classmethod
    def read(cls, path: Path) -> "Shipped":
        stored, metadata = read_tensors(path)
        tensors, described = (
            {name: tensor.float() for name, tensor in stored.items()},
            json.loads(metadata["locator"]),
        )
        if tuple(described["classes"]) != CLASSES:
            raise TrainingError(f"{path} was built for other classes of icon. Train the model again.")
        ranker = Ranker(tensors["icons"].shape[1]).requires_grad_(False)
        for name in VECTORS:
            getattr(ranker, name).copy_(tensors.pop(name, 0))
        ranker.weights.copy_(torch.tensor([described["weights"].get(name, 0.0) for name in EVIDENCE]))
        ranker.set_uses(described["uses"], nn.functional.normalize(tensors.pop("uses")))
        adapters = {name.removeprefix("adapters/"): tensor for name, tensor in tensors.items()}
        names, uses = described["names"], described["uses"]
        return cls(described["encoder"], described["encoder_digest"], adapters, ranker, names, uses)
