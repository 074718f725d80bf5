"""A frozen encoder's features on disk, so that it sees each image once across epochs and runs."""

import hashlib
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby, islice
from pathlib import Path
from typing import IO, Protocol

import numpy as np
import safetensors
import safetensors.torch
import torch
from torch import Tensor

from ml.perception.elements import Box
from ml.training.devices import explaining_memory, send
from ml.training.images import read_squares
from ml.training.progress import Tracker, TrainingError
from ml.training.views import View
from screengloss.drafts import replacing

MEMORY_BYTES = 256 * 2**20
GPU_BATCH_PIXELS = 64 * 224 * 224
MAX_THREADS = 8


class Pictured(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def image_hash(self) -> str | None: ...
    @property
    def open_image(self) -> Callable[[], IO[bytes]] | None: ...


class Encoder(Protocol):
    identity: str  # differs whenever the same image would give other features
    image_size: int
    device: torch.device
    view: View

    def encode(self, pixels: Tensor) -> Tensor:
        """(images, side, side, 3) uint8 to (images, regions, channels) float16, on the CPU."""


Part = tuple[Pictured, Box | None]


class Features:
    """The features of some images, by position. What does not fit in memory is read for each batch."""

    def __init__(self, paths: list[Path], device: torch.device) -> None:
        self._paths = paths
        self._device = device
        # Filled once and never evicted: under shuffled passes, eviction would not raise the hit rate.
        self._held: dict[int, Tensor] = {}
        self._room = MEMORY_BYTES

    def __len__(self) -> int:
        return len(self._paths)

    def batch(self, positions: Sequence[int]) -> Tensor:
        """(positions, regions, channels) float32, on the device."""
        return send(torch.stack([self._get(position) for position in positions]), self._device).float()

    def _get(self, position: int) -> Tensor:
        if position in self._held:
            return self._held[position]
        try:
            # Not `load_file`: it maps the file, and a process may hold only so many maps.
            features = safetensors.torch.load(self._paths[position].read_bytes())["features"]
        except FileNotFoundError:
            raise TrainingError("The feature cache was cleared while in use. Try again.") from None
        if features.nbytes <= self._room:
            self._room -= features.nbytes
            self._held[position] = features
        return features


class FeatureCache:
    def __init__(self, encoder: Encoder, cache: Path) -> None:
        self.encoder = encoder
        self._folder = cache / "features" / encoder.identity

    def features(
        self, items: Sequence[Pictured], tracker: Tracker, boxes: Sequence[Box | None] | None = None
    ) -> Features:
        """Encode whichever images have not been seen before, as the tracker's current stage.

        With `boxes`, one for each item, the features are those of that part of its image.
        """
        paths = []
        missing: dict[str, dict[Path, Part]] = {}  # by image, so that each is decoded once
        for item, box in zip(items, boxes or [None] * len(items), strict=True):
            image_hash = item.image_hash or hashlib.sha256(read_bytes(item)).hexdigest()
            paths.append(path := self._path(image_hash, box))
            if not _is_whole(path):
                missing.setdefault(image_hash, {})[path] = (item, box)
            tracker.pulse()
        with explaining_memory("Lower image_size, or choose a smaller encoder."):
            self._encode({path: part for parts in missing.values() for path, part in parts.items()}, tracker)
        return Features(paths, self.encoder.device)

    def _path(self, image_hash: str, box: Box | None) -> Path:
        described = " ".join([image_hash, *(f"{edge:.6f}" for edge in box or ())])
        name = hashlib.sha256(described.encode()).hexdigest()  # a safe file name, whatever the hash's form
        return self._folder / name[:2] / f"{name}.safetensors"

    def _encode(self, missing: dict[Path, Part], tracker: Tracker) -> None:
        side = self.encoder.image_size
        # A CPU gains little from batches, and alone an image's features cannot vary with its neighbours.
        size = max(1, GPU_BATCH_PIXELS // side**2) if self.encoder.device.type == "cuda" else 1
        squares = decode(list(missing.values()), side, self.encoder.view, tracker, ahead=2 * size)
        batches = (torch.from_numpy(np.stack(b)) for b in iter(lambda: list(islice(squares, size)), []))
        encoded = (features for pixels in batches for features in self.encoder.encode(pixels))
        for done, (path, features) in enumerate(zip(missing, encoded, strict=True), start=1):
            # No fsync: a file that a power cut truncates is noticed and made again.
            with replacing(path, durable=False) as temporary:
                temporary.write_bytes(safetensors.torch.save({"features": features}))
            tracker.update(done / len(missing), f"Encoding images: {done} of {len(missing)}")


def decode(
    parts: Sequence[Part], side: int, view: View, tracker: Tracker, ahead: int
) -> Iterator[np.ndarray]:
    """(side, side, 3) for each part. Threads decode `ahead` images while the caller uses this one."""
    with ThreadPoolExecutor(min(MAX_THREADS, os.cpu_count() or 1)) as pool:
        pending: deque[Future[list[np.ndarray]]] = deque()
        for _, neighbours in groupby(parts, key=lambda part: part[0].image_hash or id(part[0])):
            items, boxes = zip(*neighbours, strict=True)
            # Opened in this thread, because the caller's storage may not be safe in another.
            pending.append(pool.submit(read_squares, read_bytes(items[0]), side, items[0].key, boxes, view))
            tracker.pulse()
            if len(pending) >= ahead:
                yield from pending.popleft().result()
        for squares in pending:
            yield from squares.result()


def read_bytes(item: Pictured) -> bytes:
    if item.open_image is None:
        raise TrainingError(f"The screen {item.key} has no image, and this model needs one.")
    try:
        with item.open_image() as stream:
            return stream.read()
    except OSError as error:
        raise TrainingError(f"The image of {item.key} cannot be opened: {error}.") from error


def _is_whole(path: Path) -> bool:
    try:
        with safetensors.safe_open(path, "numpy"):
            return True
    except (OSError, safetensors.SafetensorError):
        return False
