"""How well the risk score ranks the Clarity batches, and how much reading an audit then saves.

python -m benchmarks.triage BATCHES_FOLDER [--json] [--time ROWS ...]
"""

import argparse
import csv
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.stats import hypergeom, rankdata

from annotations.formats.reading import read
from annotations.formats.records import FormatError
from annotations.quality import bounds
from annotations.quality.flags import Submission
from ml.triage import logistic, measures, ngrams, workers
from ml.triage.risk import rank

BATCHES = ("batch6", "batch3", "batch1", "batch2", "batch14", "batch15", "batch16")
TARGET = 0.02
RANKING_COLUMNS = (
    *("auc", "recall", "tfidf_auc", "tfidf_recall", "flags_auc", "flags_recall"),
    *("length_auc", "length_recall", "safest_fifth_rate", "seconds"),
)

Figures = dict[str, float]


@dataclass(frozen=True)
class Row:
    assignment: str
    batch: str
    submission: Submission
    discarded: bool


def load(folder: Path) -> list[Row]:
    """The dated rows. Nothing shows that an undated one came before a batch, so it cannot train for it."""
    rows = []
    for path in sorted(folder.glob("batch*.csv")):
        with read([path]) as bundle:
            for each in bundle.descriptions:
                if (work := each.work) and work.submitted_at and each.status != "pending":
                    submission = Submission(
                        work.worker, each.screen, work.submitted_at, work.seconds, each.high, tuple(each.low)
                    )
                    rows.append(Row(work.id, path.stem, submission, each.status == "discarded"))
    return rows


