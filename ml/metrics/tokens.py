"""Turns a caption into the tokens that scores count."""

import re
from functools import lru_cache

from ml.metrics.lexer import KEEPS_ITS_STOP, lex

# Brackets are not here: pycocoevalcap means to drop them but keeps them, and published scores count them.
PUNCTUATION = frozenset({".", ",", ":", ";", "?", "!", "-", "--", "...", "'", "''", "`", "``"})

_PLAIN_WORDS = re.compile(r"[A-Za-z ]*")
_PUNCTUATED_WORD = re.compile(rf'"?(?!(?:{KEEPS_ITS_STOP})\.)([A-Za-z]+)[.,;:?!]?"?')
_TWO_WORDS_IN_ONE = re.compile("cannot|gonna|wanna|gotta|lemme|gimme")

# The few places where what follows a space changes the token before it. Opening with one character
# class lets the search skip everything else.
_TOKEN_SPANS_A_SPACE = re.compile(
    r"""[\d).<] (?:
        (?<!<) \s\d                               # telephone numbers, fractions and "No. 5"
        | (?<=\.) \s\.                            # spaced dots
        | (?<=\.) (?<![A-Za-z]{2}\.) \s+[A-Z]     # an initial that may end a sentence
        | (?<=<) [/!?A-Za-z][^>\s]*\s             # HTML tags
    )""",
    re.VERBOSE,
)


def tokenize(text: str) -> list[str]:
    """Lower-case Penn Treebank tokens without punctuation, as pycocoevalcap prepares a caption."""
    if _PLAIN_WORDS.fullmatch(text) and not _TWO_WORDS_IN_ONE.search(lowered := text.lower()):
        return lowered.split()
    text = text.replace("\n", " ")
    if _TOKEN_SPANS_A_SPACE.search(text):
        return list(_lexed(text))
    return [token for chunk in text.split(" ") for token in _chunk_tokens(chunk)]


@lru_cache(maxsize=2**16)
def _chunk_tokens(chunk: str) -> tuple[str, ...]:
    match = _PUNCTUATED_WORD.fullmatch(chunk)
    if match and not _TWO_WORDS_IN_ONE.match(word := match[1].lower()):
        return (word,)
    return _lexed(chunk)


def _lexed(text: str) -> tuple[str, ...]:
    return tuple(token.lower() for token in lex(text) if token not in PUNCTUATION)
