"""What class names mean to an encoder that also reads text."""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import Tensor, nn

from ml.training.backbones import load_tower
from ml.training.devices import fast_dtype
from ml.training.pretrained import Source
from ml.training.progress import Tracker, TrainingError
from screengloss.drafts import replacing

# "sequence" says little alone and much as "sequence diagram". The images choose the word.
KINDS = ("icon", "diagram", "chart", "app screen", "web page", "user interface element", "photo")


def reads_text(source: Source) -> bool:
    return source.settings().get("model_type") == "siglip"


def words(label: str) -> str:
    """`ImageButton`, `image_button` and `image-button` all read as "image button"."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_./-]", " ", label).lower().split())


class Names:
    def __init__(self, source: Source, device: torch.device, cache: Path, tracker: Tracker) -> None:
        self._source, self._device, self._tracker = source, device, tracker
        self._folder = cache / "texts" / source.digest

    def vectors(self, classes: Sequence[str], images: Tensor) -> Tensor:
        """(classes, channels), worded to suit `images`, which is (images, at least those channels)."""
        kinds = torch.stack([self._vector(kind) for kind in KINDS])
        kind = KINDS[int((kinds @ images.mean(0)[: kinds.shape[1]]).argmax())]
        names = [words(label) for label in classes]
        return torch.stack(
            [self._vector(name if name.endswith(kind) else f"{name} {kind}") for name in names]
        )

    def _vector(self, text: str) -> Tensor:
        path = self._folder / f"{hashlib.sha256(text.encode()).hexdigest()}.safetensors"
        if not path.exists():
            tokenizer, tower = self._tracker.wait_for(lambda: self._reader)
            length = tower.config.max_position_embeddings  # SigLIP was trained on text padded to this
            tokens = tokenizer([text], padding="max_length", truncation=True, max_length=length)["input_ids"]
            with torch.no_grad():
                vector = tower(input_ids=torch.tensor(tokens, device=self._device)).pooler_output[0]
            with replacing(path) as temporary:
                temporary.write_bytes(safetensors.torch.save({"text": vector.float().cpu()}))
        return nn.functional.normalize(safetensors.torch.load(path.read_bytes())["text"], dim=0)

    @cached_property
    def _reader(self) -> tuple[Any, Any]:
        import transformers  # takes seconds, and cached names can do without

        try:
            tower = load_tower(self._source, "text_config", "SiglipTextModel", fast_dtype(self._device))
            tokenizer = transformers.AutoTokenizer.from_pretrained(
                str(self._source.folder), trust_remote_code=False
            )
        except Exception as error:  # a missing or damaged file is signalled with many types
            raise TrainingError(
                f"The encoder {self._source.name!r} cannot read the class names ({type(error).__name__}). "
                "Add its tokenizer's files, or set use_names to false."
            ) from error
        return tokenizer, tower.to(self._device).eval()
