"""Datasets and prediction sets."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from annotations.datasets.freezing import freeze
from annotations.intents.cases import dataset_cases, standing_entries
from annotations.labels.images import dataset_images
from annotations.models import Dataset, PredictionSet, Scheme, Subset
from annotations.models.datasets import all_datasets
from screengloss.admin.pages import Pages, refusal_on
from screengloss.models import Project


class SplitForm(forms.Form):
    name = forms.CharField(required=False, max_length=200)
    scheme = forms.ChoiceField(
        label="Split",
        required=False,
        choices=[("", "As imported if there is one, else by app"), *Scheme.choices],
        help_text="A split by screen tests on apps that training has seen, which flatters every model.",
    )


class FreezeForm(SplitForm):
    def __init__(self, project: Project, data: Any) -> None:
        super().__init__(data)
        for name, label, rows in (
            ("sources", "Only these imports", project.sources.filter(revealed=True)),
            ("batches", "Only these batches", project.batches.all()),
        ):
            if rows:
                widget = forms.CheckboxSelectMultiple
                self.fields[name] = forms.ModelMultipleChoiceField(
                    rows, required=False, label=label, widget=widget
                )


@admin.register(Dataset)
class DatasetPages(Pages):
    list_display = ["name", "project", "scheme", "screens", "contents", "created_at"]
    list_filter = ["project"]
    list_related = ["project", "label_set"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Dataset]:
        return all_datasets()

    def screens(self, dataset: Dataset) -> str:
        return f"{sum(counts['screens'] for counts in dataset.counts.values()):,}"

    def contents(self, dataset: Dataset) -> str:
        if dataset.label_set:
            return f"{len(dataset.classes):,} classes of “{dataset.label_set}”"
        if dataset.of_intents:
            return f"{sum(counts['intents'] for counts in dataset.counts.values()):,} intents"
        return f"{sum(counts['high'] + counts['low'] for counts in dataset.counts.values()):,} captions"

    def routes(self) -> list[URLPattern]:
        return [self.route("freeze", self.freeze, on=Project)]

    def freeze(self, request: Any, project: Project) -> HttpResponse:
        form = FreezeForm(project, request.POST or None)
        if form.is_valid():
            with refusal_on(form):
                return redirect(freeze(project, by=request.user, **form.cleaned_data))
        intro = (
            "A dataset holds the captions that are accepted now. Tick no import or batch to take them all."
        )
        return self.form_page(request, "Freeze a dataset", form, "Freeze", project=project, intro=intro)

    def detail(self, request: HttpRequest, dataset: Any) -> HttpResponse:
        if dataset.label_set:
            return self._labelled(request, dataset)
        if dataset.of_intents:
            return self._of_intents(request, dataset)
        return self.render(
            request, "staff/dataset.html", dataset.name, dataset=dataset, project=dataset.project
        )

    def _of_intents(self, request: HttpRequest, dataset: Dataset) -> HttpResponse:
        subset, entries = request.GET.get("subset", ""), standing_entries(dataset).order_by("intent")
        if subset in Subset.values:
            entries = entries.filter(intent__subset=subset)
        page = Paginator(entries.values_list("intent", flat=True), 28).get_page(request.GET.get("page"))
        return self.render(
            request,
            "staff/intents/dataset.html",
            dataset.name,
            dataset=dataset,
            project=dataset.project,
            page=page,
            cases=dataset_cases(dataset, only=page),
            subset=subset,
            subsets=[("", "All"), *Subset.choices],
        )

    def _labelled(self, request: HttpRequest, dataset: Dataset) -> HttpResponse:
        shown = request.GET.get("class", dataset.class_names[0])
        images = [image for image in dataset_images(dataset) if image.label == shown]
        page = Paginator(images, 48).get_page(request.GET.get("page"))
        context = {"dataset": dataset, "project": dataset.project, "shown": shown, "page": page}
        return self.render(request, "staff/labels/dataset.html", dataset.name, **context)


@admin.register(PredictionSet)
class PredictionSetPages(Pages):
    list_display = ["name", "project", "created_at"]
    list_filter = ["project"]
    list_related = ["project"]

    def detail(self, request: HttpRequest, predictions: Any) -> HttpResponse:
        rows = predictions.predictions.select_related("screen").order_by("screen")
        context = {"predictions": predictions, "page": Paginator(rows, 24).get_page(request.GET.get("page"))}
        return self.render(
            request, "staff/prediction_set.html", predictions.name, project=predictions.project, **context
        )
