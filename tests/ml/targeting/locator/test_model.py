"""Answering, caching and training, with a tiny encoder."""

import io
import itertools
from dataclasses import replace

import pytest
from PIL import Image

pytest.importorskip("torch")

from ml.targeting import registry, screens
from ml.targeting.examples import Case, Splits
from ml.training.progress import TrainingError
from tests.ml.targeting.locator.made_screens import at, column, screen

pytestmark = pytest.mark.usefixtures("cpu", "tiny_locator")

SHOP = screen(
    at(20, 60, "[arrow_left]"),
    at(480, 60, "[cart]"),
    at(40, 300, "Help"),
    at(40, 400, "Sign up"),
    at(40, 500, "Kettles"),
)
# A project's own jargon, which no lesson teaches.
JARGON = {"alpha": "Red", "beta": "Green", "gamma": "Blue", "delta": "Yellow"}


def ignore(progress):
    pass


@pytest.fixture
def shown(monkeypatch):
    """Makes a case whose image reads as the given screen. `shown.read` counts the readings."""
    known = []

    def case(made, intent, target=None):
        if not any(made is other for other in known):
            known.append(made)
        number = next(number for number, other in enumerate(known) if other is made)
        Image.new("RGB", (1 + number, 1)).save(file := io.BytesIO(), "PNG")
        box = None if target is None else made.candidates[target].box
        return replace(Case.of_bytes(f"{number} {intent}", intent, file.getvalue()), box=box)

    def read_screen(image):
        case.read += 1
        return known[image.width - 1]

    case.read = 0
    monkeypatch.setattr(screens, "read_screen", read_screen)
    return case


@pytest.fixture
def locator(tmp_path):
    return registry.untrained(cache=tmp_path / "cache")


@pytest.fixture
def jargon(shown):
    orders = list(itertools.permutations(JARGON.values()))[::2]
    made = [(order, column(*order)) for order in orders]
    cases = [shown(each, word, order.index(label)) for order, each in made for word, label in JARGON.items()]
    return Splits(cases[:32], cases[32:40], cases[40:])


def train(splits, folder, report=ignore, seed=0, **settings):
    config = registry.make_config(
        "locator", {"freedom": 4, **settings}
    )  # to a random encoder all words are alike
    return registry.train(
        "locator", config, splits, seed=seed, folder=folder, cache=folder.parent, report=report
    )


def accuracy(model, cases):
    answers = model.predict(cases, ignore)
    return sum(answer.areas[0].box == case.box for answer, case in zip(answers, cases, strict=True)) / len(
        cases
    )


def test_it_answers_with_the_best_few_areas_and_says_why(locator, shown):
    answer = locator.locate(shown(SHOP, "see my trolley"))

    best = answer.areas[0]
    assert (best.box, best.kind, best.label) == ((480, 60, 510, 90), "icon", "cart icon")
    assert "cart icon is used for “see the cart”" in best.reason
    scores = [area.score for area in answer.areas]
    assert len(scores) == 3 and scores == sorted(scores, reverse=True) and sum(scores) <= 1
    assert (answer.size, answer.candidates) == ((540, 960), SHOP.candidates)


def test_it_says_when_nothing_fits_and_still_gives_its_best_guesses(locator, shown):
    answer = locator.locate(shown(column("Help", "Sign up"), "see my trolley"))

    assert not answer.fits
    assert len(answer.areas) == 2
    assert locator.locate(shown(column("Help", "Sign up"), "click 'Help'")).fits


def test_a_control_behind_a_dialog_loses_to_its_twin_in_front(locator, shown):
    made = screen(at(40, 300, "Help", dimmed=True), at(40, 400, "Help"))

    assert locator.locate(shown(made, "i am stuck")).areas[0].box == made.candidates[1].box


def test_a_blank_screen_has_no_areas(locator):
    Image.new("RGB", (90, 160), "white").save(file := io.BytesIO(), "PNG")

    answer = locator.locate(Case.of_bytes("blank", "help", file.getvalue()))

    assert (answer.areas, answer.fits, answer.size) == ((), False, (90, 160))


