import json
from random import Random

import pytest
from PIL import ImageFont

pytest.importorskip("torch")
pytest.importorskip("resvg_py")

from safetensors.torch import load_file

from ml.targeting.icons.building import glyphs, names, scenes
from ml.targeting.icons.building.lessons import make_lessons
from ml.targeting.icons.building.sets import installed_sets
from ml.targeting.icons.building.training import train
from ml.targeting.icons.classes import CLASSES, NEGATIVE, OTHER
from ml.targeting.icons.network import IconNetwork


@pytest.mark.parametrize(
    "icon_set, name, expected",
    [
        ("ic", "baseline-shopping-cart", "cart"),
        ("fluent", "search-24-regular", "search"),
        ("mdi", "folder-star-outline", "folder"),
        ("tabler", "user", "user"),
        ("tabler", "user-circle", "avatar"),
        ("mdi", "share", "redo"),
        ("ic", "round-share", "share"),
        ("lucide", "bell-off", "bell_off"),
        ("lucide", "banana", OTHER),
        ("lucide", "folder-off", None),
        ("ic", "baseline-filter-3", None),
    ],
)
def test_a_designer_s_name_leads_to_a_class(icon_set, name, expected):
    classes = names.classes_of(icon_set, name)

    assert max(classes, key=classes.get, default=None) == expected


def test_every_class_has_names():
    assert {label for classes in names._listed().values() for label in classes} == set(CLASSES) - {NEGATIVE}


def test_a_folder_without_the_sets_is_explained(tmp_path):
    with pytest.raises(SystemExit, match="npm install"):
        glyphs.read_glyphs(tmp_path, Random(0))


def test_weights_are_built_from_installed_sets(tmp_path, monkeypatch, torch, cpu):
    for name in installed_sets():
        file = tmp_path / "node_modules" / "@iconify-json" / name / "icons.json"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps({"icons": {"home-fill": {"body": '<path d="M8 1l7 7v7H1V8z"/>'}}}))
    monkeypatch.setattr(glyphs, "DRAWN_OF_EACH", 1)
    font = ImageFont.load_default(40)
    monkeypatch.setattr(scenes.ImageFont, "truetype", lambda *_: font)
    random, reports = Random(0), []

    drawn = glyphs.read_glyphs(tmp_path, random)
    lessons = make_lessons(drawn, scenes.Scenes(tmp_path, random), 300, random)
    train(lessons, 2, 0, tmp_path / "weights", reports.append)

    assert [glyph.label for glyph in drawn].count("home") == 1  # the same drawing in every set
    assert {"home", "switch_on", NEGATIVE} <= {CLASSES[n] for n in lessons.allowed[lessons.answers].argmax(1)}
    first, second = (point["train_loss"] for point in reports[-1].curve)
    assert second < first
    IconNetwork().load_state_dict(load_file(tmp_path / "weights"))
