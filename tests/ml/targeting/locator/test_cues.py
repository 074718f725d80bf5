"""What an intent says literally."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

pytest.importorskip("torch")

from ml.targeting.locator.cues import CUES, Cues, icon_names
from tests.ml.targeting.locator.made_screens import at, column, screen

NAMES = icon_names({"delete": ["bin", "trash can"], "search": ["search"]})
TASKS = screen(
    at(20, 40, "[menu]"),
    at(490, 40, "[search]"),
    at(40, 140, "What needs doing?", "field"),
    *(
        part
        for row, task in enumerate(["Buy milk", "Walk the dog", "Pay rent"])
        for part in (at(40, 300 + 80 * row, task), at(480, 300 + 80 * row, "[delete]", context=task))
    ),
    at(400, 900, "保存文件"),
)


def favoured(shown, intent, cue):
    """The candidates that the cue speaks for most; none if it is the same for all."""
    values = Cues(shown, NAMES).of(intent)[:, CUES.index(cue)]
    return np.flatnonzero(values == values.max()).tolist() if np.ptp(values) else []


@pytest.mark.parametrize(
    ("intent", "cue", "expected"),
    [
        ("PAY RENT", "exact", [7]),
        ("Click on the Pay rent button.", "exact", [7]),
        ("Select 'Buy milk' from the 'Pay rent' menu", "quoted", [3]),
        ("Type 'Buy milk' into the box", "quoted", []),
        ("Type 'Buy milk' into the box", "field", [2]),
        ("close the dialog box", "field", []),
        ("the icon in the top right corner", "place", [1]),
        ("do it right now", "place", []),
        ("the icon to the right of Walk the dog", "relation", [6]),
        ("the text below Buy milk", "relation", [5]),
        ("the last bin", "ordinal", [8]),
        ("the trash can", "icon named", [4, 6, 8]),
        ("delete for the dog", "intent in row", [6]),
        ("I haven't paid the rent", "intent in label, personal", [7]),
        ("点击保存文件按钮", "exact", [9]),
        ("save the file", "intent in label", [9]),
        ("右上角的图标", "place", [1]),
        ("“Buy milk”右边的图标", "relation", [4]),
    ],
)
def test_a_cue_points_where_a_reader_would(intent, cue, expected):
    assert favoured(TASKS, intent, cue) == expected


def test_an_ordinal_counts_down_a_list_unless_a_label_has_it():
    assert favoured(column("Ann", "Bob", "Cy", "Di"), "the second result", "ordinal") == [1]
    assert favoured(column("Title", "Last name", "First name", "Age"), "the first name", "ordinal") == []


@pytest.mark.parametrize("read", ["N0tifications", "Notifcations", "NOTIFI CATIONS", "Notificatións"])
def test_a_label_is_found_in_spite_of_a_slip_of_ocr(read):
    assert favoured(column("Locations", read, "Notes"), "notifications", "exact") == [1]


def test_short_words_that_differ_by_a_letter_are_different_words():
    assert favoured(column("Sale", "Same"), "save", "exact") == []


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.text(max_size=12) | st.sampled_from(["below", "'", "2nd", "右边", "at the top", "Buy milk"]))
)
def test_any_text_gives_cues_within_their_range(parts):
    cues = Cues(TASKS, NAMES).of(" ".join(parts))

    assert cues.shape == (len(TASKS.candidates), len(CUES))
    assert (abs(cues) <= 1).all()
