"""Reasons for an author to look twice at a submission. A flag never decides anything."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import median

from annotations.quality import wording

LABELS = {
    "no_function": "No function",
    "no_location": "No location",
    "not_a_sentence": "Not a sentence",
    "system_bars": "Describes the system bars",
    "repeats": "Repeats text",
    "fast": "Unusually fast",
    "pasted": "Pasted rather than typed",
}

SHORTEST_SENTENCE = 3  # words
SHORTEST_COPY = 4  # words; shorter captions coincide by chance
FAST_SHARE_OF_MEDIAN = 0.25
FEWEST_TIMES_FOR_MEDIAN = 20
SHORTEST_PASTE = 40  # characters; pasting an app's name is harmless


@dataclass(frozen=True)
class Submission:
    """One worker's captions of one screen, without fillers. ``high`` may be empty."""

    worker: str | None
    screen: str
    submitted_at: datetime | None
    seconds: float | None
    high: str
    low: tuple[str, ...]
    pasted_characters: int = 0

    @property
    def captions(self) -> dict[int, str]:
        """The captions that were written, by number: 0 is the high-level one."""
        return {number: text for number, text in enumerate((self.high, *self.low)) if text}

    @property
    def moment(self) -> float:
        """Seconds since the epoch. Work without a time counts as older than all the rest."""
        return self.submitted_at.timestamp() if self.submitted_at else -math.inf


@dataclass(frozen=True)
class Flag:
    """``caption`` is 0 for the high-level caption, 1 and up for the low ones, None for the whole."""

    code: str
    label: str
    evidence: str
    caption: int | None


@dataclass(slots=True)
class _FirstUse:
    """When a text first appeared, and in how many submissions of each worker at that moment."""

    moment: float
    writers: Counter[str | None]


def own_flags(submission: Submission) -> list[Flag]:
    """The flags that need nothing but the submission."""
    return _own_flags(submission, _words_by_caption(submission))


def all_flags(submissions: Sequence[Submission]) -> list[list[Flag]]:
    """Every flag of each submission, in the order given. Pass a whole project's submissions."""
    times = [submission.seconds for submission in submissions if submission.seconds is not None]
    usual_seconds = median(times) if len(times) >= FEWEST_TIMES_FOR_MEDIAN else None
    words = [_words_by_caption(submission) for submission in submissions]
    texts = [
        {number: " ".join(found) for number, found in each.items() if len(found) >= SHORTEST_COPY}
        for each in words
    ]
    firsts = _first_uses(submissions, texts)
    return [
        [
            *_own_flags(submission, words[index]),
            *_repeats_other_work(submission, texts[index], firsts),
            *_unusually_fast(submission, usual_seconds),
        ]
        for index, submission in enumerate(submissions)
    ]


def in_time_order(submissions: Sequence[Submission]) -> list[int]:
    """Indices from the earliest submission on, those without a time first.

    Content breaks ties, so the sequence of submissions is the same however they were given.
    """
    keys = [
        (s.moment, s.worker or "", s.high, s.low, -1 if s.seconds is None else s.seconds, s.pasted_characters)
        for s in submissions
    ]
    return sorted(range(len(submissions)), key=keys.__getitem__)


def _flag(code: str, evidence: str, caption: int | None = None) -> Flag:
    return Flag(code, LABELS[code], evidence, caption)


def _quote(text: str, limit: int = 60) -> str:
    text = " ".join(text.split())
    return f"“{text}”" if len(text) <= limit else f"“{text[:limit].rstrip()}…”"


def _words_by_caption(submission: Submission) -> dict[int, list[str]]:
    return {number: wording.words(text) for number, text in submission.captions.items()}


def _own_flags(submission: Submission, words: dict[int, list[str]]) -> list[Flag]:
    english = wording.looks_english([word for found in words.values() for word in found])
    return [
        *(_missing_content(submission) if english else ()),
        *_not_sentences(submission, words),
        *_system_bars(submission),
        *_repeats_itself(words),
        *_pasted(submission),
    ]


