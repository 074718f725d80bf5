"""What an intent says in so many words: a quoted label, a kind of control, a place, a neighbour."""

import re
import unicodedata
from dataclasses import dataclass

from ml.targeting.locator.glossary import in_english
from ml.targeting.locator.words import Phrase

QUOTED = re.compile(r"""(?<![a-z0-9])['"‘“「『](.{1,80}?)['"’”」』](?![a-z0-9])""")  # noqa: RUF001
TYPING = re.compile(r"^(?:please )?(?:type|enter|input|write|fill|search for)\b|\btype (?:in\b|text)|^输入")
TYPED = re.compile(rf"\b(type|enter|input|write|search for|query)(?: in)? {QUOTED.pattern}(?! (?:field|box))")
CONTAINER = re.compile(rf"{QUOTED.pattern} (?:dialog|window)")  # names what the target is in
PERSONAL = re.compile(r"\b(?:i|me|we|us)\b|\?$")
COMMAND = re.compile(
    r"^(?:please )?(?:(?:double|right|left)[ -])?"
    r"(?:click|tap|press|hit|select|choose|pick|open|locate|find|go|move|switch)(?: on| to)?\b|^点击|^选择"
)
KINDS = {
    r"(?<!check )(?<!tick )(?<!dialog )box|field|input|text ?(?:box|area)|(?:search|address|url) bar": (
        "field",
    ),
    r"check ?box|tick ?box|toggle|switch(?! to)|radio button": ("toggle",),
    r"icon|symbol|arrow": ("icon", "icon+text", "picture"),
    r"image|picture|photo|thumbnail|logo|avatar": ("picture",),
    r"text|link|label|word|heading|title": ("text", "icon+text"),
}
FILLER = re.compile(r"\b(?:the|an?|button|icon|option|labell?ed|called|named)\b|按钮|图标")
NOUN = re.compile(r"\b(?:tab|link|field|box|item|entry|menu|page|section|checkbox|switch)\W*$")

_SIDE = r"(?:top|upper|bottom|lower|left|right|middle|cent(?:er|re))"
PLACE = re.compile(
    rf"\b(?:(?:at|on|in|near) the (?:very |far )?{_SIDE}(?:[ -]{_SIDE})?"
    r"(?! of (?!the (?:screen|page|window)))"
    rf"|(?:top|upper|bottom|lower)[ -](?:left|right|middle|cent(?:er|re))|{_SIDE}[ -]?most"
    rf"|{_SIDE}(?= (?:side|corner|edge|bar|toolbar|menu|panel|sidebar|icon|button)))\b"
    r"(?:[ -]hand)?(?: side| corner| edge)?(?: of the (?:screen|page|window))?"
)
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "last": -1}
ORDINAL = re.compile(rf"\b(?:({'|'.join(ORDINALS)})|([1-9])(?:st|nd|rd|th))\b(?: (\w+))?")
RELATIONS = {
    "right": r"(?:(?:to|on|at) the )?right (?:side )?(?:of|to)|after",
    "left": r"(?:(?:to|on|at) the )?left (?:side )?(?:of|to)|before",
    "below": r"below|under(?:neath)?|beneath",
    "above": r"above",
    "beside": r"next to|beside|near",
}
# Chinese names the neighbour first.
CHINESE_RELATIONS = {
    "right": "右[边侧]",
    "left": "左[边侧]",
    "below": "下[方面]",
    "above": "上[方面]",
    "beside": "旁边",
}


@dataclass(frozen=True)
class Wish:
    whole: Phrase
    forms: tuple[str, ...]  # its letters, with ever less of "click the ... tab at the top"
    said: frozenset[str]  # its terms, without such words
    verb: frozenset[str]  # "open" may only introduce a label, or be part of one
    quoted: tuple[Phrase, ...]
    personal: bool  # a first-person goal, in which a word shared with a label says less than in a command
    kinds: tuple[str, ...]
    across: float | None  # where it is said to be, from 0 to 1
    down: float | None
    ordinal: int  # 0 for none, and -1 for the last
    counted: Phrase  # the ordinal and its next word, which may be a label: "First name"
    from_right: bool


def plain(intent: str) -> str:
    """Lower case, and without any text that is to be typed, which is not on the screen yet."""
    text = TYPED.sub(r"\1 text", unicodedata.normalize("NFKC", intent).lower())
    # Before an ordinal, a side only says where the counting starts.
    return re.sub("右[侧边起](?=第)", " from the right ", re.sub("左[侧边起](?=第)", "", text))


def for_encoder(intent: str) -> str:
    return in_english(plain(intent)).rstrip(".")


def wish_of(intent: str) -> Wish:
    text = plain(intent)
    unquoted = in_english(QUOTED.sub(" ", text))
    place = " ".join(PLACE.findall(unquoted))
    middle = 0.5 if re.search("middle|cent", place) else None
    personal = bool(PERSONAL.search(unquoted)) and not COMMAND.search(text)
    core = FILLER.sub(" ", PLACE.sub(" ", COMMAND.sub(" ", text)))
    counted = ORDINAL.search(unquoted)
    return Wish(
        whole=Phrase.of(text),
        forms=tuple(
            Phrase.of(form).letters for form in (text, FILLER.sub(" ", text), core, NOUN.sub(" ", core))
        ),
        said=Phrase.of(core).terms,
        verb=Phrase.of(" ".join(COMMAND.findall(text))).terms,
        quoted=tuple(map(Phrase.of, QUOTED.findall(CONTAINER.sub(" ", text)))),
        personal=personal,
        kinds=_kinds(unquoted) or (("field",) if TYPING.search(text) else ()),
        across=0.0 if "left" in place else 1.0 if "right" in place else middle,
        down=0.0 if re.search("top|upper", place) else 1.0 if re.search("bottom|lower", place) else middle,
        ordinal=(ORDINALS[counted[1]] if counted[1] else int(counted[2])) if counted else 0,
        counted=Phrase.of(counted[0] if counted else ""),
        from_right="from the right" in unquoted,
    )


def relations_in(intent: str) -> list[tuple[str, str, str]]:
    """Each way to read the intent as a target, a relation and a neighbour."""
    text, found = plain(intent), []
    for relation, pattern in RELATIONS.items():
        if match := re.search(rf"\b(?:{pattern})\b", text):
            found.append((text[: match.start()], relation, text[match.end() :]))
        elif match := re.search(CHINESE_RELATIONS[relation], text):
            found.append((text[match.end() :], relation, text[: match.start()]))
    return [
        (target, relation, other) for target, relation, other in found if target.strip() and other.strip()
    ]


def _kinds(text: str) -> tuple[str, ...]:
    return next((kinds for words, kinds in KINDS.items() if re.search(rf"\b(?:{words})\b", text)), ())
