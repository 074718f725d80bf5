"""A frozen timm network that turns pixels into a grid of feature vectors."""

import hashlib
import json
from functools import cached_property

import timm
import torch
from torch import Tensor, nn

from ml.training.devices import seeded, send
from ml.training.pretrained import CONFIG_FILE, UNTRAINED, WEIGHTS_FILE, Source
from ml.training.progress import TrainingError

# Raise this when the same file would give other features, so that cached ones are not reused.
RECIPE = 1
HALF_MAX = torch.finfo(torch.float16).max


class FrozenEncoder:
    def __init__(self, source: Source, image_size: int, grid_size: int, device: torch.device) -> None:
        self.source = source
        self.image_size = image_size
        self.grid_size = grid_size
        self.device = device
        described = f"{RECIPE} {source.digest} {image_size} {grid_size}"
        self.identity = hashlib.sha256(described.encode()).hexdigest()[:16]

    @torch.no_grad()
    def encode(self, pixels: Tensor) -> Tensor:
        """(images, side, side, 3) uint8 to (images, regions, channels) float16, on the CPU."""
        network, mean, std = self._network
        images = send(pixels, self.device).permute(0, 3, 1, 2)  # (images, 3, side, side), channels last
        maps = network((images / 255 - mean) / std)
        # The deepest layer that is as fine as the grid: for VGG16 at 224, pool5 gives 7 and conv5 14.
        deepest = next((m for m in reversed(maps) if m.shape[-1] >= self.grid_size), maps[0])
        grid = nn.functional.adaptive_avg_pool2d(deepest, self.grid_size)  # (images, channels, grid, grid)
        return grid.flatten(2).transpose(1, 2).clamp(-HALF_MAX, HALF_MAX).half().contiguous().cpu()

    @cached_property
    def _network(self) -> tuple[nn.Module, Tensor, Tensor]:
        """Built on first use: a run whose features are all cached never pays for it."""
        try:
            with seeded(0, torch.device("cpu")):
                network = _build(self.source).eval().requires_grad_(False)
            last = network(torch.zeros(1, 3, self.image_size, self.image_size))[-1]
            if last.ndim != 4 or last.shape[2] != last.shape[3]:
                raise ValueError("its features are not a channels-first grid")
        except Exception as error:  # timm signals a bad name, file or size with many types, even assertions
            raise TrainingError(
                f"The encoder {self.source.name!r} cannot be used at image_size {self.image_size}: {error}"
            ) from error
        settings = timm.data.resolve_model_data_config(network)
        mean, std = (torch.tensor(settings[k], device=self.device).view(3, 1, 1) for k in ("mean", "std"))
        return network.to(self.device, memory_format=torch.channels_last), mean, std  # type: ignore[call-overload]


def _build(source: Source) -> nn.Module:
    if source.folder is None:
        return timm.create_model(source.name.removeprefix(UNTRAINED), features_only=True)
    config = json.loads((source.folder / CONFIG_FILE).read_text(encoding="utf-8"))
    colours = {k: v for k, v in config.get("pretrained_cfg", {}).items() if k in ("mean", "std")}
    return timm.create_model(
        config["architecture"],
        pretrained=True,
        features_only=True,
        pretrained_cfg_overlay={**colours, "file": str(source.folder / WEIGHTS_FILE), "custom_load": False},
        **config.get("model_args", {}),
    )
