"""Finding an encoder's weights: in a folder, in the hub's local cache, or by download."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import huggingface_hub

from ml.training.progress import TrainingError

UNTRAINED = "untrained:"
CONFIG_FILE = "config.json"
WEIGHTS_FILE = "model.safetensors"


@dataclass(frozen=True)
class Source:
    name: str
    folder: Path | None  # None for untrained weights
    digest: str  # follows the files' contents, because a name can come to mean other weights


def find_source(name: str) -> Source:
    """May take minutes, the first time that a hub name is used."""
    if name.startswith(UNTRAINED):
        return Source(name, None, name)
    folder = Path(name) if Path(name).is_dir() else _download(name)
    files = [folder / CONFIG_FILE, folder / WEIGHTS_FILE]
    if not all(file.is_file() for file in files):
        raise TrainingError(f"The encoder folder {name} must hold {CONFIG_FILE} and {WEIGHTS_FILE}.")
    digests = (_digest(file, file.stat().st_size, file.stat().st_mtime_ns) for file in files)
    return Source(name, folder, "-".join(digests))


def _download(name: str) -> Path:
    if name.startswith(("/", ".")):
        raise TrainingError(f"There is no encoder folder at {name}.")
    # The cache comes first, so that a machine that has gone offline does not wait for a timeout.
    cached = [_cached(name, file) for file in (CONFIG_FILE, WEIGHTS_FILE)]
    if cached[0] and cached[1]:
        return cached[1].parent
    try:
        huggingface_hub.hf_hub_download(name, CONFIG_FILE)
        return Path(huggingface_hub.hf_hub_download(name, WEIGHTS_FILE)).parent
    except Exception as error:  # the hub's client passes on the errors of several HTTP libraries
        raise TrainingError(
            f"The encoder {name!r} could not be downloaded ({type(error).__name__}). Check the name and "
            f"the connection, or set encoder to a folder that holds its {CONFIG_FILE} and {WEIGHTS_FILE}."
        ) from error


def _cached(name: str, file: str) -> Path | None:
    try:
        found = huggingface_hub.try_to_load_from_cache(name, file)
    except ValueError:
        raise TrainingError(f"The encoder {name!r} is neither a folder nor a hub name.") from None
    return Path(found) if isinstance(found, str) else None


@lru_cache
def _digest(file: Path, size: int, modified: int) -> str:
    """`size` and `modified` are here to make a rewritten file miss the cache."""
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]
