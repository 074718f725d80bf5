"""The files of a run's folder."""

from pathlib import Path

from screengloss.drafts import PARTIAL

CHECKPOINT = "checkpoint.safetensors"
WEIGHTS = "weights.safetensors"


def remove_training_state(folder: Path) -> None:
    """Clear a finished run of its checkpoint, and of anything that a killed writer left."""
    for path in [folder / CHECKPOINT, *folder.glob(f"*{PARTIAL}")]:
        path.unlink(missing_ok=True)
