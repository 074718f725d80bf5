"""How far a batch has come, and how long its work takes."""

import math
from collections import Counter
from dataclasses import dataclass
from statistics import median

from django.db.models import Count, F, Sum

from hits.models import Assignment, Batch

BINS = 24
MOST_TIMES = 20_000  # beyond this, work times come from an even sample


@dataclass(frozen=True)
class Progress:
    hits: int
    wanted: int
    vacant: int
    open: int
    submitted: int
    accepted: int
    discarded: int
    expired: int
    returned: int
    median_seconds: float | None
    slow_seconds: float | None  # the 90th percentile
    histogram: list[list[float]]  # the middle of each span of seconds, and its answers

    @property
    def usable(self) -> int:
        return self.submitted + self.accepted


def progress(batch: Batch) -> Progress:
    work = Assignment.unfiltered.filter(batch=batch)
    counts = dict(work.values_list("status").annotate(Count("status")).order_by())
    hits = batch.hits.filter(withdrawn=False).aggregate(n=Count("pk"), vacant=Sum("vacancies", default=0))
    timed = work.filter(seconds__isnull=False)
    if (answers := sum(counts.values())) > MOST_TIMES:
        timed = timed.alias(rest=F("pk") % math.ceil(answers / MOST_TIMES)).filter(rest=0)
    times = sorted(seconds or 0 for seconds in timed.values_list("seconds", flat=True))
    slow = times[int(0.9 * len(times))] if times else None
    width = max(1, round(1.5 * (slow or 0) / BINS))
    bins = Counter(seconds // width for seconds in times if seconds < width * BINS)
    return Progress(
        hits=hits["n"],
        wanted=hits["n"] * batch.answers_per_hit,
        vacant=hits["vacant"],
        **{status: counts.get(status, 0) for status in Assignment.Status.values},
        median_seconds=median(times) if times else None,
        slow_seconds=slow,
        histogram=[[(number + 0.5) * width, count] for number, count in bins.items()],
    )
