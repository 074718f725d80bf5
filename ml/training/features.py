"""A frozen encoder's features on disk, so that it sees each image once across epochs and runs."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO, Protocol

import numpy as np
import safetensors
import safetensors.torch
import torch
from torch import Tensor

from ml.training.devices import explaining_memory, send
from ml.training.encoders import FrozenEncoder
from ml.training.files import replacing
from ml.training.images import read_square
from ml.training.progress import Tracker, TrainingError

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
    def __init__(self, encoder: FrozenEncoder, cache: Path) -> None:
        self.encoder = encoder
        self._folder = cache / "features" / encoder.identity

    def features(self, items: Sequence[Pictured], tracker: Tracker) -> Features:
        """Encode whichever images have not been seen before, as the tracker's current stage."""
        paths, missing = [], {}
        for item in items:
            paths.append(path := self._path(item))
            if not _is_whole(path):
                missing[path] = item
            tracker.pulse()
        with explaining_memory("Lower image_size, or choose a smaller encoder."):
            self._encode(missing, tracker)
        return Features(paths, self.encoder.device)

    def _path(self, item: Pictured) -> Path:
        image_hash = item.image_hash or hashlib.sha256(_read(item)).hexdigest()
        name = hashlib.sha256(image_hash.encode()).hexdigest()  # a safe file name, whatever the hash's form
        return self._folder / name[:2] / f"{name}.safetensors"

    def _encode(self, missing: dict[Path, Pictured], tracker: Tracker) -> None:
        batches = self._decode(list(missing.values()), tracker)
        encoded = (features for pixels in batches for features in self.encoder.encode(pixels))
        for done, (path, features) in enumerate(zip(missing, encoded, strict=True), start=1):
            # No fsync: a file that a power cut truncates is noticed and made again.
            with replacing(path, durable=False) as temporary:
                temporary.write_bytes(safetensors.torch.save({"features": features}))
            tracker.update(done / len(missing), f"Encoding screens: {done} of {len(missing)}")

    def _decode(self, items: list[Pictured], tracker: Tracker) -> Iterator[Tensor]:
        """Batches of (images, side, side, 3). Threads decode the next while this one is encoded."""
        side = self.encoder.image_size
        # A CPU gains nothing from batches, and alone an image's features cannot vary with its neighbours.
        size = max(1, GPU_BATCH_PIXELS // side**2) if self.encoder.device.type == "cuda" else 1
        with ThreadPoolExecutor(min(MAX_THREADS, os.cpu_count() or 1)) as pool:
            pending = []
            for count, item in enumerate(items, start=1):
                # Opened in this thread, because the caller's storage may not be safe in another.
                pending.append(pool.submit(read_square, _read(item), side, item.key))
                tracker.pulse()
                while len(pending) >= 2 * size or (pending and count == len(items)):
                    ready, pending = pending[:size], pending[size:]
                    yield torch.from_numpy(np.stack([image.result() for image in ready]))


def _read(item: Pictured) -> bytes:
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
