import csv
import json
import random
import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.metrics.lexer import lex
from ml.metrics.tokens import PUNCTUATION, tokenize
from tests.shared_data import shared

CASES = {
    "": "",
    " ... ! ": "",
    "Tap the Menu button.": "tap the menu button",
    "two\nlines\r\nand\ttabs": "two lines and tabs",
    "You can't, won't and cannot": "you ca n't wo n't and can not",
    "the user\u2019s and the users' lists": "the user 's and the users lists",
    "a \"Save\" or \u201cOK\u201d or 'Back' button": "a save or ok or back button",
    "a menu (top left) [1]": "a menu -lrb- top left -rrb- -lsb- 1 -rsb-",
    "$1,000.50 or 5% at 10:30am": "$ 1,000.50 or 5 % at 10:30 am",
    "see https://example.com/a?b=c, please": "see https://example.com/a?b=c please",
    "mail a.b@example.com.": "mail a.b@example.com",
    "e.g. Dr. Who, No. 5, etc.": "e.g. dr. who no. 5 etc.",
    "Press X. The menu closes": "press x the menu closes",
    "drop-down on/off - and -- more": "drop-down on/off and more",
    "Q&A in C++ &amp; more": "q&a in c++ & more",
    "Café → 設定 \U0001f600 ½": "café → 設定 1/2",
    "a <UNK> or <b>bold</b>": "a <unk> or <b> bold </b>",
    "call 555 123 4567 now": "call 555\xa0123\xa04567 now",
    "really?! :)": "really ?! :-rrb-",
}
PIECES = [
    *"aastnAX   1205.,'\"-/()!?:;&@#$%+*_<>=\u2019\u201cé",
    "The ",
    "No. ",
    "etc",
    "cannot",
    "n't",
    ". ",
]
# pycocoevalcap reads all captions as one text, so the next caption decides whether this stop is kept.
ENDS_IN_AN_INITIAL = re.compile(r"\b[A-Za-z]\.$")


def disagreements(peer, captions, *, isolated=False):
    groups = {number: [caption, "and"] if isolated else [caption] for number, caption in enumerate(captions)}
    expected = peer.tokenize_with_pycocoevalcap(groups)
    return [text for number, text in enumerate(captions) if " ".join(tokenize(text)) != expected[number][0]]


@pytest.mark.parametrize(("text", "tokens"), CASES.items())
def test_a_caption_splits_as_in_the_treebank(text, tokens):
    assert " ".join(tokenize(text)) == tokens


def test_the_cases_and_random_punctuation_agree_with_pycocoevalcap(peer):
    rng = random.Random(0)
    noise = ["".join(rng.choices(PIECES, k=rng.randint(1, 10))) for _ in range(5000)]

    assert disagreements(peer, [*CASES, *noise], isolated=True) == []


def test_real_answers_agree_with_pycocoevalcap(peer):
    captions = []
    for path in sorted(shared("clarity/batches").glob("*.csv")):
        with path.open(newline="", encoding="utf-8") as file:
            for row in csv.DictReader(file):
                captions += [text.strip() for column, text in row.items() if column.startswith("Answer.")]
    for line in shared("screens/captions.jsonl").read_text(encoding="utf-8").splitlines():
        captions += json.loads(line)["captions"]

    differing = disagreements(peer, [text for text in captions if text not in ("", "{}")])

    assert [text for text in differing if not ENDS_IN_AN_INITIAL.search(text)] == []


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_the_shortcuts_give_what_the_lexer_gives(text):
    assert tokenize(text) == [token.lower() for token in lex(text) if token not in PUNCTUATION]


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gives_lower_case_tokens_without_spaces(text):
    assert all(token and token == token.lower() and " " not in token for token in tokenize(text))


@pytest.mark.parametrize("piece", ["a", "1", "a.", "a,", "a'", "a@", "a-", "<a ", "1 ", "www.", "(", "a/"])
def test_a_long_run_of_one_pattern_does_not_stall(piece):
    started = time.process_time()

    tokenize(piece * 2000 + "%")

    assert time.process_time() - started < 2
