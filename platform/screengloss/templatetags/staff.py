"""Number formats and charts for the staff pages. Charts are plain SVG, so they need no script."""

import math
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Any

from django import template
from django.utils import timezone
from django.utils.timesince import timesince

register = template.Library()

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 520, 240, 48, 14, 12, 40


@register.filter
def percent(share: float | None, places: int = 0) -> str:
    return f"{share:.{places}%}" if isinstance(share, int | float) else "n/a"


@register.filter
def duration(seconds: float | None) -> str:
    if not isinstance(seconds, int | float):
        return "n/a"
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 120:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


@register.filter
def ago(moment: datetime | None) -> str:
    if moment is None:
        return "never"
    seconds = max(0, round((timezone.now() - moment).total_seconds()))
    return f"{seconds} s ago" if seconds < 60 else f"{timesince(moment, depth=1)} ago"


@register.filter
def spaced(name: str) -> str:
    return name.replace("_", " ")


@register.filter
def markdown(text: str) -> str:
    """Text that stays text, on one line, in a Markdown file."""
    return re.sub(r"[\\`*_\[\]<>|#]", r"\\\g<0>", " ".join(text.split()))


@register.filter
def columns(table: Mapping[str, Any]) -> list[tuple[str, list[str]]]:
    """Each name in a table's header, with the cells below it."""
    return [
        (name, [row[n] for row in table["rows"] if n < len(row)]) for n, name in enumerate(table["header"])
    ]


@register.inclusion_tag("staff/parts/chart.html")
def chart(
    series: Mapping[str, Sequence[Sequence[float]]], x_label: str, y_label: str, bars: bool = False
) -> dict[str, Any]:
    """Lines or bars, from each series' (x, y) points."""
    series = {name: [p for p in points if math.isfinite(p[1])] for name, points in series.items() if points}
    xs = sorted({x for points in series.values() for x, _ in points})
    ys = [y for points in series.values() for _, y in points]
    if not ys:
        return {}
    gap = min((b - a for a, b in pairwise(xs)), default=1)
    first, last = (xs[0] - gap / 2, xs[-1] + gap / 2) if bars or len(xs) == 1 else (xs[0], xs[-1])
    y_step = _round_step(max(ys) / 4 or 1)
    y_ticks = [y_step * i for i in range(max(1, math.ceil(max(ys) / y_step)) + 1)]
    x_step = max(1, _round_step((last - first) / 8))
    x_ticks = [x_step * i for i in range(math.ceil(first / x_step), math.floor(last / x_step) + 1)]

    def across(x: float) -> float:
        return round(LEFT + (x - first) / (last - first) * (WIDTH - LEFT - RIGHT), 1)

    def down(y: float) -> float:
        return round(HEIGHT - BOTTOM - y / y_ticks[-1] * (HEIGHT - BOTTOM - TOP), 1)

    def mark(x: float, y: float) -> dict[str, Any]:
        return {"x": across(x), "y": down(y), "title": f"{x:g}: {y:.4g}"}

    return {
        "series": [(name, [mark(x, y) for x, y in points]) for name, points in series.items()],
        "x_ticks": [(across(x), f"{x:g}") for x in x_ticks],
        "y_ticks": [(down(y), f"{y:g}") for y in y_ticks],
        "bar_width": bars and round(min(40, 0.8 * (across(first + gap) - LEFT)), 1),
        "x_label": x_label,
        "y_label": y_label,
    }


def _round_step(rough: float) -> float:
    power = 10 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
