"""A `locator` built in a moment, from a few lessons and a tiny random encoder."""

import atexit
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path

import pytest

SCREEN = """
[arrow_left] @tl :: leave this page
Shop @t (title)
[cart] @tr :: see my trolley | ready to pay
[search] Search (field) :: find a product
Help :: i am stuck | need assistance
Sign up :: i am new here
Dark mode (switch) :: too bright
Prices include tax. (text) ; Version 2 (text)
"""
ICONS = """# cart
names: cart | basket
uses: see the cart
intents: see my trolley | ready to pay
# arrow_left
names: back
uses: go back
intents: leave this page
"""
MORE_WORDS = "alpha beta gamma delta red green blue yellow"


def write_encoder(folder):
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    words = sorted(set(re.findall("[a-z]+", f"{SCREEN} {ICONS} {MORE_WORDS}".lower())))
    vocabulary = {word: n for n, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
    )
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        BertModel(config).save_pretrained(folder)
    BertTokenizer(vocab=vocabulary).save_pretrained(folder)


@cache
def tiny_weights():
    from ml.targeting.locator.teaching.building import Recipe, build

    folder = Path(tempfile.mkdtemp(prefix="locator-"))
    atexit.register(shutil.rmtree, folder)
    write_encoder(folder / "encoder")
    (folder / "phone_shop.txt").write_text("".join(f"# shop {number}{SCREEN}" for number in range(8)))
    (folder / "icons_shop.txt").write_text(ICONS)
    recipe = Recipe(
        encoder=str(folder / "encoder"), rank=8, held_out=4, epochs=10, batch_size=2, learning_rate=0.02
    )
    build(recipe, folder, folder / "run", lambda progress: None).save(folder / "shipped.safetensors")
    return folder / "shipped.safetensors"


@pytest.fixture
def tiny_locator(monkeypatch):
    """Makes `locator` the tiny one. It knows its few lessons, and finds what an intent names literally."""
    pytest.importorskip("torch")
    monkeypatch.setattr("ml.targeting.locator.shipped.WEIGHTS", tiny_weights())
