import pytest

from ml.captioning.vocabulary import END, FIRST_WORD, START, UNKNOWN, Vocabulary
from ml.metrics.tokens import tokenize


@pytest.mark.parametrize(
    "caption", ["The user's list doesn't load.", "Tap the menu (top left) to sign-in.", "Écran d'accueil."]
)
def test_a_caption_comes_back_as_a_sentence_that_scores_as_its_words(caption):
    words = tokenize(caption)
    vocabulary = Vocabulary.commonest([words], 100)

    assert vocabulary.sentence(vocabulary.encode(words)[1:-1]) == caption


def test_only_the_commonest_words_are_kept():
    vocabulary = Vocabulary.commonest([["tap", "menu"], ["tap", "back"]], 1)

    assert vocabulary.encode(["tap", "menu"]) == [START, FIRST_WORD, UNKNOWN, END]
