"""What a targeting run's page shows, and the comparison of runs."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import groupby
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from annotations.models import Split
from ml.locating import misses
from ml.locating.choosing import learns_from_intents
from ml.locating.tables import Row, breakdowns, random_picks
from ml.metrics.targeting import MEASURES
from ml.models import Run, TargetScore
from screengloss.admin.pages import Pages
from screengloss.models import Project

TEMPLATE = "staff/target_run.html"
CURVES = {
    "Loss": [("train_loss", "Training"), ("val_loss", "Validation")],
    "Accuracy on validation": [("val_accuracy", "Validation")],
}
UNTRAINED = "locator, untrained"
MISSES_ON_A_PAGE = 24


def routes(pages: Pages) -> list[URLPattern]:
    return [pages.route("locators", partial(_comparison, pages), on=Project, methods=("GET",))]


def results(run: Run, query: Mapping[str, Any]) -> dict[str, Any]:
    scores: dict[str, TargetScore] = {score.split: score for score in run.target_scores.order_by("split")}
    found: dict[str, Any] = {"learns": learns_from_intents(run.model)}
    if not scores:
        return found
    scored = scores.get(query.get("split", "")) or next(iter(scores.values()))
    return found | {
        "splits": list(scores),
        "scored": scored,
        "measures": MEASURES.values(),
        "rows": [Row(str(run), scored.values), *_baseline(scored)],
        "breakdowns": list(breakdowns(scored.values, scored.untrained)),
        "random": random_picks(scored.values),
        **_gallery(scored, query),
    }


def _baseline(scored: TargetScore) -> list[Row]:
    return [Row(UNTRAINED, scored.untrained)] if scored.untrained else []


def _gallery(scored: TargetScore, query: Mapping[str, Any]) -> dict[str, Any]:
    standing = misses.standing(scored)
    failed = query["failed"] if query.get("failed") in misses.FAILURES else ""
    shown = [miss for miss in standing if failed in ("", miss["failed"])]
    page = Paginator(shown, MISSES_ON_A_PAGE).get_page(query.get("page"))
    counts = Counter(miss["failed"] for miss in standing)
    return {
        "missed": len(standing),
        "failed": failed,
        "failures": [(name, counts[name]) for name in misses.FAILURES],
        "page": page,
        "misses": misses.with_cases(scored, list(page)),
    }


def _comparison(pages: Pages, request: HttpRequest, project: Project) -> HttpResponse:
    scores = TargetScore.objects.filter(run__project=project).select_related("run__dataset").defer("misses")
    # Runs from before and after an erasure were scored on different cases.
    ordered = sorted(scores, key=lambda s: (-s.run.dataset_id, s.split != Split.TEST, s.values["n"]))
    tables = []
    for _, group in groupby(ordered, key=lambda s: (s.run.dataset_id, s.split, s.values["n"])):
        best_first = sorted(group, key=lambda score: (-score.values["centre"], score.run_id))
        rows = [(Row(str(score.run), score.values), score.run) for score in best_first]
        newest = max(best_first, key=lambda score: (bool(score.untrained), score.run_id))
        tables.append((newest, [*rows, *((row, None) for row in _baseline(newest))]))
    context = {"tables": tables, "measures": MEASURES.values(), "project": project}
    return pages.render(request, "staff/locators.html", "Targeting scores", **context)
