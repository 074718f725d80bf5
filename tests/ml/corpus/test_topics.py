import json
import random
from dataclasses import asdict

import pytest

from ml.corpus.topics import fit_topics

THEMES = {
    "login": ["password", "email", "account", "register", "username"],
    "music": ["song", "album", "artist", "volume", "playlist"],
    "maps": ["route", "traffic", "street", "compass", "distance"],
}


@pytest.fixture
def documents():
    rng = random.Random(0)
    return {
        f"{theme}-{number}": "The " + " and the ".join(rng.choices(vocabulary, k=6))
        for theme, vocabulary in THEMES.items()
        for number in range(30)
    }


def test_planted_themes_are_found_with_their_documents(documents):
    result = fit_topics(documents, 3, iterations=100)

    found = {}
    for topic in result.topics:
        (theme,) = {key.split("-")[0] for key in topic.examples}
        found[theme] = {entry.word for entry in topic.words[:5]}
        assert topic.share == pytest.approx(1 / 3, abs=0.02)
    assert found == {theme: set(vocabulary) for theme, vocabulary in THEMES.items()}
    assert json.loads(json.dumps(asdict(result)))["documents"] == 90


def test_only_the_seed_changes_the_result(documents):
    first = fit_topics(documents, 8, iterations=25)

    assert fit_topics(dict(reversed(documents.items())), 8, iterations=25, progress=lambda _: None) == first
    assert fit_topics(documents, 8, iterations=25, seed=1).topics != first.topics


def test_progress_rises_to_one(documents):
    reports = []

    fit_topics(documents, 3, iterations=25, progress=reports.append)

    assert reports == [0.4, 0.8, 1.0]


def test_raising_from_progress_stops_the_fit(documents):
    def cancel(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        fit_topics(documents, 3, iterations=10**9, progress=cancel)


@pytest.mark.parametrize("texts", [{}, {"a": ""}, {"a": "it is the 5 ..."}])
def test_a_corpus_without_content_words_has_no_topics(texts):
    assert fit_topics(texts, 15).topics == []


def test_a_tiny_corpus_gives_only_the_topics_that_it_can_fill():
    (topic,) = fit_topics({"empty": "", "a": "The map"}, 75).topics

    assert ([entry.word for entry in topic.words], topic.share, topic.examples) == (["map"], 1.0, ["a"])


def test_examples_do_not_repeat_each_other():
    (topic,) = fit_topics({"a": "A map.", "b": "the maps", "c": "a list"}, 1).topics

    assert topic.examples == ["a", "c"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"k": 0}, "number of topics"),
        ({"k": 10**6}, "number of topics"),
        ({"k": 2, "iterations": 0}, "iteration"),
        ({"k": 2, "seed": -1}, "seed"),
    ],
)
def test_impossible_settings_are_refused(documents, settings, message):
    with pytest.raises(ValueError, match=message):
        fit_topics(documents, **settings)
