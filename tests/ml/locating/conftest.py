from dataclasses import replace

import pytest

from ml.targeting.registry import MODELS
from tests.ml.locating import shop
from tests.study import command, import_rows


@pytest.fixture
def matcher(project, monkeypatch):
    """Puts `shop`'s reader and model behind the name of each targeting model."""
    shop.readings.clear()
    monkeypatch.setattr("ml.targeting.screens.read_screen", shop.read_screen)
    for name, entry in MODELS.items():
        monkeypatch.setitem(MODELS, name, replace(entry, module=shop.__name__))


@pytest.fixture
def intents(matcher, project, tmp_path):
    import_rows(project, tmp_path, shop.rows(tmp_path))


@pytest.fixture
def trained(intents):
    return command("train", "study", "locator", "--wait")
