"""What a classification run's page shows, its export, and the comparison of runs."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from annotations.labels.images import dataset_images
from ml.classifying.comparing import tables
from ml.classifying.gallery import MAPPED_MISTAKES, MAPPED_RIGHT, cards, in_gallery_order
from ml.classifying.matrix import Matrix
from ml.exporting import export_response
from ml.models import ClassScore, Run
from ml.trained_encoders import TUNING_MODEL, reference
from screengloss.admin.pages import Pages
from screengloss.models import Project

TEMPLATE = "staff/class_run.html"
CURVES = {
    "Loss": [("train_loss", "Training"), ("val_loss", "Validation")],
    "Accuracy in training": [("train_accuracy", "Training")],
    "Accuracy on validation": [("val_accuracy", "Validation")],
}


def routes(pages: Pages) -> list[URLPattern]:
    return [
        pages.route("classifiers", partial(_comparison, pages), on=Project, methods=("GET",)),
        pages.route("export", lambda request, run: export_response(run), methods=("GET",)),
    ]


def results(run: Run, query: Mapping[str, Any]) -> dict[str, Any]:
    scores: dict[str, ClassScore] = {score.split: score for score in run.class_scores.order_by("split")}
    found: dict[str, Any] = {"splits": list(scores), "encoder": run.model == TUNING_MODEL and reference(run)}
    if not scores:
        return found
    scored = scores.get(query.get("split", "")) or next(iter(scores.values()))
    confusion = Matrix(scored.values["classes"], scored.values["confusion"])
    worst_first = sorted(scored.values["per_class"], key=lambda row: 2 if row["f1"] is None else row["f1"])
    return found | {
        "scored": scored,
        "matrix": confusion,
        "per_class": worst_first,
        **_gallery(scored, query),
    }


def _gallery(scored: ClassScore, query: Mapping[str, Any]) -> dict[str, Any]:
    wrong, right = in_gallery_order(dataset_images(scored.run.dataset, scored.split), scored.answers)
    true, given = query.get("true"), query.get("given")
    if true and given:
        shown = "cell"
        images = [i for i in (*wrong, *right) if (i.label, scored.answers[i.key][0]) == (true, given)]
    else:
        shown, images = ("right", right) if query.get("show") == "right" or not wrong else ("wrong", wrong)
    page = Paginator(images, MAPPED_RIGHT if shown == "right" else MAPPED_MISTAKES).get_page(
        query.get("page")
    )
    return {
        "shown": shown,
        "cell": (true, given),
        "mistakes": len(wrong),
        "page": page,
        "cards": cards(list(page), scored),
    }


def _comparison(pages: Pages, request: HttpRequest, project: Project) -> HttpResponse:
    found = tables(ClassScore.objects.filter(run__project=project))
    return pages.render(request, "staff/classifiers.html", "Classifiers", tables=found, project=project)
