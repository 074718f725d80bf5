import pytest

from annotations.demo.seed import DATA
from tests.study import command


@pytest.fixture(scope="package")
def ocr_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("ocr")


@pytest.fixture
def demo(project, settings, ocr_cache):
    """The demo's screens. Their text is read once for all these tests."""
    (settings.HOME / "cache").symlink_to(ocr_cache)
    command("import_data", "study", DATA / "screens.jsonl")
    return project


@pytest.fixture
def run(demo):
    return command("train", "study", "constant", "--wait")["run"]
