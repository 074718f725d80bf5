"""timm and transformers image networks behind one interface."""

import inspect
import json
import math
from pathlib import Path
from typing import Any

import safetensors.torch
import timm
import torch
from torch import Tensor, nn

from ml.training.pretrained import (
    CONFIG_FILE,
    PREPROCESSOR_FILE,
    UNTRAINED,
    WEIGHTS_FILE,
    Source,
    silence_transformers,
)
from ml.training.progress import TrainingError
from screengloss.drafts import replacing

HALFWAY = [0.5, 0.5, 0.5]


class Backbone(nn.Module):
    """Maps (images, 3, side, side) to one vector an image, and to grids from the finest to the deepest."""

    colours: dict[str, Any]  # the mean and std that its pixels are scaled by


class TimmBackbone(Backbone):
    def __init__(self, source: Source) -> None:
        super().__init__()
        self.network = create_timm(source, features_only=True)
        self._source = source
        self.colours = timm.data.resolve_model_data_config(self.network)

    def forward(self, images: Tensor) -> tuple[Tensor, list[Tensor]]:
        maps = self.network(images)
        return maps[-1].float().mean((2, 3)), maps

    def save(self, folder: Path) -> None:
        """As a whole model in timm's hub layout. The head, which is not trained here, is the source's."""
        whole = create_timm(self._source).state_dict()
        # timm's feature extractors either flatten the model's names or wrap it.
        names = {name.replace(".", "_"): name for name in whole}
        for name, tensor in self.network.state_dict().items():
            whole[names[name.removeprefix("model.").replace(".", "_")]] = tensor
        weights = {name: tensor.cpu().contiguous() for name, tensor in whole.items()}
        config = self._source.settings() or {"architecture": self._source.name.removeprefix(UNTRAINED)}
        config.setdefault("pretrained_cfg", {}).update({key: self.colours[key] for key in ("mean", "std")})
        with replacing(folder / WEIGHTS_FILE) as path:
            path.write_bytes(safetensors.torch.save(weights))
        with replacing(folder / CONFIG_FILE) as path:
            path.write_text(json.dumps(config, indent=1), encoding="utf-8")


class TransformersBackbone(Backbone):
    """A vision model, or the image half of a model of images and text."""

    def __init__(self, source: Source) -> None:
        super().__init__()
        self.network = load_tower(source, "vision_config")
        settings = source.settings(PREPROCESSOR_FILE)
        self.colours = {key: settings.get(f"image_{key}", HALFWAY) for key in ("mean", "std")}
        can_resize = "interpolate_pos_encoding" in inspect.signature(self.network.forward).parameters
        self._options = {"interpolate_pos_encoding": True} if can_resize else {}

    def forward(self, images: Tensor) -> tuple[Tensor, list[Tensor]]:
        output = self.network(pixel_values=images, output_hidden_states=True, **self._options)
        layers = output.hidden_states
        maps = [_as_grid(layers[3 * (len(layers) - 1) // 4]), _as_grid(output.last_hidden_state)]
        pooled = getattr(output, "pooler_output", None)
        return maps[-1].mean((2, 3)) if pooled is None else pooled.flatten(1), maps


def _as_grid(layer: Tensor) -> Tensor:
    if layer.ndim == 4:
        return layer
    side = math.isqrt(layer.shape[1])  # (images, tokens, channels), with any class and register tokens first
    return layer[:, -side * side :].transpose(1, 2).unflatten(2, (side, side))


def checked_backbone(source: Source, image_size: int) -> Backbone:
    """Built, and tried on one blank image."""
    try:
        backbone = (TimmBackbone(source) if source.is_timm else TransformersBackbone(source)).eval()
        with torch.no_grad():
            last = backbone(torch.zeros(1, 3, image_size, image_size))[1][-1]
        if last.ndim != 4 or last.shape[2] != last.shape[3]:
            raise ValueError("its features are not a channels-first grid")
    except Exception as error:  # a bad name, file or size is signalled with many types, even assertions
        reason = str(error).partition("\n")[0]
        raise TrainingError(
            f"The encoder {source.name!r} cannot be used at image_size {image_size}: {reason}"
        ) from error
    return backbone


def load_tower(source: Source, part: str, kind: str = "AutoModel", dtype: torch.dtype = torch.float32) -> Any:
    """The `vision_config` or `text_config` half of a transformers model; all of one that has no halves."""
    import transformers  # takes seconds, and timm models can do without

    silence_transformers()
    config = transformers.AutoConfig.from_pretrained(str(source.folder), trust_remote_code=False)
    network, loading = getattr(transformers, kind).from_pretrained(
        source.folder,
        config=getattr(config, part, config),
        dtype=dtype,
        use_safetensors=True,
        trust_remote_code=False,
        output_loading_info=True,
    )
    missing = sorted(loading["missing_keys"])
    if missing and all(name.startswith("pooler.") for name in missing):
        network.pooler = None  # checkpoints of classifiers leave it out
    elif missing:
        raise ValueError(f"its weights lack {missing[0]}")
    return network


def create_timm(source: Source, **options: Any) -> Any:
    if source.folder is None:
        return timm.create_model(source.name.removeprefix(UNTRAINED), **options)
    config = source.settings()
    if ":" in config["architecture"]:  # timm would follow a prefix such as hf-hub: to other files
        raise ValueError("its architecture is not a timm model's name")
    colours = {k: v for k, v in config.get("pretrained_cfg", {}).items() if k in ("mean", "std")}
    options = {**config.get("model_args", {}), **options}
    return timm.create_model(
        config["architecture"],
        pretrained=True,
        pretrained_cfg_overlay={**colours, "file": str(source.folder / WEIGHTS_FILE), "custom_load": False},
        **options,
    )