@pytest.mark.parametrize("intent", ["?", "😀", "龘", "\ud800 help", "help " * 200])
def test_odd_intents_get_an_answer(locator, shown, intent):
    assert 0 <= locator.locate(shown(SHOP, intent)).areas[0].score <= 1


@pytest.mark.parametrize(("intent", "message"), [(" \n", "is empty"), ("a" * 1001, "longer than 1,000")])
def test_an_empty_or_endless_intent_is_refused(locator, shown, intent, message):
    with pytest.raises(TrainingError, match=message):
        locator.locate(shown(SHOP, intent))


def test_a_screen_is_read_once_while_it_is_among_the_latest_and_is_not_stored(
    locator, shown, monkeypatch, tmp_path
):
    monkeypatch.setattr(screens, "SCREENS_IN_MEMORY", 2)
    second, third = column("Help"), column("Shop")

    for made in (SHOP, second, SHOP, third, SHOP):
        locator.locate(shown(made, "help"))
    assert shown.read == 3
    locator.locate(shown(second, "help"))

    assert shown.read == 4
    assert not (tmp_path / "cache").exists()


def test_predictions_come_from_the_disk_cache_unless_it_is_damaged(shown, tmp_path):
    cases = [shown(SHOP, "i am stuck"), shown(column("Help"), "help"), shown(SHOP, "ready to pay")]

    def predict():
        return registry.untrained(cache=tmp_path).predict(cases, ignore)

    first = predict()
    assert (predict(), shown.read) == (first, 2)
    next(tmp_path.rglob("*.json")).write_text("{")
    assert (predict(), shown.read) == (first, 3)


def test_training_teaches_a_projects_jargon_and_keeps_what_was_known(locator, jargon, shown, tmp_path):
    trained = train(jargon, tmp_path / "run")

    assert accuracy(locator, jargon.test) <= 0.5
    assert accuracy(trained, jargon.test) == 1
    assert accuracy(trained, [shown(SHOP, "see my trolley", 1), shown(SHOP, "i am new here", 3)]) == 1


def test_a_run_answers_the_same_once_loaded_even_if_the_shipped_weights_change(jargon, tmp_path, monkeypatch):
    answers = train(jargon, tmp_path / "run", epochs=3).predict(jargon.test, ignore)
    monkeypatch.setattr("ml.targeting.locator.shipped.WEIGHTS", tmp_path / "other")

    assert registry.load(tmp_path / "run", cache=tmp_path).predict(jargon.test, ignore) == answers


@pytest.mark.usefixtures("every_report")
def test_a_cancelled_run_resumes_to_the_same_model(jargon, tmp_path):
    settings = {"epochs": 4, "batch_size": 8, "checkpoint_seconds": 0}

    def cancel(progress):
        if len(progress.curve) == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(jargon, tmp_path / "resumed", cancel, **settings)
    assert (tmp_path / "resumed/checkpoint.safetensors").exists()
    resumed, whole = (train(jargon, tmp_path / name, **settings) for name in ("resumed", "whole"))

    assert resumed.predict(jargon.test, ignore) == whole.predict(jargon.test, ignore)


def test_a_run_without_cases_is_the_model_as_it_ships(locator, jargon, tmp_path):
    train(Splits([], jargon.val), tmp_path / "run")

    loaded = registry.load(tmp_path / "run", cache=tmp_path)
    assert loaded.predict(jargon.test, ignore) == locator.predict(jargon.test, ignore)


def test_cases_whose_target_was_not_detected_do_not_break_training(jargon, tmp_path):
    missed = [replace(case, key=f"missed {case.key}", box=(0, 0, 5, 5)) for case in jargon.train[:3]]

    assert accuracy(train(Splits(jargon.train + missed, missed), tmp_path / "run"), jargon.test) == 1
