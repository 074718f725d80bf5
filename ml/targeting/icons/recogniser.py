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
    return recognise_and_embed(image, boxes)[0]


def recognise_and_embed(
    image: Image.Image, boxes: Sequence[Sequence[float]]
) -> tuple[np.ndarray, np.ndarray]:
    """The probabilities, and a vector of unit length for each box that lies near those of like icons."""
    pixels = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    views = np.array([view(pixels, box) for box in boxes], np.uint8).reshape(-1, SIDE, SIDE, 3)
    network = _network()
    with torch.inference_mode():
        features = torch.cat([network.features(batch) for batch in torch.from_numpy(views).split(BATCH)])
        probabilities = network.head(features).softmax(1)
        return probabilities.numpy(), torch.nn.functional.normalize(features).numpy()


@cache
def _network() -> IconNetwork:
    network = IconNetwork()
    network.load_state_dict(load_file(WEIGHTS))
    return network.eval()
