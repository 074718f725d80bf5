import time

import pytest

from annotations.quality import wording


@pytest.mark.parametrize(
    "text", ["", " \r\n", "{}", "x", "XXX", "na", "N/A", "n.a.", ".", "--", "None.", "nothing else", "\u200b"]
)
def test_fillers_are_recognised(text):
    assert wording.is_filler(text)


@pytest.mark.parametrize(
    "text", ["x closes the ad", "none of the boxes is ticked", "nav", "=1+1", "设置", "меню"]
)
def test_short_and_foreign_answers_are_not_fillers(text):
    assert not wording.is_filler(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tap 'Sign-in', twice!", ["tap", "sign", "in", "twice"]),
        ("Menü öffnen", ["menü", "öffnen"]),
        ("打开设置页", ["打开", "设置", "页"]),
        ("सेटिंग खोलें", ["सेटिंग", "खोलें"]),
        ("ok \ud83d", ["ok"]),
    ],
)
def test_words_are_found_in_any_script(text, expected):
    assert wording.words(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("At the TOP is a logo", True),
        ("the leftmost tab", True),
        ("a link next to the title", True),
        ("a stop button on a laptop", False),
        ("the copyright notice", False),
    ],
)
def test_locations_are_whole_words(text, expected):
    assert wording.names_location(text) is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the arrow takes you back", True),
        ("a button to crop the photo", True),
        ("it notifies the owner", True),
        ("tapping it signs in", True),
        ("a logo next to the title", False),
        ("the background is blue", False),
    ],
)
def test_a_function_is_more_than_being_there(text, expected):
    assert wording.names_function(text) is expected


def test_system_bar_words_are_quoted():
    assert wording.system_bar_mention("The Status Bar is black") == "Status Bar"
    assert wording.system_bar_mention("The search bar is black") is None


def test_english_is_told_from_other_languages():
    assert wording.looks_english(wording.words("The button opens a menu"))
    assert not wording.looks_english(wording.words("El botón de arriba abre el menú"))
    assert not wording.looks_english([])


@pytest.mark.parametrize("unit", [" ", "x", ". ", "square ", "to "])
def test_a_huge_answer_does_not_stall_the_patterns(unit):
    text = unit * 50_000 + "é"
    start = time.process_time()

    for check in (
        wording.is_filler,
        wording.names_location,
        wording.names_function,
        wording.system_bar_mention,
    ):
        check(text)

    assert time.process_time() - start < 2
