import csv
import json
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.scoring import generate, read
from ml.metrics.captions import score_captions
from tests.shared_data import shared

NAMES = {f"bleu_{order}": f"BLEU-{order}" for order in range(1, 5)} | {
    "rouge_l": "ROUGE-L",
    "cider_d": "CIDEr-D",
}
captions = st.lists(st.sampled_from(["a", "b", "c", "d", "."]), max_size=8).map(" ".join)
screens = st.lists(st.tuples(captions, st.lists(captions, min_size=1, max_size=3)), min_size=1, max_size=6)


def score_clarity(file, level):
    return score_captions(
        *read(shared(f"clarity/predictions/{file}"), shared("clarity/captions/test.jsonl"), level)
    )


def test_repeating_the_references_scores_the_maximum():
    references = {"a": ["Tap here to sign in."], "b": ["A list of songs plays"]}

    scores = score_captions({"b": "a list of songs plays", "a": "tap here to sign in"}, references)

    assert scores.corpus == pytest.approx(dict.fromkeys(NAMES, 1.0) | {"cider_d": 10.0})
    assert scores.cider_d_by_screen == pytest.approx({"a": 10.0, "b": 10.0})


def test_a_repeated_word_is_credited_only_as_often_as_one_reference_has_it():
    scores = score_captions({"a": "menu menu menu menu"}, {"a": ["menu and menu", "the menu icon"]})

    assert scores.corpus["bleu_1"] == pytest.approx(2 / 4)


def test_a_short_caption_is_held_to_the_nearest_reference_length():
    scores = score_captions({"a": "sign in"}, {"a": ["sign in here", "sign in to the app from here"]})

    assert scores.corpus["bleu_1"] == pytest.approx(math.exp(1 - 3 / 2))


def test_empty_candidates_score_nothing():
    scores = score_captions({"a": "", "b": "..."}, {"a": ["a map"], "b": ["a list"]})

    assert scores.corpus == dict.fromkeys(NAMES, 0.0)


@pytest.mark.parametrize(
    ("candidates", "references", "message"),
    [
        ({}, {}, "no captions"),
        ({"a": "map"}, {}, "'a' has no reference"),
        ({"a": "map"}, {"a": []}, "'a' has no reference"),
        ({"a": "map"}, {"a": ["map"], "b": ["list"]}, "'b' has no caption"),
        ({"a": "map"}, {"a": "map"}, "list of captions"),
    ],
)
def test_inputs_that_do_not_pair_up_are_refused(candidates, references, message):
    with pytest.raises(ValueError, match=message):
        score_captions(candidates, references)


@settings(derandomize=True, deadline=None)
@given(screens)
def test_scores_are_in_range_whatever_the_order_of_screens_and_references(rows):
    candidates = {str(number): candidate for number, (candidate, _) in enumerate(rows)}
    references = {str(number): wanted for number, (_, wanted) in enumerate(rows)}

    scores = score_captions(candidates, references)
    backwards = score_captions(
        dict(reversed(candidates.items())), {key: wanted[::-1] for key, wanted in references.items()}
    )

    assert all(0 <= value <= (10 if name == "cider_d" else 1) + 1e-9 for name, value in scores.corpus.items())
    assert backwards.corpus == pytest.approx(scores.corpus)
    assert backwards.cider_d_by_screen == pytest.approx(scores.cider_d_by_screen)


@pytest.mark.parametrize("size", [1, 2, 200])
def test_scores_equal_pycocoevalcaps(peer, size):
    candidates, references = generate(size)
    rng = random.Random(0)
    odd = ["", "...", "menu", "the the the the", "add 1 1/2 cups (or not)", "call 555 123 4567 " * 30]
    for screen in list(candidates)[2::3]:
        candidates[screen] = rng.choice(odd)
        references[screen][rng.randrange(5) :] = [rng.choice(odd)]

    scores, expected = (
        score_captions(candidates, references),
        peer.score_with_pycocoevalcap(candidates, references),
    )

    assert scores.corpus == pytest.approx(expected.corpus, abs=1e-12)
    assert scores.cider_d_by_screen == pytest.approx(expected.cider_d_by_screen, abs=1e-12)


def test_the_clarity_predictions_get_their_known_scores():
    systems = json.loads(shared("clarity/predictions/expected-scores.json").read_text())["systems"]

    for name, system in systems.items():
        expected = {ours: system["corpus_ptb"][theirs] for ours, theirs in NAMES.items()}
        assert score_clarity(system["file"], system["level"]).corpus == pytest.approx(expected, abs=1e-6), (
            name
        )


def test_each_clarity_screen_gets_its_known_cider_d():
    table = shared("clarity/predictions/expected-per-screen-im2txt-combined.csv").read_text().splitlines()
    expected = {row["screen"]: float(row["CIDEr-D"]) for row in csv.DictReader(table)}

    scores = score_clarity("im2txt-combined.jsonl", "combined")

    assert scores.cider_d_by_screen == pytest.approx(expected, abs=1e-6)
