"""Whether the area given for an intent is the right one, and how sure a share of right answers is."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from ml.metrics.shares import Z_95, wilson_interval
from ml.perception import boxes
from ml.perception.elements import Box

MEASURES = {
    "centre": "Centre in the target",
    "overlap_of_target": "Covers 25% of the target",
    "overlap_of_output": "25% of it is in the target",
    "top_3": "Among the best 3",
    "detector_recall": "Detector recall",
}
FACETS = {"kind": "Kind", "intent_type": "Intent type", "platform": "Platform", "subset": "Subset"}
# The sets that the paper reports on, besides each subset alone.
COMBINATIONS = (
    ("original", "mosaic_positive"),
    ("original", "mosaic_positive", "mosaic_negative"),
    ("mosaic_positive", "mosaic_negative"),
)
LEAST_OVERLAP = 0.25
RANDOM_PICKS = (1, 2, 3, 5, 10)
FEWEST_APPS = 5  # with fewer, an interval over apps says next to nothing


@dataclass(frozen=True)
class Outcome:
    """One case and a model's answer to it. All its boxes are in one unit."""

    target: Box
    ranked: Sequence[Box]  # the best first; empty if there was no answer
    candidates: Sequence[Box]  # everything that the detector found
    screen: str
    app: str = ""  # or a family of apps
    facets: Mapping[str, str] = field(default_factory=dict)  # by the keys of FACETS; others are ignored


def is_centred(box: Box, target: Box) -> bool:
    x, y = boxes.centre(box)
    return target[0] <= x <= target[2] and target[1] <= y <= target[3]


def judge(outcome: Outcome) -> dict[str, bool]:
    """By measure. No answer is a miss."""
    target, best = outcome.target, outcome.ranked[:1]
    return {
        "centre": any(is_centred(box, target) for box in best),
        "overlap_of_target": any(boxes.inside(target, box) >= LEAST_OVERLAP for box in best),
        "overlap_of_output": any(boxes.inside(box, target) >= LEAST_OVERLAP for box in best),
        "top_3": any(is_centred(box, target) for box in outcome.ranked[:3]),
        "detector_recall": any(is_centred(box, target) for box in outcome.candidates),
    }


def score(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """As plain JSON: `summary` of all, and under `by` that of each facet's values and subset combination."""
    by = {facet: _parts(outcomes, facet) for facet in FACETS}
    subsets = by["subset"]
    for names in COMBINATIONS:
        if all(name in subsets for name in names):
            subsets["+".join(names)] = [outcome for name in names for outcome in subsets[name]]
    found = [len(outcome.candidates) for outcome in outcomes]
    return summary(outcomes) | {
        "random": {str(picks): random_accuracy(outcomes, picks) for picks in RANDOM_PICKS},
        "candidates": {"mean": fmean(found), "most": max(found)},
        "by": {facet: {name: summary(part) for name, part in parts.items()} for facet, parts in by.items()},
    }


def summary(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """`n`, each measure's share, its 95% interval in `intervals`, and what they are `clustered_by`."""
    if not outcomes:
        raise ValueError("There is nothing to score.")
    clustered_by, clusters = clusters_of(outcomes)
    verdicts = list(map(judge, outcomes))
    right = {name: [verdict[name] for verdict in verdicts] for name in MEASURES}
    return {
        "n": len(outcomes),
        **{name: fmean(values) for name, values in right.items()},
        "intervals": {name: interval(values, clusters) for name, values in right.items()},
        "clustered_by": clustered_by,
        "clusters": len(set(clusters)),
    }


def clusters_of(outcomes: Sequence[Outcome]) -> tuple[str, list[str]]:
    """Cases of one app succeed and fail together. A screen without an app counts as an app of its own."""
    apps = [f"app {outcome.app}" if outcome.app else f"screen {outcome.screen}" for outcome in outcomes]
    if len(set(apps)) >= FEWEST_APPS and any(outcome.app for outcome in outcomes):
        return "app", apps
    return "screen", [outcome.screen for outcome in outcomes]


def interval(right: Sequence[bool], clusters: Sequence[str]) -> list[float] | None:
    """Wilson's 95% interval on the effective number of cases. One cluster has none.

    That number follows from the variance between clusters, and shrinks by Student's t when they are few.
    """
    from scipy.special import stdtrit  # slow to load

    share = fmean(right)
    excess: dict[str, float] = defaultdict(float)
    for value, cluster in zip(right, clusters, strict=True):
        excess[cluster] += value - share
    count = len(excess)
    if count < 2:
        return None
    if share in (0, 1):  # nothing shows that a cluster's cases differ, so each counts once
        effective = float(count)
    else:
        variance = count / (count - 1) * math.fsum(gap**2 for gap in excess.values()) / len(right) ** 2
        effective = share * (1 - share) / max(variance, share * (1 - share) / len(right))
        effective *= (Z_95 / float(stdtrit(count - 1, 0.975))) ** 2
    low, high = wilson_interval(share * effective, effective)
    return [min(low, share), max(high, share)]


def random_accuracy(outcomes: Sequence[Outcome], picks: int) -> float:
    """The exact chance that one of `picks` random candidates is centred in the target."""

    def chance(outcome: Outcome) -> float:
        found = len(outcome.candidates)
        wrong = sum(not is_centred(box, outcome.target) for box in outcome.candidates)
        drawn = min(picks, found)
        return 1 - math.comb(wrong, drawn) / math.comb(found, drawn)

    return fmean(map(chance, outcomes))


def _parts(outcomes: Sequence[Outcome], facet: str) -> dict[str, list[Outcome]]:
    """The largest first. Cases that do not state the facet are in none."""
    parts = defaultdict(list)
    for outcome in outcomes:
        if name := outcome.facets.get(facet):
            parts[name].append(outcome)
    return dict(sorted(parts.items(), key=lambda part: (-len(part[1]), part[0])))
