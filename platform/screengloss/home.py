"""The small files in the data folder that settings are made from."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path

ADDRESS_FILE, KEY_FILE = "address", "secret-key"


def secret_key(home: Path) -> str:
    """The installation's key, made on first use. Every worker link is signed with it."""
    path = home / KEY_FILE
    if not path.exists():
        # Linked into place whole, so that processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=home) as draft, contextlib.suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


def last_address(home: Path) -> str:
    """Where `serve` last listened, so that links printed by other commands lead there."""
    path = home / ADDRESS_FILE
    return path.read_text().strip() if path.exists() else "http://127.0.0.1:8000"
