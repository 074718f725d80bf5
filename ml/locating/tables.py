"""Targeting scores as rows, for pages and commands."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ml.metrics.targeting import FACETS, MEASURES

Values = Mapping[str, Any]


class Row(NamedTuple):
    name: str
    values: Values
    untrained: Values | None = None

    @property
    def cells(self) -> list[tuple[float, list[float] | None]]:
        """Each measure's share and interval."""
        return [(self.values[measure], self.values["intervals"][measure]) for measure in MEASURES]


def breakdowns(values: Values, untrained: Values | None = None) -> Iterator[tuple[str, list[Row]]]:
    """By each facet on which the cases differ. The paper's combinations follow the subsets themselves."""
    for facet, title in FACETS.items():
        parts = values["by"][facet]
        if any(part["n"] < values["n"] for part in parts.values()):
            combined = {name: name.count("+") if facet == "subset" else 0 for name in parts}
            names = sorted(parts, key=lambda name: (combined[name], -parts[name]["n"], name))
            yield (
                title,
                [Row(_title(facet, n), parts[n], untrained and untrained["by"][facet].get(n)) for n in names],
            )


def random_picks(values: Values) -> list[tuple[int, float]]:
    return sorted((int(picks), share) for picks, share in values["random"].items())


def _title(facet: str, name: str) -> str:
    return name.replace("_", " ").replace("+", " + ") if facet == "subset" else name
