from annotations.models import Prediction, PredictionSet
from screengloss.models import Source
from screengloss.rows import insert_rows
from screengloss.values import digest


def write(source: Source, sets: dict[str, dict[str, list[str]]], screens: dict[str, int]) -> int:
    """Add the prediction sets that the project lacks, and count them."""
    known = set(PredictionSet.objects.filter(project=source.project_id).values_list("name", "digest"))
    added = 0
    for name, beams in sets.items():
        rows = sorted((screens[key], captions) for key, captions in beams.items())
        if (name, mark := digest(rows)) not in known:
            made = PredictionSet.objects.create(
                project_id=source.project_id, source=source, name=name, digest=mark
            )
            insert_rows(
                Prediction, ("screen_id", "beams"), rows, prediction_set_id=made.pk, source_id=source.pk
            )
            added += 1
    return added
