"""`model.json`: written last, it marks a run's folder as finished and says how to load it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ml.training.progress import TrainingError
from screengloss.drafts import replacing

FILE_NAME = "model.json"
FORMAT = 1


@dataclass(frozen=True)
class Manifest:
    model: str
    config: dict[str, Any]
    seed: int
    identity: str
    device: str
    curve: list[dict[str, float]]
    learned: dict[str, Any]  # whatever else the model needs besides its weights


def is_finished(folder: Path) -> bool:
    return (folder / FILE_NAME).exists()


def write_manifest(folder: Path, manifest: Manifest) -> None:
    with replacing(folder / FILE_NAME) as path:
        path.write_text(json.dumps({"format": FORMAT, **asdict(manifest)}, indent=1), encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    path = folder / FILE_NAME
    try:
        values = json.loads(path.read_text(encoding="utf-8"))
        if values.pop("format") != FORMAT:
            raise TrainingError(f"{path} was written by another version of Screengloss. Train it again.")
        return Manifest(**values)
    except FileNotFoundError:
        raise TrainingError(f"{folder} holds no finished model.") from None
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise TrainingError(f"{path} is damaged. Restore it or train the model again.") from error
