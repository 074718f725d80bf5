"""Counts, topics and cross-entropy of a project's accepted captions."""

from collections import defaultdict
from dataclasses import asdict
from functools import partial
from typing import Any

from annotations.models import Description, Level
from annotations.models.datasets import captions_at
from ml.corpus.counts import describe
from ml.corpus.entropy import cross_entropy
from ml.corpus.topics import fit_topics
from ml.models import Analysis
from screengloss.jobs.running import Attempt
from screengloss.rows import plain_rows

LEVELS = (Level.HIGH, Level.LOW)


def run_analysis(
    attempt: Attempt, dataset: int | None, topics: list[int], iterations: int, seed: int
) -> dict[str, Any]:
    corpora = Analysis.objects.get(job=attempt.job).corpora
    accepted = Description.objects.filter(
        project=attempt.project, status=Description.Status.ACCEPTED, screen__excluded=False
    )
    chosen = Description.unfiltered.filter(entries__dataset=dataset) if dataset else accepted
    rows = plain_rows(chosen.order_by("screen__key", "pk").values_list("screen", "high", "low"))
    steps, step = len(LEVELS) * (len(topics) + 1) + len(corpora), 0
    notes = []

    def report(message: str, share: float = 0) -> None:
        attempt.report((step + share) / steps, message)

    def entropy_of(name: str, sentences: list[str]) -> dict[str, Any] | None:
        nonlocal step
        report(f"Cross-entropy of {name}")
        step += 1
        try:
            return asdict(cross_entropy(sentences, seed=seed))
        except ValueError as error:
            notes.append(f"No cross-entropy for {name}. {error}")
            return None

    levels = {}
    for level in LEVELS:
        by_screen: dict[str, list[str]] = defaultdict(list)
        for screen, high, low in rows:
            if found := captions_at(level, high, low):
                by_screen[str(screen)] += found
        captions = [caption for found in by_screen.values() for caption in found]
        if not captions:
            continue
        name = f"the {level.label.lower()} captions"
        documents = {screen: " ".join(found) for screen, found in by_screen.items()}
        fitted = []
        for k in topics:
            progress = partial(report, f"{k} topics in {name}")
            try:
                fitted.append(
                    asdict(fit_topics(documents, k, iterations=iterations, seed=seed, progress=progress))
                )
            except ValueError as error:
                notes.append(f"No {k} topics for {name}. {error}")
            step += 1
        counts = asdict(describe(captions)) | {"screens": len(by_screen)}
        levels[level.value] = {
            "counts": counts,
            "topics": fitted,
            "cross_entropy": entropy_of(name, captions),
        }
    compared = {name: entropy_of(name, lines) for name, lines in corpora.items()}
    return {
        "levels": levels,
        "corpora": {name: found for name, found in compared.items() if found},
        "notes": notes,
    }
