"""Which of a caption's tokens are words, and which words say what it is about."""

from collections.abc import Collection

from ml.metrics.tokens import tokenize

_BRACKETS = frozenset({"-lrb-", "-rrb-", "-lsb-", "-rsb-", "-lcb-", "-rcb-"})

_STOP_WORDS = """
    a an the this that these those some any each every all both either another other others such no
    i me my we us our you your he him his she her it its they them their there here itself themselves
    who whom whose which what when where why how whether
    am is are was were be been being do does did doing has have had having
    can ca could will wo would shall should may might must
    about above across after along among around as at before below between by during for from in inside
    into near of off on onto out over per through to towards under until up upon via with within without
    and or but nor so if then than because while also not too very just only etc
    's 're 've 'll 'd 'm n't
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())

# An ending, and what the plain form may have had in its place.
_ENDINGS = [
    ("ies", "y"),
    ("ied", "y"),
    ("s", ""),
    ("es", ""),
    ("ed", "e"),
    ("ed", ""),
    ("ing", "e"),
    ("ing", ""),
]
# These look inflected, but on a screen they mean something else than their plain form.
_OWN_WORDS = frozenset({"setting", "settings", "news", "heading", "landing", "feed", "rating", "windows"})


def words(text: str) -> list[str]:
    """The tokens that scores count, less brackets and symbols."""
    return [
        token
        for token in tokenize(text)
        if token.isalpha() or (token not in _BRACKETS and any(map(str.isalnum, token)))
    ]


def is_content(word: str) -> bool:
    return word not in STOP_WORDS and len(word) > 1 and any(map(str.isalpha, word))


def plain_form(word: str, vocabulary: Collection[str]) -> str:
    """Turn "allows" into "allow", but only when the corpus has that word: unlike a stem, it is readable."""
    if word in _OWN_WORDS or word.endswith("ss"):
        return word
    for ending, replacement in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem + replacement) < 3:
            continue
        if stem + replacement in vocabulary:
            return plain_form(stem + replacement, vocabulary)
        if ending in ("ed", "ing") and len(stem) > 3 and stem[-1] == stem[-2] and stem[:-1] in vocabulary:
            return stem[:-1]
    return word
