import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.targeting.icons.classes import CLASSES
from ml.targeting.voting import voters
from ml.targeting.voting.table import Table, shipped_table

TABLE = Table.parse(
    """# a comment
store cart:6 bag:4
buy bag:3 dollar:1
item file:90 bag:5 cart:5
gift gift:2 bag:1
paper file:900
"""
)
WORDS = {"store": 0.5, "buy": 0.1, "item": 0.1, "gift": 0.1}


@pytest.mark.parametrize(
    "voter, choice",
    [
        (voters.pooled, "file"),
        (voters.first_word, "cart"),
        (voters.expected, "bag"),
        (voters.equal_words, "bag"),
        (voters.distinctive, "cart"),
        (voters.breadth, "bag"),
        (voters.borda, "bag"),
    ],
)
def test_each_voter_chooses_by_its_own_rule(voter, choice):
    chances = np.array(list(WORDS.values()))
    evidence = voters.Evidence(np.array([TABLE.counts(w) for w in WORDS]), chances / 0.8, TABLE.sizes)

    assert CLASSES[voter(evidence).argmax()] == choice


def test_eight_voters_never_vary_and_five_follow_the_seed():
    elections = [voters.elect(WORDS, TABLE, seed) for seed in range(30)]

    assert (len(voters.DETERMINISTIC), len(voters.RANDOM)) == (8, 5)
    assert elections == [voters.elect(WORDS, TABLE, seed) for seed in range(30)]
    assert len({tuple(votes.items()) for votes in elections}) > 5
    assert all(votes["bag"] >= 5 and votes["cart"] >= 2 and votes["file"] >= 1 for votes in elections)


def test_words_that_tag_nothing_elect_nothing_and_plurals_count():
    assert voters.elect({"xyzzy": 1.0}, TABLE, 0) == {}
    assert voters.elect({"xyzzy": 0.9, "papers": 0.1}, TABLE, 0) == {"file": 13}


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.dictionaries(st.sampled_from([*WORDS, "paper"]), st.floats(1e-30, 1), min_size=1), st.integers(0, 99)
)
def test_thirteen_votes_go_to_classes_that_the_words_tag(words, seed):
    votes = voters.elect(words, TABLE, seed)

    assert sum(votes.values()) == 13
    assert list(votes.values()) == sorted(votes.values(), reverse=True)
    assert all(any(TABLE.counts(word)[CLASSES.index(label)] for word in words) for label in votes)


@pytest.mark.parametrize(
    "word, label", [("trolley", "cart"), ("preferences", "settings"), ("search", "search")]
)
def test_the_shipped_table_knows_other_words_for_an_icon(word, label):
    assert next(iter(voters.elect({word: 1.0}, shipped_table(), 0))) == label


def test_the_table_is_built_from_what_tagged_icons_look_like(torch):
    pytest.importorskip("resvg_py")
    from ml.targeting.icons.building.sets import Icon, draw
    from ml.targeting.voting.building import build_table

    paths = {"cross": "M2 2L14 14M2 14L14 2", "bars": "M1 4H15M1 8H15M1 12H15"}
    svg = '<svg viewBox="0 0 16 16"><path d="{}" stroke="#000" stroke-width="1.5"/></svg>'
    cross, bars = draw([Icon("test", name, svg.format(path)) for name, path in paths.items()])

    table = build_table([(["x-mark", "the end", "Shut"], cross), (["bars", "shut", "shut it"], bars)])

    assert Table.parse(table.written()).written().splitlines() == [
        *("bars menu:5", "end close:1", "mark close:1", "shut close:1 menu:1"),
    ]
