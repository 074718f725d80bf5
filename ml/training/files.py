"""Files that are either whole or absent, whenever the writer dies."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL = ".partial"
CHECKPOINT = "checkpoint.safetensors"
WEIGHTS = "weights.safetensors"


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[Path]:
    """Yield a temporary name to write to, then rename it to `path`. Racing writers cannot mix."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{uuid.uuid4().hex}{PARTIAL}")
    try:
        yield temporary
        if durable:
            with temporary.open("rb+") as written:
                os.fsync(written.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def remove_training_state(folder: Path) -> None:
    """Clear a finished run of its checkpoint, and of anything that a killed writer left."""
    for path in [folder / CHECKPOINT, *folder.glob(f"*{PARTIAL}")]:
        path.unlink(missing_ok=True)
