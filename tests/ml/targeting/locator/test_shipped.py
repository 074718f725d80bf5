"""The encoder, the lessons, and the weights that are built from them."""

import pytest

pytest.importorskip("torch")

import torch

from ml.targeting import registry
from ml.targeting.icons.classes import CLASSES
from ml.targeting.locator.encoder import SentenceEncoder
from ml.targeting.locator.ranker import EVIDENCE
from ml.targeting.locator.shipped import WEIGHTS, Shipped
from ml.targeting.locator.teaching.lessons import read_icons, read_screens
from ml.training.checkpoints import read_tensors
from ml.training.pretrained import find_source
from tests.ml.targeting.locator.made_screens import at, screen
from tests.ml.targeting.tiny import tiny_weights

TEXTS = ["help", "i am new here", "", "see my trolley " * 30, "help", "ready to pay"]


def encoder(adapters):
    return SentenceEncoder(find_source(Shipped.read(tiny_weights()).encoder), torch.device("cpu"), adapters)


def test_texts_that_share_a_row_do_not_affect_each_other():
    plain = encoder({})

    alone = torch.cat([plain.embed([text]) for text in TEXTS])

    assert len(plain.pack(TEXTS)) == 2
    assert torch.allclose(plain.embed(TEXTS), alone, atol=0.01)


def test_merged_adapters_give_what_they_gave_in_training():
    tuned = encoder({})
    before = tuned.embed(TEXTS)
    tuned.add_adapters(rank=2, layers=1)
    for parameter in tuned.parameters():
        if parameter.requires_grad:
            parameter.data = torch.randn(parameter.shape, generator=torch.Generator().manual_seed(0)) / 3

    assert not torch.allclose(tuned.embed(TEXTS), before, atol=0.1)
    assert torch.allclose(encoder(tuned.adapters()).embed(TEXTS), tuned.embed(TEXTS), atol=0.03)


def test_the_lessons_name_only_known_icons_and_leave_no_markup_in_labels():
    items = [item for lesson in read_screens() for item in lesson.items]

    assert {item.icon for item in items} | set(read_icons()) <= {"", *CLASSES}
    assert [item.label for item in items if "::" in item.label or " @t" in item.label] == []


def test_the_shipped_file_is_small_and_weighs_all_the_evidence():
    assert WEIGHTS.stat().st_size < 5.5e6
    assert all(f'"{name}":' in read_tensors(WEIGHTS)[1]["locator"] for name in EVIDENCE)


@pytest.mark.slow
def test_the_shipped_model_understands_goals_and_commands(tmp_path):
    locator = registry.untrained(cache=tmp_path)
    prepared = locator.prepare(
        screen(
            at(20, 60, "[arrow_left]", region="app bar"),
            at(150, 60, "Garden Centre", region="app bar"),
            at(480, 60, "[cart]", region="app bar"),
            at(40, 200, "Search", "field"),
            at(40, 300, "Roses"),
            at(40, 400, "Watering cans"),
            at(40, 500, "Opening hours"),
            at(40, 600, "Log out"),
        )
    )
    expected = {
        "let me check what I'm about to buy": "cart icon",
        "are they still there at seven tonight?": "Opening hours",
        "I'd like some flowers for my wife": "Roses",
        "type 'roses' into the search box": "Search",
        "go back": "back icon",
    }

    assert {intent: locator.rank(prepared, intent, 1)[0][0].label for intent in expected} == expected
    assert not locator.rank(prepared, "make the song louder", 1)[1]
