"""Numbers that describe a submission: how much was written, how, and how fast."""

import math
import re
from collections.abc import Sequence

import numpy as np

from annotations.quality import wording
from annotations.quality.flags import Flag, Submission
from ml.triage.arrays import Floats

# Log-odds that a flag adds before any verdict is known. Set by judgement, not fitted.
FLAG_ODDS = {
    "no_function": 0.7,
    "no_location": 1.0,
    "not_a_sentence": 1.5,
    "system_bars": 0.7,
    "repeats": 0.7,
    "fast": 1.0,
    "pasted": 0.7,
}

# Sets captions about what a person can do apart from captions about how the screen looks.
_INTERACTION = re.compile(
    r"\b(?:button|click\w*|tap\w*|field|enter|input|select\w*|user|you|allows?|lets?)\b", re.I
)


def flag_strengths(flags: Sequence[Sequence[Flag]]) -> Floats:
    """One column for each kind of flag. A second flag of a kind adds less than the first."""
    columns = {code: column for column, code in enumerate(FLAG_ODDS)}
    counts = np.zeros((len(flags), len(columns)))
    for row, found in enumerate(flags):
        for flag in found:
            counts[row, columns[flag.code]] += 1
    return np.sqrt(counts)


def measure(submissions: Sequence[Submission]) -> Floats:
    """One row for each submission, in standard units. The first column is the answer's length."""
    written = np.array([_writing(submission) for submission in submissions])
    seconds = np.array([math.nan if s.seconds is None else s.seconds for s in submissions], dtype=float)
    time = np.log1p(np.maximum(seconds, 0))
    time, pace = _from_median(time), _from_median(written[:, 0] - time)
    # Too little is a fault where plenty is no merit, so the short side gets a slope of its own.
    shortfalls = np.minimum(np.column_stack([_from_median(written[:, 0]), time]), 0)
    return standardise(np.column_stack([written, time, pace, shortfalls]))


def standardise(columns: Floats) -> Floats:
    """Centred and scaled, with outliers clipped so that no single row steers a fit."""
    return np.clip((columns - columns.mean(axis=0)) / np.maximum(columns.std(axis=0), 0.05), -4, 4)


def _from_median(values: Floats) -> Floats:
    """Unknown values count as typical."""
    known = np.isfinite(values)
    return np.where(known, values - np.median(values[known]), 0) if known.any() else np.zeros(len(values))


def _writing(submission: Submission) -> list[float]:
    captions = list(submission.captions.values())
    text = " ".join(captions)
    high = wording.words(submission.high)
    low = [wording.words(caption) for caption in submission.low]
    lengths = [len(caption) for caption in low] or [0]
    words = [*high, *(word for caption in low for word in caption)]
    distinct = len(set(words))
    located = sum(map(wording.names_location, submission.low))
    purposeful = sum(map(wording.names_function, submission.low))
    lows, written = max(len(low), 1), max(len(captions), 1)
    return [
        math.log1p(len(text)),
        math.log1p(distinct),
        math.log1p(len(high)),
        math.log1p(min(lengths)),
        math.log1p(max(lengths)),
        math.log1p(sum(lengths) / lows),
        len(low),
        located,
        located / lows,
        purposeful / lows,
        sum(_INTERACTION.search(caption) is not None for caption in submission.low) / lows,
        wording.names_location(submission.high),
        wording.names_function(submission.high),
        distinct / max(len(words), 1),
        wording.common_share(words),
        len({tuple(caption[:2]) for caption in low}) / lows,
        sum(caption[0].isupper() for caption in captions) / written,
        sum(caption[-1] in ".\u3002" for caption in captions) / written,
        sum(map(str.isupper, captions)) / written,
    ]