def with_later_rejections(rows: list[Row], path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8") as file:
        rejected = {line["AssignmentId"] for line in csv.DictReader(file)}
    return [replace(row, discarded=True) if row.assignment in rejected else row for row in rows]


def auc(risks: Sequence[float], discarded: Sequence[bool]) -> float:
    bad, good = sum(discarded), len(discarded) - sum(discarded)
    return float((rankdata(risks) @ np.array(discarded) - bad * (bad + 1) / 2) / (bad * good))


def recall(risks: Sequence[float], discarded: Sequence[bool]) -> float:
    """The share of the discards in the riskiest fifth. Rows tied at its edge count in proportion."""
    first, last = (rankdata(np.negative(risks), method) for method in ("min", "max"))
    inside = np.clip((len(risks) / 5 - first + 1) / (last - first + 1), 0, 1)
    return float(inside @ np.array(discarded) / sum(discarded))


def audit(risks: Sequence[float], discarded: Sequence[bool]) -> Figures:
    """One audit of the low-risk pool, averaged exactly over every sample that could be drawn.

    A failed audit saves nothing. ``overrun`` is the chance of accepting work that misses the target.
    """
    pool = bounds.low_risk_count(risks, TARGET)
    faulty = sum(discarded[index] for index in np.argsort(risks, kind="stable")[:pool])
    sampled = bounds.sample_size(pool, TARGET)
    unread = pool - sampled
    passes = missed = overrun = 0.0
    for errors in range(min(faulty, sampled) + 1 if unread else 0):
        if bounds.error_bound(pool, sampled, errors) > TARGET:
            break
        chance = float(hypergeom.pmf(errors, pool, faulty, sampled))
        passes += chance
        missed += chance * (faulty - errors)
        overrun += chance * (faulty - errors > TARGET * unread)
    return {
        "pool": pool,
        "pool_discards": faulty,
        "sample": sampled,
        "passes": passes,
        "saved": passes * unread,
        "missed": missed,
        "overrun": overrun,
    }


def split(rows: list[Row], batch: str) -> tuple[list[Row], list[Row]]:
    """The rows submitted before the batch's first, and the batch."""
    queue = [row for row in rows if row.batch == batch]
    start = min(row.submission.moment for row in queue)
    return [row for row in rows if row.submission.moment < start], queue


def length(submission: Submission) -> int:
    return sum(map(len, submission.captions.values()))


def tf_idf_baseline(past: list[Row], waiting: list[Submission]) -> list[float]:
    """A class-balanced regression on words, length and time. Each row gets its worker's mean score."""
    work = [*(row.submission for row in past), *waiting]
    numbers = measures.standardise(np.log1p([[length(each), each.seconds or 0] for each in work]))
    features = hstack([ngrams.word_ngrams(work), csr_array(numbers)], format="csr")
    known = len(past)
    discarded = np.array([row.discarded for row in past], dtype=np.int64)
    balance = known / 2 / np.bincount(discarded)[discarded]
    verdicts = logistic.Verdicts(discarded.astype(float), balance, np.zeros(known, dtype=np.int64))
    weights, _ = logistic.fit(features[:known], verdicts, penalty=1, offset=np.zeros(known), steps=500)
    worker = workers.number_workers(waiting)
    return (np.bincount(worker, features[known:] @ weights) / np.bincount(worker))[worker].tolist()


def evaluate(rows: list[Row], batch: str) -> Figures:
    past, queue = split(rows, batch)
    waiting, truth = [row.submission for row in queue], [row.discarded for row in queue]

    began = time.process_time()
    risks = rank([row.submission for row in past], [row.discarded for row in past], waiting).risks
    figures = {"rows": len(waiting), "vetted": len(past), "seconds": time.process_time() - began}
    rankings = {
        "": risks,
        "tfidf_": tf_idf_baseline(past, waiting),
        "flags_": rank([], [], waiting).risks,
        "length_": [-float(length(submission)) for submission in waiting],
    }
    for prefix, scores in rankings.items():
        figures |= {f"{prefix}auc": auc(scores, truth), f"{prefix}recall": recall(scores, truth)}
    figures["safest_fifth_rate"] = fmean(truth[index] for index in np.argsort(risks)[: len(risks) // 5])
    return figures | audit(risks, truth)


def report(rows: list[Row]) -> dict[str, Figures]:
    """Each batch's figures, then the ranking's means and the audits' totals."""
    batches = {batch: evaluate(rows, batch) for batch in BATCHES}
    size, saved, missed = (sum(each[key] for each in batches.values()) for key in ("rows", "saved", "missed"))
    return batches | {
        "mean": {key: fmean(each[key] for each in batches.values()) for key in RANKING_COLUMNS},
        "audit": {"saved": saved, "saved_share": saved / size, "realised_error": missed / (saved or 1)},
    }


def seconds_to_rank(rows: list[Row], size: int) -> float:
    """Four fifths of ``size`` rows are vetted. The study repeats, with new workers, until it is that long."""
    copies = (
        (replace(row.submission, worker=f"{copy}-{row.submission.worker}"), row.discarded)
        for copy in count()
        for row in rows
    )
    work, verdicts = zip(*islice(copies, size), strict=True)
    known = size * 4 // 5
    began = time.process_time()
    rank(work[:known], verdicts[:known], work[known:])
    return time.process_time() - began


def show(title: str, figures: dict[str, Figures]) -> None:
    columns = list(figures[BATCHES[0]])
    print(f"\n{title}\n{'':8}", *(f"{column:>7}" for column in columns))
    for name in (*BATCHES, "mean"):
        cells = (f"{round(figures[name][key], 3):g}" if key in figures[name] else "" for key in columns)
        print(f"{name:8}", *(cell.rjust(max(len(key), 7)) for cell, key in zip(cells, columns, strict=True)))
    print(
        "Audits spare {saved:.0f} readings ({saved_share:.1%}); {realised_error:.2%} of the work accepted "
        "unread had been rejected.".format(**figures["audit"])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the batch files, with later-rejections.csv one level up")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--time", type=int, nargs="+", metavar="ROWS", help="only time ranking these sizes")
    options = parser.parse_args()
    try:
        rows = load(options.folder)
    except FormatError as error:
        parser.error(str(error))
    if missing := sorted(set(BATCHES) - {row.batch for row in rows}):
        parser.error(f"{options.folder} has no results for {', '.join(missing)}")

    if options.time:
        if min(options.time) < 1:
            parser.error("--time needs at least one row")
        print(json.dumps({size: round(seconds_to_rank(rows, size), 2) for size in options.time}))
        return

    reports = {"marketplace_verdicts": report(rows)}
    later = options.folder.resolve().parent / "later-rejections.csv"
    if later.exists():
        reports["with_later_rejections"] = report(with_later_rejections(rows, later))
    if options.json:
        print(json.dumps(reports, indent=2))
    else:
        for title, figures in reports.items():
            show(title, figures)


if __name__ == "__main__":
    main()
