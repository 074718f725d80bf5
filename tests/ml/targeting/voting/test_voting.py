"""The pipeline on a tiny BERT that always suggests the same words, and a screen with known elements."""

import io

import pytest

pytest.importorskip("transformers")

import transformers

from ml.perception.candidates import Candidate
from ml.targeting import registry, screens
from ml.targeting.examples import Case, Splits
from ml.targeting.voting.hints import MaskFiller
from ml.training.pretrained import find_source
from ml.training.progress import TrainingError
from tests.ml.targeting.icons.pictograms import in_a_row

pytestmark = pytest.mark.usefixtures("cpu")

SUGGESTED = ["the", "##ing", "envelope", "email", "letter"]
VOCABULARY = [
    *("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *SUGGESTED),
    *(",", ".", "so", "icon", "should", "be", "clicked", "hamburger"),
]
TEXTS = ["Shoes and bags for everyone", "Running shoes", "Email us", "Bags"]


@pytest.fixture
def bert(tmp_path, torch):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = transformers.BertConfig(vocab_size=len(VOCABULARY), max_position_embeddings=32, **sizes)
    network = transformers.BertForMaskedLM(config)
    network.cls.predictions.bias.data[5:10] = torch.tensor([3.0, 2.6, 2.2, 1.8, 1.4])
    network.save_pretrained(tmp_path / "bert")
    tokenizer = transformers.BertTokenizer({word: number for number, word in enumerate(VOCABULARY)})
    tokenizer.save_pretrained(tmp_path / "bert")
    return {"encoder": str(tmp_path / "bert"), "words": 3}


@pytest.fixture
def case(monkeypatch):
    """An intent on a screen with these icons and `TEXTS`."""

    def make(intent, icons):
        image, boxes = in_a_row(icons)
        found = [Candidate(box, "icon", icon_box=box) for box in boxes]
        found += [Candidate((0, n, 30, n + 1), "text", text) for n, text in enumerate(TEXTS)]
        monkeypatch.setattr(screens, "detect", lambda _: tuple(found))
        image.save(file := io.BytesIO(), "PNG")
        return Case.of_bytes("case", intent, file.getvalue())

    return make


def model(name, settings, cache):
    return registry.untrained(name, registry.make_config(name, settings), cache=cache)


def train(settings, folder, report=lambda _: None, name="voting"):
    config = registry.make_config(name, settings)
    return registry.train(name, config, Splits([]), seed=0, folder=folder, cache=folder.parent, report=report)


def labels(answer):
    return [area.label for area in answer.areas]


@pytest.mark.parametrize("intent", ["Write", "the [MASK] one", "so " * 300])
def test_only_whole_content_words_are_suggested(bert, intent):
    assert list(MaskFiller(find_source(bert["encoder"])).suggest(intent, 3)) == SUGGESTED[2:]


def test_an_elected_icon_comes_before_any_text(bert, case, tmp_path):
    answer = model("voting", bert, tmp_path).locate(case("I want running shoes", ["menu", "mail"]))

    assert answer.fits
    assert labels(answer) == ["mail", "Running shoes", "Shoes and bags for everyone"]
    assert "“envelope”, “email”, “letter”" in answer.areas[0].reason
    assert "of 13 voters chose the mail icon" in answer.areas[0].reason
    assert answer.areas[1].reason == "Its text has “running”, “shoes”, from the intent."


def test_without_the_icon_the_shortest_text_with_the_intent_s_word_wins(bert, case, tmp_path):
    answer = model("voting", bert, tmp_path).locate(case("I need a bag", ["menu"]))

    assert labels(answer) == ["Bags", "Shoes and bags for everyone", "Email us"]
    assert answer.areas[2].reason == "Its text has “email”, which the intent suggests."


def test_each_baseline_leaves_one_search_out(bert, case, tmp_path):
    icons, text = (model(name, bert, tmp_path) for name in ("voting-icons", "voting-text"))

    assert labels(icons.locate(case("Bags", ["menu", "mail"]))) == ["mail"]
    assert labels(text.locate(case("Bags", ["menu", "mail"]), 1)) == ["Bags"]
    nothing = icons.locate(case("Bags", ["menu"]))
    assert (nothing.fits, nothing.areas[0].score) == (False, 0)


def test_random_tries_every_element_once_in_an_order_that_follows_the_seed(case, tmp_path):
    asked = case("Anything", ["menu", "mail"])
    train({"draw_seed": 1}, tmp_path / "run", name="random")

    orders = [labels(model("random", {"draw_seed": seed}, tmp_path).locate(asked, 9)) for seed in (0, 1)]

    assert sorted(orders[0]) == sorted(orders[1]) == sorted(["menu", "mail", *TEXTS])
    assert orders[0] != orders[1] == labels(registry.load(tmp_path / "run", cache=tmp_path).locate(asked, 9))


@pytest.fixture
def tuning(bert, tmp_path):
    (tmp_path / "manuals").mkdir()
    (tmp_path / "manuals" / "guide.txt").write_text("hamburger hamburger, so the hamburger icon. " * 100)
    quick = {"epochs": 8, "batch_size": 8, "learning_rate": 0.05, "checkpoint_seconds": 0, "words": 1}
    return bert | quick | {"manuals": str(tmp_path / "manuals")}


def test_manuals_change_the_answer_of_a_run_that_no_longer_needs_them(tuning, case, tmp_path):
    asked, reports = case("So", ["menu", "mail"]), []

    tuned = train(tuning, tmp_path / "run", reports.append).locate(asked, 1)
    (tmp_path / "manuals" / "guide.txt").unlink()

    assert "“hamburger”" in tuned.areas[0].reason and labels(tuned) == ["menu"]
    assert reports[-1].curve[-1]["val_loss"] < reports[-1].curve[0]["val_loss"]
    assert registry.load(tmp_path / "run", cache=tmp_path).locate(asked, 1) == tuned


def test_a_stopped_run_does_not_resume_on_other_manuals(tuning, tmp_path, every_report):
    def stop(progress):
        if progress.curve:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(tuning, tmp_path / "run", stop)
    (tmp_path / "manuals" / "more.txt").write_text("so")

    with pytest.raises(TrainingError, match="other data"):
        train(tuning, tmp_path / "run")


def test_a_run_without_manuals_keeps_no_copy_of_bert(bert, case, tmp_path):
    train(bert, tmp_path / "run")

    assert [file.name for file in (tmp_path / "run").iterdir()] == ["model.json"]
    assert labels(registry.load(tmp_path / "run", cache=tmp_path).locate(case("So", ["mail"]), 1)) == ["mail"]


@pytest.mark.parametrize(
    "settings, message",
    [({"encoder": "untrained:tiny"}, "masked language model"), ({"manuals": "x"}, "Train a run")],
)
def test_settings_that_cannot_work_are_explained(settings, message, tmp_path):
    with pytest.raises(TrainingError, match=message):
        model("voting", settings, tmp_path)
