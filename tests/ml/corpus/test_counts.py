import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.corpus.counts import WordCount, describe
from ml.corpus.words import plain_form


def test_words_are_counted_without_case_punctuation_or_symbols():
    result = describe(["The map.", "the MAP", "The list (of songs) >", "..."], top=2)

    assert (result.captions, result.distinct_captions, result.words) == (4, 3, 8)
    assert (result.vocabulary, result.words_used_once) == (5, 3)
    assert (result.lengths.mean, result.lengths.median, result.lengths.longest) == (2, 2, 4)
    assert result.lengths.histogram == [1, 0, 2, 0, 1]
    assert result.commonest == [WordCount("the", 3), WordCount("map", 2)]
    assert result.commonest_content == [WordCount("map", 2), WordCount("list", 1)]


def test_no_captions_give_an_empty_description():
    result = describe([])

    assert (result.captions, result.words, result.lengths.histogram, result.commonest) == (0, 0, [], [])


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.text()))
def test_the_histogram_accounts_for_every_caption_and_word(captions):
    result = json.loads(json.dumps(asdict(describe(captions)), allow_nan=False))

    histogram = result["lengths"]["histogram"]
    assert sum(histogram) == len(captions)
    assert sum(length * count for length, count in enumerate(histogram)) == result["words"]


@pytest.mark.parametrize(
    ("word", "plain"),
    [
        ("allows", "allow"),
        ("sharing", "share"),
        ("categories", "category"),
        ("boxes", "box"),
        ("logging", "log"),
        ("listings", "list"),
        ("settings", "settings"),
        ("news", "news"),
        ("photos", "photos"),
    ],
)
def test_a_word_is_folded_only_into_one_that_the_corpus_has(word, plain):
    vocabulary = {"allow", "share", "category", "box", "log", "list", "listing", "set", "setting", "new"}

    assert plain_form(word, vocabulary) == plain
