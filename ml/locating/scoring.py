"""Scoring the answers to a dataset's or a file's cases."""

from typing import Any

from ml.metrics.targeting import FACETS, Outcome
from ml.targeting.examples import Answer


def outcome_of(case: Any, answer: Answer, *, screen: str, app: str) -> Outcome:
    """`case` has a `box`, and an attribute for each facet."""
    return Outcome(
        target=case.box,
        ranked=[area.box for area in answer.areas],
        candidates=[candidate.box for candidate in answer.candidates],
        screen=screen,
        app=app,
        facets={facet: getattr(case, facet) for facet in FACETS},
    )
