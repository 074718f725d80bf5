"""Reasons for an author to look twice at somebody's intents."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from annotations.quality.flags import SHORTEST_COPY, SHORTEST_SENTENCE, Flag
from annotations.quality.wording import words

LARGEST_SHARE = 0.5  # of the screen, for one control
FEWEST_SECONDS = 4  # to frame a control and write about it
# The worker's page compiles this too. See `wording`.
COMMAND_PATTERN = r"^\s*(?:please )?(?:tap|click|press|hit)\b"


@dataclass(frozen=True)
class Written:
    text: str
    share: float  # of the screen that its box covers
    labels: Sequence[str] = ()  # the text that the hierarchy has inside its box
    guess: bool = False


def spelling(text: str) -> str:
    return " ".join(words(text))


def intent_flags(intents: Sequence[Written], seconds: float | None, earlier: Collection[str]) -> list[Flag]:
    """`earlier` has the `spelling` of what this worker wrote before. A flag names its intent from 1."""
    flags = [
        Flag(code, label, evidence, number)
        for number, intent in enumerate(intents, 1)
        for code, label, evidence in _about(intent, intents[: number - 1])
    ]
    # Screens share back buttons and menus, so honest workers reuse a sentence or two.
    reused = [i for i in intents if len(words(i.text)) >= SHORTEST_COPY and spelling(i.text) in earlier]
    if 2 * len(reused) > len(intents):
        evidence = f"This worker has written {len(reused)} of these {len(intents)} for other screens."
        flags.append(Flag("repeats", "Repeats text", evidence, None))
    if seconds is not None and seconds < FEWEST_SECONDS * len(intents):
        flags.append(Flag("fast", "Very fast", f"The whole task took {seconds:.0f} s.", None))
    return flags


def _about(intent: Written, before: Sequence[Written]) -> Iterator[tuple[str, str, str]]:
    said = words(intent.text)
    labelled = {word for label in intent.labels for word in words(label)}
    if labelled and len([word for word in said if word not in labelled]) < 2 and labelled & set(said):
        yield "copied_label", "Copies the label", "It says little more than the control's own text."
    elif len(said) < SHORTEST_SENTENCE:
        yield "not_a_sentence", "Very short", f"It has fewer than {SHORTEST_SENTENCE} words."
    if any(words(other.text) == said and other.guess == intent.guess for other in before):
        yield "repeats", "Repeats text", "Another intent of this page has the same words."
    if intent.share > LARGEST_SHARE:
        yield "large_box", "Large frame", f"It covers {intent.share:.0%} of the screen."
