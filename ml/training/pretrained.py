"""Finding a timm or transformers model: in a folder, in the hub's local cache, or by download."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import huggingface_hub

from ml.training.aliases import aliased_folder
from ml.training.progress import TrainingError

UNTRAINED = "untrained:"
CONFIG_FILE = "config.json"
WEIGHTS_FILE = "model.safetensors"
SHARD_INDEX = "model.safetensors.index.json"
SHARDS = "model-*-of-*.safetensors"
PREPROCESSOR_FILE = "preprocessor_config.json"
TOKENIZER_FILE = "tokenizer_config.json"
# Tokenizers and settings. Pickles and Python files are never fetched, because they can run code.
SMALL_FILES = ["*.json", "*.txt", "*.model", "*.jinja"]
ADAPTER_FILE = "adapter_config.json"
KERNEL_SETTINGS = ("_implementation", "_implementation_internal")
BUILT_IN_KERNELS = (None, "eager", "sdpa")
LOADER_SETTINGS = ("quantization_config", "transformers_weights")


@dataclass(frozen=True)
class Source:
    name: str
    folder: Path | None  # None for untrained weights
    digest: str  # follows the files' contents, because a name can come to mean other weights

    def settings(self, file: str = CONFIG_FILE) -> dict[str, Any]:
        """One of the model's JSON files; empty if it has no such file."""
        return _read_json(self.folder / file) if self.folder else {}

    @property
    def is_timm(self) -> bool:
        return self.folder is None or "architecture" in self.settings()


def find_source(name: str) -> Source:
    """May take minutes, the first time that a hub name is used."""
    if name.startswith(UNTRAINED):
        return Source(name, None, name)
    folder = aliased_folder(name) or (Path(name) if Path(name).is_dir() else _download(name))
    files = _model_files(folder)
    if not all(file.is_file() for file in files):
        raise TrainingError(f"The encoder folder {name} must hold {CONFIG_FILE} and {WEIGHTS_FILE}.")
    _refuse_code(name, folder)
    digests = (_digest(file, file.stat().st_size, file.stat().st_mtime_ns) for file in files)
    return Source(name, folder, "-".join(digests))


def find_unchanged(name: str, digest: str) -> Source:
    """The source that a finished run was trained on."""
    source = find_source(name)
    if source.digest != digest:
        raise TrainingError(
            f"The encoder {name!r} has changed since this model was trained. Restore it, or train again."
        )
    return source


def silence_transformers() -> None:
    """It would list every weight that a model leaves unused, and draw progress bars in the log."""
    import transformers  # takes seconds, and timm models can do without

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


def _refuse_code(name: str, folder: Path) -> None:
    """Even without trust_remote_code, a model's settings can send transformers to kernels or pickles."""
    if (folder / ADAPTER_FILE).exists():
        raise TrainingError(f"{name!r} is an adapter, which loads another model. Merge the two first.")
    parts = [_read_json(folder / CONFIG_FILE)]
    for part in parts:
        for key, value in part.items():
            chooses_kernel = key.endswith(KERNEL_SETTINGS) and value not in BUILT_IN_KERNELS
            if chooses_kernel or (key in LOADER_SETTINGS and value):
                raise TrainingError(f"{name!r} is refused, because its setting {key} could run code.")
            if isinstance(value, dict):
                parts.append(value)


def _model_files(folder: Path) -> list[Path]:
    shards = sorted(set(_read_json(folder / SHARD_INDEX).get("weight_map", {}).values()))
    if not all(str(shard).endswith(".safetensors") for shard in shards):
        raise TrainingError(f"{folder / SHARD_INDEX} lists weights that are not safetensors.")
    return [folder / name for name in (CONFIG_FILE, *(shards or [WEIGHTS_FILE]))]


def _read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_text(encoding="utf-8-sig"))) if path.is_file() else {}
    except (TypeError, ValueError):
        raise TrainingError(f"{path} is damaged: it is not a JSON object.") from None


def _download(name: str) -> Path:
    if name.startswith(("/", ".")):
        raise TrainingError(f"There is no encoder folder at {name}.")
    # The cache comes first, so that a machine that has gone offline does not wait for a timeout.
    if (config := _cached(name, CONFIG_FILE)) and _is_complete(config.parent):
        return config.parent
    try:
        folder = Path(huggingface_hub.hf_hub_download(name, CONFIG_FILE)).parent
        # The weights come last, so that having them means having the rest.
        for wanted in (SMALL_FILES, [WEIGHTS_FILE, SHARDS]):
            huggingface_hub.snapshot_download(name, allow_patterns=wanted, ignore_patterns="*/*")
    except Exception as error:  # the hub's client passes on the errors of several HTTP libraries
        raise TrainingError(
            f"The encoder {name!r} could not be downloaded ({type(error).__name__}). Check the name and "
            f"the connection, or set encoder to a folder that holds its {CONFIG_FILE} and {WEIGHTS_FILE}."
        ) from error
    return folder


def _is_complete(folder: Path) -> bool:
    """Another program may have fetched a transformers model's weights without its other files."""
    is_timm = "architecture" in _read_json(folder / CONFIG_FILE)
    prepared = is_timm or any((folder / file).is_file() for file in (PREPROCESSOR_FILE, TOKENIZER_FILE))
    return prepared and all(file.is_file() for file in _model_files(folder))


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
