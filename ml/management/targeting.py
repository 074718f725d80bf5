"""Targeting scores as lines of text."""

from collections.abc import Mapping

from ml.locating.tables import Row, Values, breakdowns, random_picks
from ml.management.options import in_columns

HEADINGS = ["n", "Centre", "25% of target", "25% of output", "Top 3", "Detected"]


def summary_lines(title: str, systems: Mapping[str, Values | None]) -> list[str]:
    """The first system in detail, and a row for each of the others."""
    rows = [Row(name, values) for name, values in systems.items() if values]
    first = rows[0].values
    rows[1:1] = [
        row._replace(name=f"  {facet.lower()}: {row.name}")
        for facet, part in breakdowns(first)
        for row in part
    ]
    cells = [[row.name, f"{row.values['n']:,}", *(f"{share:.1%}" for share, _ in row.cells)] for row in rows]
    lines = in_columns([[title, *HEADINGS], *cells])
    if ends := first["intervals"]["centre"]:
        over = f"{first['clusters']:,} {first['clustered_by']}s"
        lines.append(f"Centre in the target, 95% interval over {over}: {ends[0]:.1%} to {ends[1]:.1%}")
    tries = ", ".join(f"{share:.1%} in {picks}" for picks, share in random_picks(first))
    return [*lines, f"Tapping candidates at random: {tries}"]
