"""The leaderboard, and two of its systems side by side."""

from functools import partial
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from annotations.models.datasets import caption_datasets
from ml.admin.forms import ScoringForm
from ml.comparing import ORDERS, compare_scores
from ml.jobs.starting import start_scoring
from ml.models import METRICS, Score
from ml.tables import tables
from screengloss.admin.pages import Pages
from screengloss.errors import Refused
from screengloss.models import Project

PAIRS_ON_A_PAGE = 12
SIGNIFICANCE = 0.05


class ComparisonForm(forms.Form):
    def __init__(self, scores: QuerySet[Score], data: Any) -> None:
        super().__init__(data)
        self.fields = {
            "first": forms.ModelChoiceField(scores),
            "second": forms.ModelChoiceField(scores, required=False),
            "order": forms.ChoiceField(choices=list(ORDERS.items()), required=False),
        }


def routes(pages: Pages) -> list[URLPattern]:
    return [
        pages.route("scores", partial(leaderboard, pages), on=Project),
        pages.route("compare", partial(comparison, pages), on=Project, methods=("GET",)),
    ]


def leaderboard(pages: Pages, request: Any, project: Project) -> HttpResponse:
    """Of the dataset in the address, else of the one that was scored last."""
    form = ScoringForm(project, request.POST or None)
    if form.is_valid():
        return redirect(start_scoring(by=request.user, **form.cleaned_data))
    scores = Score.objects.filter(dataset__project=project)
    datasets = list(caption_datasets().filter(project=project))
    asked = request.GET.get("dataset") or scores.order_by("pk").values_list("dataset", flat=True).last()
    dataset = next((dataset for dataset in datasets if str(dataset.pk) == str(asked)), None)
    form.initial["dataset"] = dataset
    scored = set(scores.values_list("dataset", flat=True))
    return pages.render(
        request,
        "staff/scores.html",
        "Leaderboard",
        project=project,
        dataset=dataset,
        datasets=[other for other in datasets if other.pk in scored or other == dataset],
        tables=tables(scores.filter(dataset=dataset)),
        form=form,
    )


def comparison(pages: Pages, request: HttpRequest, project: Project) -> HttpResponse:
    form = ComparisonForm(Score.objects.filter(dataset__project=project), request.GET)
    if not form.is_valid():
        raise Refused("Choose two systems on the leaderboard.")
    first, order = form.cleaned_data["first"], form.cleaned_data["order"] or "screen"
    found = compare_scores(first, form.cleaned_data["second"], order)
    page = Paginator(found.pairs, PAIRS_ON_A_PAGE).get_page(request.GET.get("page"))
    screens = project.screens.in_bulk([pair.screen for pair in page])
    return pages.render(
        request,
        "staff/comparison.html",
        " against ".join(found.names),
        project=project,
        score=first,
        comparison=found,
        differences=[(label, found.differences[name]) for name, label in METRICS.items()],
        significance=SIGNIFICANCE,
        orders=ORDERS,
        order=order,
        page=page,
        pairs=[(screens[pair.screen], pair) for pair in page],
    )
