"""Real data with known answers. It is not part of the project, so tests skip without it."""

import os
from pathlib import Path

import pytest

ROOT = Path(os.environ.get("SCREENGLOSS_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))


def shared(relative):
    path = ROOT / relative
    if not path.exists():
        pytest.skip(f"{relative} is not in the reference data folder (SCREENGLOSS_TEST_DATA)")
    return path
