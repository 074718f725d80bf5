import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.metrics.captions import score_captions
from ml.metrics.constant import best_single_caption

captions = st.lists(st.sampled_from("abcde"), max_size=14).map(" ".join)


def test_the_most_typical_caption_is_returned_as_written():
    references = {
        "a": ["a map of shops"],
        "b": ["Sign in with a password."],
        "c": ["sign in here"],
        "d": ["unlock with a password"],
        "uncaptioned": [],
    }

    assert best_single_caption(references) == "Sign in with a password."
    assert best_single_caption(list(references.values())) == "Sign in with a password."


def test_a_tie_goes_to_the_first_caption():
    assert best_single_caption({"a": ["a map", "a list"]}) == "a map"


@pytest.mark.parametrize("references", [{}, {"a": []}])
def test_there_must_be_a_caption(references):
    with pytest.raises(ValueError, match="no captions"):
        best_single_caption(references)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(captions, min_size=1, max_size=3), min_size=1, max_size=6))
def test_no_other_caption_scores_higher(screens):
    references = {str(number): wanted for number, wanted in enumerate(screens)}

    def cider_d(caption):
        return score_captions(dict.fromkeys(references, caption), references).corpus["cider_d"]

    highest = max(cider_d(caption) for wanted in screens for caption in wanted)
    assert cider_d(best_single_caption(references)) == pytest.approx(highest)
