"""Score tables. Each compares systems on one set of screens, and always includes `constant`."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet

from ml.models import METRICS, Score


@dataclass(frozen=True)
class Row:
    name: str
    url: str
    values: list[float]  # in the order of METRICS
    constant_caption: str = ""


@dataclass(frozen=True)
class Table:
    first: Score
    rows: list[Row]  # best CIDEr-D first
    headings = list(METRICS.values())


def tables(scores: QuerySet[Score]) -> list[Table]:
    comparable = defaultdict(list)
    for score in scores.select_related("dataset", "predictions", "run").order_by(
        "-dataset", "-split", "level", "-screens", "pk"
    ):
        comparable[score.dataset_id, score.level, score.split, score.screens_digest].append(score)
    return [Table(group[0], _rows(group)) for group in comparable.values()]


def _rows(group: list[Score]) -> list[Row]:
    systems = [(score.run or score.predictions, score.values) for score in group]
    rows = [Row(str(system), system.get_absolute_url(), _ordered(values)) for system, values in systems]
    if group[0].constant_caption:
        rows.append(Row("constant", "", _ordered(group[0].constant_values), group[0].constant_caption))
    return sorted(rows, key=lambda row: -row.values[0])


def _ordered(values: dict[str, float]) -> list[float]:
    return [values[name] for name in METRICS]
