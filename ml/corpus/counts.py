"""Counts, lengths and vocabulary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from statistics import fmean, median, pstdev

from ml.corpus.words import is_content, words


@dataclass(frozen=True)
class Lengths:
    """Caption lengths in words."""

    mean: float
    median: float
    deviation: float
    shortest: int
    longest: int
    histogram: list[int]  # how many captions have 0, 1, 2, ... `longest` words


@dataclass(frozen=True)
class WordCount:
    word: str
    count: int


@dataclass(frozen=True)
class Description:
    captions: int
    distinct_captions: int  # ignoring case and punctuation
    words: int
    vocabulary: int
    words_used_once: int
    lengths: Lengths
    commonest: list[WordCount]
    commonest_content: list[WordCount]  # without stop words and numbers


def describe(captions: Sequence[str], *, top: int = 30) -> Description:
    """Summarise raw captions, listing the `top` commonest words. No captions give zeros and empty lists."""
    sentences = [tuple(words(caption)) for caption in captions]
    counts = Counter(chain.from_iterable(sentences))
    ranked = sorted(counts, key=lambda word: (-counts[word], word))
    return Description(
        captions=len(sentences),
        distinct_captions=len(set(sentences)),
        words=counts.total(),
        vocabulary=len(counts),
        words_used_once=sum(count == 1 for count in counts.values()),
        lengths=_summarise([len(sentence) for sentence in sentences]),
        commonest=[WordCount(word, counts[word]) for word in ranked[:top]],
        commonest_content=[WordCount(word, counts[word]) for word in islice(filter(is_content, ranked), top)],
    )


def _summarise(lengths: list[int]) -> Lengths:
    if not lengths:
        return Lengths(0.0, 0.0, 0.0, 0, 0, [])
    tally = Counter(lengths)
    histogram = [tally[length] for length in range(max(tally) + 1)]
    return Lengths(fmean(lengths), float(median(lengths)), pstdev(lengths), min(tally), max(tally), histogram)
