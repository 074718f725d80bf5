import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from annotations.quality.flags import Submission, all_flags, in_time_order, own_flags

NOON = datetime(2024, 5, 1, 12, tzinfo=UTC)
GOOD = Submission(
    worker="ann",
    screen="mail/inbox",
    submitted_at=NOON,
    seconds=200,
    high="This screen lists the user's mail.",
    low=("The button at the top opens the menu.", "The pencil at the bottom starts a letter."),
)
LATER = replace(GOOD, submitted_at=NOON + timedelta(minutes=5))


def codes(flags):
    return [flag.code for flag in flags]


def test_good_work_has_no_flags():
    assert all_flags([GOOD]) == [[]]


@pytest.mark.parametrize(
    ("change", "code", "caption", "evidence"),
    [
        ({"low": ("There is a logo at the top.",)}, "no_function", None, "what an element does"),
        ({"low": ("The button opens the menu.",)}, "no_location", None, "where its element is"),
        ({"high": "Inbox"}, "not_a_sentence", 0, "“Inbox”"),
        ({"high": "1 2 3"}, "not_a_sentence", 0, "no letters"),
        ({"high": "", "low": ()}, "not_a_sentence", None, "no caption"),
        ({"low": (*GOOD.low, "The battery icon is full.")}, "system_bars", 3, "“battery icon”"),
        ({"low": (GOOD.low[0], GOOD.low[0].upper())}, "repeats", 2, "another caption"),
        ({"pasted_characters": 100}, "pasted", None, "100 characters"),
    ],
)
def test_each_fault_is_flagged_with_its_place_and_evidence(change, code, caption, evidence):
    [flag] = own_flags(replace(GOOD, **change))

    assert (flag.code, flag.caption) == (code, caption)
    assert evidence in flag.evidence


@pytest.mark.parametrize(
    "change",
    [
        {"low": ()},
        {"low": (*GOOD.low, "There is a logo.")},
        {"pasted_characters": 12},
        {"high": "This screen shows the battery.", "low": ("The battery level at the top can be tapped.",)},
        {"high": "Esta pantalla muestra el correo.", "low": ("El botón de arriba abre el menú.",)},
        {"high": "这个页面显示收件箱", "low": ("顶部的按钮打开菜单",)},
    ],
)
def test_innocent_work_is_left_alone(change):
    assert own_flags(replace(GOOD, **change)) == []


@pytest.mark.parametrize(
    ("worker", "source"), [("ann", "this worker's own"), ("bob", "another worker's"), (None, "other work")]
)
def test_only_the_later_of_two_copies_is_flagged(worker, source):
    [flag], original = all_flags([replace(LATER, worker=worker), GOOD])

    assert original == []
    assert source in flag.evidence
    assert "3 of 3" in flag.evidence


def test_both_copies_are_flagged_when_neither_is_known_to_be_first():
    undated = replace(GOOD, submitted_at=None)

    assert [codes(flags) for flags in all_flags([undated, undated])] == [["repeats"], ["repeats"]]


def test_reusing_one_sentence_is_no_copy():
    other = replace(
        LATER, high="This screen plays a song.", low=(GOOD.low[0], "The bar below lets you seek.")
    )

    assert all_flags([GOOD, other]) == [[], []]


def test_speed_is_judged_against_the_median_once_there_is_one():
    hasty = replace(LATER, seconds=20)
    usual = [replace(GOOD, high=f"This is screen {number}.", low=()) for number in range(30)]

    [flag] = all_flags([hasty, *usual])[0]
    assert (flag.code, flag.evidence) == ("fast", "Took 20 s; the median here is 200 s.")
    assert all_flags([hasty, *usual[:5]])[0] == []
    assert all_flags([replace(hasty, seconds=None), *usual])[0] == []


def test_the_order_of_rows_changes_nothing():
    rng = random.Random(0)
    work = [
        replace(
            GOOD,
            worker=rng.choice(["ann", "bob", None]),
            submitted_at=rng.choice([None, NOON, LATER.submitted_at]),
            seconds=rng.choice([None, 5, 200, 300]),
            high=f"This is screen {rng.randrange(25)}.",
            low=(),
        )
        for _ in range(80)
    ]

    assert all_flags(work[::-1]) == all_flags(work)[::-1]
    assert [work[i] for i in in_time_order(work)] == [work[::-1][i] for i in in_time_order(work[::-1])]
