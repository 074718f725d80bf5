"""A run's scores on its held-out splits, whatever its task."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction

from ml.models import ClassScore, Score, TargetScore
from screengloss.jobs.running import Attempt

HELD_OUT = ("val", "test")


def by_split(scores: Iterable[ClassScore | Score | TargetScore]) -> dict[str, Any]:
    """As a job's result holds them. A split that was not scored has None."""
    return dict.fromkeys(HELD_OUT) | {score.split: score.values for score in scores}


@transaction.atomic
def save_scores(attempt: Attempt, model: Any, scores: Sequence[ClassScore | TargetScore]) -> dict[str, Any]:
    attempt.report(0.99, "Saving", always=True)
    # A worker may have died between this commit and the job's.
    model.objects.bulk_create(scores, ignore_conflicts=True)
    return by_split(scores)
