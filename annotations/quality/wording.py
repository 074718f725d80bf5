"""What the words of one caption show. The vocabularies are English.

The worker's page compiles the two ``*_PATTERN`` strings too, so they keep to the syntax that
Python (``re.I``) and JavaScript (flags ``iu``) share. Search with them; they carry their own anchors.
"""

import re

# Listed rather than written as \W, which in JavaScript would match every non-Latin letter.
_PUNCTUATION = r"[\s!-/:-@\[-`{-~\u200b\u2010-\u2027\u3002\ufeff]*"
_NON_ANSWER = r"x+|n ?[./\\-]? ?a|nan|nil|null|none|nothing(?: else| more| here)?|not applicable|no answer"
FILLER_PATTERN = rf"^{_PUNCTUATION}(?:(?:{_NON_ANSWER}){_PUNCTUATION})?$"

LOCATION_PATTERN = (
    r"\b(?:(?:top|bottom|upper|lower|left|right)(?:most|hand|side|left|right)?|middle|mid|midway|halfway"
    r"|cent(?:er|ers|re|ered|red|ral|rally)|corners?|sides?|edges?|above|below|beneath|under|underneath"
    r"|beside|between|behind|inside|within|alongside|adjacent|near|next to|header|footer|sidebar|toolbar"
    r"|background|foreground|(?:first|second|third|fourth|fifth|last) (?:row|line|column|half))\b"
)

_FILLER = re.compile(FILLER_PATTERN, re.I)
_LOCATION = re.compile(LOCATION_PATTERN, re.I)

_ACTION_STEMS = (
    "access|add|adjust|allow|ask|brows|cancel|chang|choos|chose|click|clos|configur|confirm|connect|control"
    "|creat|customi[sz]|delet|dismiss|download|edit|enabl|enter|exit|explain|fill|find|go|indicat|inform"
    "|input|join|launch|lead|learn|let|listen|manag|mov|navigat|notif|open|pick|play|press|prompt|purchas"
    "|read|register|remov|return|sav|scroll|search|see|select|send|shar|skip|start|submit|swip|switch|tak"
    "|tap|tell|toggl|turn|typ|updat|upload|us|view|watch|writ"
)
_FUNCTION = re.compile(
    rf"\b(?:(?:{_ACTION_STEMS})(?:e|es|s|ed|ing|y|ies|p?ing|p?ed)?|can|may|will|for"
    r"|(?:log|sign)(?:s|ging|ing)?[ -]?(?:in|up|out)|to (?!the\b|a\b|an\b|its?\b)[a-z]+)\b",
    re.I,
)

_SYSTEM_BAR = re.compile(
    r"\b(?:(?:status|system) bar|(?:signal|wi-?fi) (?:strength|bars?|icons?|indicators?|symbols?)"
    r"|battery (?:icon|indicator|symbol|level|life|percentage|status)|recent apps"
    r"|(?:android|phone|device)(?:'s)? (?:navigation|nav|back|home|buttons|signal)"
    r"|(?:time|clock|signal|wi-?fi),? (?:and )?(?:the )?battery|battery,? (?:and )?(?:the )?(?:time|signal)"
    r"|(?:square|circle|triangle)\b[^.]{0,40}\b(?:home screen|(?:open|running) app(?:lication)?s))\b",
    re.I,
)

# Thai, Lao, Burmese, Khmer, kana and Han put no spaces between words; two characters count as one.
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# The second range keeps Indic vowel signs, which are not \w, inside their word.
_WORD = re.compile(rf"[{_UNSPACED}]{{1,2}}|(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])+")
_ASCII_WORD = re.compile(r"[a-z0-9]+")

_COMMON_ENGLISH = frozenset(
    ("the", "this", "that", "there", "is", "are", "of", "and", "with", "to", "for", "you", "can", "screen")
)


def tidy(text: str) -> str:
    """As an answer is stored: on one line, and without NUL, which PostgreSQL refuses."""
    return " ".join(text.replace("\0", "").split())


def is_filler(text: str) -> bool:
    """Whether a cell was left empty, or filled only to get past the form."""
    return _FILLER.match(text) is not None


def words(text: str) -> list[str]:
    """Lower-case words without punctuation."""
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text.casefold())


def common_share(caption_words: list[str]) -> float:
    """The share of the words that are among the commonest in English captions."""
    return sum(map(_COMMON_ENGLISH.__contains__, caption_words)) / max(len(caption_words), 1)


def looks_english(caption_words: list[str]) -> bool:
    """Whether the English vocabularies here can be trusted on these words."""
    return common_share(caption_words) > 0.08


def names_location(text: str) -> bool:
    return _LOCATION.search(text) is not None


def names_function(text: str) -> bool:
    """Whether the text says what something does or is for, not only that it is there."""
    return _FUNCTION.search(text) is not None


def system_bar_mention(text: str) -> str | None:
    """The words that refer to the phone's own status or navigation bar, if there are any."""
    match = _SYSTEM_BAR.search(text)
    return match.group() if match else None