def _missing_content(submission: Submission) -> Iterator[Flag]:
    # Good work often has one caption without a place or a purpose, so only a total lack is flagged.
    if not submission.low:
        return
    if not any(map(wording.names_function, submission.low)):
        yield _flag("no_function", "No low-level caption says what an element does or is for.")
    if not any(map(wording.names_location, submission.low)):
        yield _flag("no_location", "No low-level caption says where its element is on the screen.")


def _not_sentences(submission: Submission, words: dict[int, list[str]]) -> Iterator[Flag]:
    if not words:
        yield _flag("not_a_sentence", "There is no caption.")
    for number, text in submission.captions.items():
        if len(words[number]) < SHORTEST_SENTENCE:
            yield _flag("not_a_sentence", f"{_quote(text)} has fewer than {SHORTEST_SENTENCE} words.", number)
        elif not any(map(str.isalpha, text)):
            yield _flag("not_a_sentence", f"{_quote(text)} has no letters.", number)


def _system_bars(submission: Submission) -> Iterator[Flag]:
    # On a screen about the battery or the network, such words describe the app itself.
    if {"battery", "wifi", "wi", "signal"}.intersection(wording.words(submission.high)):
        return
    for number, text in submission.captions.items():
        if mention := wording.system_bar_mention(text):
            yield _flag("system_bars", f"{_quote(mention)} seems to be the phone's, not the app's.", number)


def _repeats_itself(words: dict[int, list[str]]) -> Iterator[Flag]:
    seen: set[tuple[str, ...]] = set()
    for number, found in words.items():
        if found and tuple(found) in seen:
            yield _flag("repeats", "The same words are in another caption of this submission.", number)
        seen.add(tuple(found))


def _pasted(submission: Submission) -> Iterator[Flag]:
    length = sum(map(len, submission.captions.values()))
    if submission.pasted_characters >= max(SHORTEST_PASTE, length / 2):
        yield _flag(
            "pasted", f"{submission.pasted_characters} characters were pasted; the answer has {length}."
        )


def _first_uses(submissions: Sequence[Submission], texts: list[dict[int, str]]) -> dict[str, _FirstUse]:
    """The first use of each text that is in more than one submission."""
    uses = Counter(text for each in texts for text in set(each.values()))
    firsts: dict[str, _FirstUse] = {}
    for submission, each in zip(submissions, texts, strict=True):
        for text in {text for text in each.values() if uses[text] > 1}:
            if text not in firsts or submission.moment < firsts[text].moment:
                firsts[text] = _FirstUse(submission.moment, Counter())
            if submission.moment == firsts[text].moment:
                firsts[text].writers[submission.worker] += 1
    return firsts


def _other_writers(submission: Submission, first: _FirstUse) -> set[str | None]:
    # When the times cannot say who copied whom, each is flagged: the order of rows must not decide.
    if first.moment < submission.moment:
        return set(first.writers)
    own = first.writers[submission.worker]
    return set(first.writers) - ({submission.worker} if own == 1 else set())


def _repeats_other_work(
    submission: Submission, texts: dict[int, str], firsts: dict[str, _FirstUse]
) -> Iterator[Flag]:
    sources = {n: _other_writers(submission, firsts[text]) for n, text in texts.items() if text in firsts}
    repeated = [number for number, found in sources.items() if found]
    captions = submission.captions
    # Screens share back buttons and menus, so honest workers reuse a sentence or two.
    if 2 * len(repeated) <= len(captions):
        return
    writers = set().union(*sources.values())
    if submission.worker is None or None in writers:
        source = "text from other work"
    elif writers == {submission.worker}:
        source = "this worker's own text"
    elif submission.worker in writers:
        source = "text by this worker and by another"
    else:
        source = "another worker's text"
    example = _quote(captions[repeated[0]])
    yield _flag("repeats", f"Repeats {source} in {len(repeated)} of {len(captions)} captions: {example}.")


def _unusually_fast(submission: Submission, usual_seconds: float | None) -> Iterator[Flag]:
    if submission.seconds is None or usual_seconds is None:
        return
    if submission.seconds < FAST_SHARE_OF_MEDIAN * usual_seconds:
        yield _flag("fast", f"Took {submission.seconds:.0f} s; the median here is {usual_seconds:.0f} s.")
