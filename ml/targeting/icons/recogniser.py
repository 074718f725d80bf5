"""Names the icons on a screen with a small network."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors.torch import load_file

from ml.targeting.icons.network import IconNetwork
from ml.targeting.icons.views import SIDE, view

WEIGHTS = Path(__file__).with_name("weights.safetensors")
BATCH = 64


def recognise(image: Image.Image, boxes: Sequence[Sequence[float]]) -> np.ndarray:
    """[boxes, CLASSES] probabilities. A box is left, top, right and bottom, and may be tight or loose."""
    pixels = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    views = np.array([view(pixels, box) for box in boxes], np.uint8).reshape(-1, SIDE, SIDE, 3)
    with torch.inference_mode():
        scores = [_network()(batch) for batch in torch.from_numpy(views).split(BATCH)]
        return torch.cat(scores).softmax(1).numpy()


@cache
def _network() -> IconNetwork:
    network = IconNetwork()
    network.load_state_dict(load_file(WEIGHTS))
    return network.eval()
