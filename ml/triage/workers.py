"""What a worker's other submissions, and the verdicts on them, say about one submission."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array

from annotations.quality.flags import Submission
from ml.triage.arrays import Floats, Integers

DAY = 86_400
ROUND_GAP = 2 * DAY
LONGEST_ROUND = 14 * DAY
NEARBY_DECAY = 0.78  # what is left of a submission's weight one submission away
RECORD_DECAY = 0.8  # what is left of a verdict's weight one round later


def number(keys: Iterable[Hashable]) -> Integers:
    """The same number for equal keys, counting from 0 in order of appearance."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.int64)


def number_workers(submissions: Sequence[Submission]) -> Integers:
    """Work without a worker may be anyone's, so each piece stands alone; equal pieces go together."""
    return number(s.worker or (s.moment, s.high, s.low, s.seconds, s.pasted_characters) for s in submissions)


def number_rounds(submissions: Sequence[Submission]) -> Integers:
    """Divides work, given in time order, into spells of activity. Undated work is one round."""
    starts = []
    start = previous = -np.inf
    for submission in submissions:
        moment = submission.moment
        if moment > previous + ROUND_GAP or moment > start + LONGEST_ROUND:
            start = moment
        starts.append(start)
        previous = moment
    return number(starts)


def group_sizes(groups: Integers) -> Floats:
    return np.bincount(groups)[groups].astype(float)


def pool(values: Floats, groups: Integers) -> Floats:
    """The mean of each row's group, drawn towards 0 when the group is small."""
    return (np.bincount(groups, values) / (np.bincount(groups) + 1))[groups]


def pool_nearby(values: Floats, groups: Integers, turns: Integers) -> Floats:
    """Like ``pool``, but the turns just before and after count most: workers tire, and they learn."""
    own = np.column_stack([np.bincount(turns, values), np.bincount(turns)]).astype(float)
    owners = _owners(groups, turns)
    totals = own + _carried(own, owners, NEARBY_DECAY) + _carried(own[::-1], owners[::-1], NEARBY_DECAY)[::-1]
    return (totals[:, 0] / (totals[:, 1] + 1))[turns]


def experience(workers: Integers, turns: Integers) -> Floats:
    """How many submissions each row's worker made in earlier turns."""
    return _carried(np.bincount(turns).astype(float), _owners(workers, turns), decay=1)[turns]


def _owners(groups: Integers, turns: Integers) -> Integers:
    return groups[np.unique(turns, return_index=True)[1]]


def _carried(values: Floats, owners: Integers, decay: float) -> Floats:
    """For each entry, the decayed sum of its owner's earlier entries."""
    running = np.zeros((owners.max() + 1, *values.shape[1:]))
    carried = np.zeros_like(values)
    for index, owner in enumerate(owners.tolist()):
        carried[index] = running[owner]
        running[owner] = decay * (running[owner] + values[index])
    return carried


def sameness(vectors: csr_array, groups: Integers) -> Floats:
    """How much more than usual a row resembles the rest of its group. A lone row gets 0."""
    rows = np.arange(len(groups))
    totals = csr_array((np.ones(len(groups), dtype=vectors.dtype), (groups, rows))) @ vectors
    sizes = np.bincount(groups)
    overlap = totals.power(2).sum(axis=1) - np.bincount(groups, vectors.power(2).sum(axis=1))
    means = overlap / np.maximum(sizes * (sizes - 1), 1)
    usual = means[sizes > 1].mean() if (sizes > 1).any() else 0
    return np.where(sizes > 1, means - usual, 0)[groups]


def track_record(workers: Integers, rounds: Integers, discarded: Floats, expected: Floats) -> Floats:
    """Log-odds by which each row's worker fared worse in earlier rounds than the work suggested.

    ``discarded`` and ``expected`` cover the leading, vetted rows. ``rounds`` must be ascending.
    """
    outcomes = np.zeros((len(workers), 4))
    outcomes[: len(discarded)] = np.column_stack([discarded, expected, 1 - discarded, 1 - expected])
    totals = np.zeros((workers.max() + 1, 4))
    record = np.zeros(len(workers))
    for rows in np.split(np.arange(len(workers)), np.flatnonzero(np.diff(rounds)) + 1):
        record[rows] = np.log1p(totals[workers[rows]]) @ [1, -1, -1, 1]
        totals *= RECORD_DECAY
        np.add.at(totals, workers[rows], outcomes[rows])
    return record
