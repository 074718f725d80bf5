import pytest

from tests.intending import import_tabbed


@pytest.fixture
def tabbed(project, tmp_path):
    return import_tabbed(project, tmp_path / "tabbed", 3)
