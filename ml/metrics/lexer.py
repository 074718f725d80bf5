"""Splits text as the Penn Treebank tokeniser in Stanford CoreNLP 3.4.1 does.

Published caption scores depend on that tokeniser, so its oddities are kept: "4.5mb" is two tokens and
"5mb" one, and an emoji is none. At each position the rule with the longest match wins, and the earlier
rule on a tie. A group named `token` marks the token; the rest of such a match is context, which counts
towards the length but is read again.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache

# Joins the parts of a token that spans spaces, such as a telephone number.
INNER_SPACE = "\xa0"


def _any_of(words: str) -> str:
    return f"(?i:{'|'.join(sorted(words.split(), key=len, reverse=True))})"


# Python counts superscripts and fractions as letters, and accents and vowel signs as not.
_NUMERALS = r"\xb2\xb3\xb9\xbc-\xbe\u2070\u2074-\u2089\u2150-\u2182\u2460-\u2793\U00010000-\U0010ffff"
_MARKS = (
    r"\xad\u02c2-\u036f\u0483-\u0487\u0591-\u05bd\u064b-\u065e\u0900-\u0903\u093c-\u094e\u0981-\u0983"
    r"\u09bc-\u09cd\u0a3c-\u0a4f\u0abc-\u0acf\u0bbe-\u0bcd\u0c3e-\u0c56\u0d3e-\u0d48\u0e31-\u0e3a\u0e47-\u0e4e"
)
_LETTER = rf"[^\W\d_{_NUMERALS}]"
_ALNUM = rf"[^\W_{_NUMERALS}]"
_WORD_PART = rf"(?:{_LETTER}|[{_MARKS}]|(?i:&[aeiou](?:acute|grave|uml);))"
_WORD_RUN = rf"{_WORD_PART}(?:{_WORD_PART}|\d)*+"
_WORD = rf"{_WORD_RUN}(?:[.!?]{_WORD_RUN})*"

_APOSTROPHE = r"(?:['\u2019\x92]|&apos;)"
_LOOSE_APOSTROPHE = r"(?:['`\u2018\u2019\u201b\x91\x92]|&apos;)"
_CLITIC = rf"{_APOSTROPHE}(?i:[msd]|re|ve|ll)"
_NOT = rf"[nN]{_LOOSE_APOSTROPHE}[tT]"
_INITIALS = r"[A-Za-z](?:\.[A-Za-z])+"

_COMPOUND_PART = rf"(?:[dDoOlL]{_LOOSE_APOSTROPHE}{_ALNUM})?{_ALNUM}+"
_COMPOUND = rf"{_COMPOUND_PART}(?:[-_\u058a\u2010\u2011]{_COMPOUND_PART})*"
_HYPHENATED = rf"[A-Za-z0-9][A-Za-z0-9.,\xad]{{0,200}}+(?:-(?:{_INITIALS}\.|[A-Za-z0-9\xad]+))+"
_CAPITALS_JOINED = r"[A-Z]+(?:(?:&amp;|[+&])[A-Z]+)+"
_SLASHED_PART = r"[A-Za-z0-9]+(?:-[A-Za-z]+){0,2}"
_URL_END = r"""[^\s"<>|.!?(){},-]"""
_URL_PATH = rf"""(?:/[^\s"<>|()]+{_URL_END})?"""
_TAG_NAME = r"[A-Za-z][A-Za-z0-9_:.-]*+"
_ATTRIBUTE = rf"""{_TAG_NAME}(?: *= *(?:'[^']*'|"[^"]*"))?"""

_ENDS_SENTENCES = _any_of(
    "al ala apr ariz assn aug bancorp bhd bldg blvd bros calif co colo conn corp cos ct dak dec esq est etc "
    r"ext feb fla fri ga inc ind intl jan jr jul jun kan kans ky ltd mar md mich minn mo mon mont neb nev "
    r"nov oct okla penn plc ph\.d ed\.d p?pt[ey]s? rd rt sep sept seq sq sr sys tel tenn thu thurs tue tues "
    "univ va vt wed wis wisc wyo"
)
# These are also ordinary words, so they abbreviate only with a capital.
_STATES = r"(?=[A-Z])" + _any_of("ark az del ill la mass miss ore pa tex wash")
_TITLES = _any_of(
    "adj adm adv alex assoc asst attys? ave brig capt cf cie cmdr col comdr cpl dept det drs? elec ens ft "
    "gen govs? hon insp invt jos lieut lt maj messrs mfg mlle mme mrs? ms msgr mt mtg natl pfc ph pres "
    "profs? pvt reps? rev sens? sfc sgt spc st ste supts? treas vs wm"
)
_BEFORE_NUMBER = _any_of("art ca figs? nos? op pp prop")
KEEPS_ITS_STOP = f"[A-Za-z]|{_ENDS_SENTENCES}|{_STATES}|{_TITLES}"
_OPENS_SENTENCES = r"(?=[A-Z])" + _any_of(
    "a about according additionally after an as at but earlier he her here however if in it last many more "
    r"mr\. ms\. now once one other our she since so some such that the their then there these they this we "
    "what when while yet you"
)
_EXTENSIONS = _any_of(
    "bat bmp c cgi class cpp dll docx? exe gif gz h html? jar java jpe?g mov mp3 pdf php pl png ppt ps py "
    "sql tar txt wav x xml zip"
)

_SYMBOLS = (
    r"[!-/:-@\[-`{-~\x80\xa1-\xa9\xac\xae-\xb4\xb6-\xb9\xbc-\xbf\xd7\xf7\u060c\u061b\u061f\u06d4\u0964\u0965"
    r"\u2016\u2017\u2020-\u2023\u2030-\u2038\u203b\u203e-\u2042\u2044\u2070\u2074-\u208e\u20a0\u20a4\u20ac"
    r"\u2100-\u214f\u2153-\u215e\u2190-\u2bff\u3001\u3002\u3012\u30fb\uff01-\uff65\uffe0\uffe1\uffe5\uffe6]"
)
_RESPELLED_SYMBOLS = {
    **{"(": "-lrb-", ")": "-rrb-", "[": "-lsb-", "]": "-rsb-", "{": "-lcb-", "}": "-rcb-"},
    **{"¢": "cents", "£": "#", "¤": "$", "₠": "$", "€": "$", "\x80": "$"},
    **{"¼": "1/4", "½": "1/2", "¾": "3/4", "⅓": "1/3", "⅔": "2/3"},
    **{"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": "''", "&apos;": "'", "&nbsp;": "", '"': "''"},
}
_QUOTES = str.maketrans(
    dict.fromkeys("\u2018\u201b\u2039\x91", "`")
    | dict.fromkeys("\u2019\u203a\x92", "'")
    | dict.fromkeys("\u201c\xab\x93", "``")
    | dict.fromkeys("\u201d\xbb\x94", "''")
)
_ROUND_BRACKETS = str.maketrans({"(": "-lrb-", ")": "-rrb-", " ": INNER_SPACE})


def _word(text: str) -> str:
    return text.replace("\xad", "")


def _spaced(text: str) -> str:
    return text.replace(" ", INNER_SPACE)


def _bracketed(text: str) -> str:
    return text.translate(_ROUND_BRACKETS)


def _quoted(text: str) -> str:
    return text.replace("&apos;", "'").translate(_QUOTES)


def _symbol(text: str) -> str:
    return _RESPELLED_SYMBOLS.get(text.lower(), text)


Spelling = Callable[[str], str]

_RULES: list[tuple[str, Spelling]] = [
    (r"(?i:[cf]#|c\+\+)", str),
    (r"(?i:(?P<token>can(?=not)|(?:gon|wan)(?=na)|got(?=ta)|(?:lem|gim)(?=me))(?:not|..))", str),
    (r"(?i:(?P<token>'t)(?:is|was))", str),
    (rf"<(?:[!?][A-Za-z-][^>\n]{{0,500}}+|{_TAG_NAME}(?: +{_ATTRIBUTE})* */?|/{_TAG_NAME}) *>", _spaced),
    (r"[\u2013-\u2015\x96\x97]|&[mn]dash;", lambda _: "--"),
    (r"(?i:&(?:amp|lt|gt|quot|apos|nbsp|#\d+);)", _symbol),
    (rf"(?P<token>{_WORD}){_CLITIC}", _word),
    (rf"(?P<token>[A-Za-z]*[A-MO-Za-mo-z]){_NOT}", str),
    (_WORD, _word),
    (rf"{_APOSTROPHE}(?i:n{_APOSTROPHE}?|em|till?|cause|[2-9]0s)", str),
    (rf"(?i:(?:dunkin|somethin|ol|[ldj]){_APOSTROPHE})", str),
    (r"(?i:cont'd\.?|nor'easter|c'mon|e'er|s'mores|ev'ry|li'l|nat'l)", str),
    (rf"[A-HJ-XZn]{_LOOSE_APOSTROPHE}{_LETTER}{{2,}}", str),
    (rf"{_LETTER}+[aeiouyAEIOUY]{_LOOSE_APOSTROPHE}[aeiouA-Z]{_LETTER}*", str),
    (rf"(?P<token>[yY]{_APOSTROPHE}){_LETTER}", str),
    (rf"""(?i:https?)://[^\s"<>|()]+{_URL_END}""", str),
    (rf"""(?i:www)\.(?:[^\s"<>|.!?(){{}},]+\.)+[A-Za-z]{{2,4}}{_URL_PATH}""", str),
    (rf"""(?:[^\s"`'|!(){{}}$,-_]{{1,99}}+\.){{1,9}}(?i:com|net|org|edu){_URL_PATH}""", str),
    (r"""<?[A-Za-z0-9][^\s"<>|(){}]{0,99}@(?:[^\s"<>|(){}.]+\.)*[^\s"<>|(){}.]+>?""", str),
    (rf"@[A-Za-z_][A-Za-z_0-9]*|#{_WORD_PART}+", str),
    (rf"(?P<token>{_CLITIC}|{_NOT})[^A-Za-z]", _quoted),
    (r"\d\d?[-/]\d\d?[-/]\d{2,4}", str),
    (r"[-+]?(?:\d*(?:[.:,]\d+)+|\d+)", str),
    (r"[\u207a\u207b\u208a\u208b]?(?:[\u2070\xb9\xb2\xb3\u2074-\u2079]+|[\u2080-\u2089]+)", str),
    (r"(?:\d{1,4}[- \xa0])?\d{1,4}(?:\\?/|\u2044)\d{1,4}", _spaced),
    (rf"(?i:-[lr][rcs]b-|(?:pro|anti)-|c\.d\.s)|(?P<token>{_APOSTROPHE}\d\d)\s", str),
    (rf"{_SLASHED_PART}(?:\\?/{_SLASHED_PART}){{1,2}}", str),
    (r"[A-Z]*\$", str),
    (rf"(?P<token>[A-Za-z])\.\s+{_OPENS_SENTENCES}\s", str),
    (rf"(?P<token>(?:{_ENDS_SENTENCES}|{_STATES})\.)(?s:..)", str),
    (rf"(?:{_INITIALS}|{_TITLES}|[A-Za-z])\.", str),
    (rf"(?P<token>{_BEFORE_NUMBER}\.)\s?\d", str),
    (rf"(?P<token>{_ALNUM}++(?:\.{_ALNUM}+)*\.{_EXTENSIONS})[\s.?!,]", str),
    (rf"(?P<token>(?:{_WORD}|{_COMPOUND}|{_HYPHENATED}|{_CAPITALS_JOINED})\.)[,;:\u3001]", _word),
    (
        r"(?:\(\d{2,3}\)[ \xa0]?|\+{0,2}(?:\d{2,4}[- \xa0])?\d{2,4}[- \xa0])\d{3,4}[- \xa0]?\d{3,5}"
        r"|(?:\+{0,2}\d{2,4}\.)?\d{2,4}\.\d{3,4}\.\d{3,5}",
        _bracketed,
    ),
    (r"(?P<token>[<>]?[:;=][-o*']?[()DPdpO\\{@|\[\]])[^A-Za-z0-9]", _bracketed),
    (r"[-^x=~<>']_[-^x=~<>']|\([-^x=~<>'][_.]?[-^x=~<>']\)", _bracketed),
    (r"\.{3,5}|\.(?: \.){2,4}|[\u2026\x85]", lambda _: "..."),
    (r"-+", lambda dashes: "--" if len(dashes) in (3, 4) else dashes),
    (r"@+|#+|_+|\*+|(?:\\\*){1,3}|[?!]+|<<|>>", str),
    (_HYPHENATED, _word),
    (_COMPOUND, str),
    (_CAPITALS_JOINED, lambda text: text.replace("&amp;", "&")),
    (r"(?P<token>')[A-Za-z][^ \t\n\xa0]", str),
    (_CLITIC, _quoted),
    (r"''|[`\u2018-\u201f\u2039\u203a\xab\xbb\x91-\x94]{1,2}", _quoted),
    (_SYMBOLS, _symbol),
]


@cache
def _compiled_rules() -> list[tuple[re.Pattern[str], Spelling]]:
    # Not at import: captions of plain words never reach the lexer.
    return [(re.compile(pattern), spelling) for pattern, spelling in _RULES]


def lex(text: str) -> Iterator[str]:
    """Yield the tokens of one line, punctuation included. Characters that no rule knows are dropped."""
    rules = _compiled_rules()
    position, end = 0, len(text)
    # Rules that look past their token need something to find at the end of the line.
    text += "\n\n"
    while position < end:
        longest = None
        spell: Spelling = str
        if text[position] != " ":
            for pattern, spelling in rules:
                match = pattern.match(text, position)
                if match and (longest is None or match.end() > longest.end()):
                    longest, spell = match, spelling
        if longest is None:
            position += 1
            continue
        token = longest.groupdict().get("token") or longest.group()
        position += len(token)
        if spelled := spell(token):
            yield spelled
