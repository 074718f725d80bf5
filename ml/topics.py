"""The names that researchers give to an analysis's topics."""

from collections.abc import Mapping

from django.db import transaction

from ml.models import Analysis
from screengloss.errors import Refused

LONGEST_NAME = 100


def topic_key(level: str, k: int, number: int) -> str:
    return f"{level}-{k}-{number}"


@transaction.atomic
def name_topics(analysis: Analysis, names: Mapping[str, str]) -> None:
    """An empty name removes the one that was there."""
    known = {
        topic_key(level, model["k"], number)
        for level, found in analysis.job.result.get("levels", {}).items()
        for model in found["topics"]
        for number in range(1, len(model["topics"]) + 1)
    }
    if unknown := names.keys() - known:
        raise Refused(f"This analysis has no topic {min(unknown)!r}.")
    if any(len(name) > LONGEST_NAME or "\0" in name for name in names.values()):
        raise Refused(f"A topic's name is plain text of up to {LONGEST_NAME} characters.")
    row = Analysis.objects.select_for_update().filter(pk=analysis.pk)
    merged = row.values_list("topic_names", flat=True).get() | {
        key: name.strip() for key, name in names.items()
    }
    analysis.topic_names = {key: name for key, name in merged.items() if name}
    row.update(topic_names=analysis.topic_names)
