import shutil

import pytest


@pytest.fixture
def peer():
    """The benchmark module, whose functions call pycocoevalcap."""
    pytest.importorskip("pycocoevalcap")
    if not shutil.which("java"):
        pytest.skip("pycocoevalcap's tokeniser needs Java")
    return pytest.importorskip("benchmarks.scoring")
