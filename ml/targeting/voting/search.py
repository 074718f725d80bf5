"""The pipeline's two searches of a screen: for the elected icons, and for tokens in its text."""

from collections.abc import Collection, Iterator, Mapping

from ml.corpus.words import is_content, plain_form, words
from ml.perception.candidates import Candidate
from ml.targeting.examples import Area
from ml.targeting.icons.classes import CLASSES, NEGATIVE, OTHER
from ml.targeting.screens import Screen
from ml.targeting.voting.voters import VOTERS

# How intents begin, whatever they ask for.
WISHING = frozenset({"want", "wish", "like", "need", "please", "let", "going", "trying", "click", "tap"})

Match = tuple[int, Area]  # with its candidate's place in the screen


def search_icons(screen: Screen, hints: Collection[str], votes: Mapping[str, int]) -> Iterator[Match]:
    """The class with the most votes first, and within a class the icon that looks most like it."""
    seen, sure = screen.icons.argmax(1), screen.icons.max(1)
    for label, count in votes.items():
        reason = (
            f"The intent suggests {_quoted(hints)}. For these words, {count} of {VOTERS} voters chose the "
            f"{spoken(label)} icon, and this looks like one."
        )
        for place in sorted((seen == CLASSES.index(label)).nonzero()[0], key=lambda place: -sure[place]):
            yield place, area_of(screen, place, count / VOTERS, reason)


def search_text(
    screen: Screen, intent: str, hints: Collection[str], labels: Collection[str]
) -> Iterator[Match]:
    """The text with the most tokens first. Ties go to the intent's own words, then to the shorter text."""
    texts = [_content(_text_of(candidate)) for candidate in screen.candidates]
    asked = [word for word in _content(intent) if word not in WISHING]
    suggested = [*hints, *(word for label in labels for word in _content(spoken(label)))]
    vocabulary = {*asked, *suggested}.union(*texts)
    own = {plain_form(word, vocabulary) for word in asked}
    tokens = own | {plain_form(word, vocabulary) for word in suggested}
    found = [tokens & {plain_form(word, vocabulary) for word in text} for text in texts]
    for place in sorted(
        range(len(texts)), key=lambda n: (-len(found[n]), -len(found[n] & own), len(texts[n]))
    ):
        if found[place]:
            sources = [
                f"{_quoted(sorted(part))}, {source}"
                for part, source in (
                    (found[place] & own, "from the intent"),
                    (found[place] - own, "which the intent suggests"),
                )
                if part
            ]
            reason = f"Its text has {', and '.join(sources)}."
            yield place, area_of(screen, place, len(found[place]) / len(tokens), reason)


def area_of(screen: Screen, place: int, score: float, reason: str) -> Area:
    candidate, label = screen.candidates[place], CLASSES[screen.icons[place].argmax()]
    name = candidate.kind if label in (NEGATIVE, OTHER) else spoken(label)
    return Area(candidate.box, score, candidate.kind, candidate.text or name, reason)


def spoken(label: str) -> str:
    return label.replace("_", " ")


def _text_of(candidate: Candidate) -> str:
    return f"{candidate.text} {candidate.detail}"


def _content(text: str) -> list[str]:
    return [word for word in words(text.replace("/", " ").replace("-", " ")) if is_content(word)]


def _quoted(items: Collection[str]) -> str:
    return ", ".join(f"“{item}”" for item in items)
