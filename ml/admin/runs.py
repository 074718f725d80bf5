from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from annotations.labels.sets import label_set_names
from annotations.models import Description, Intent
from annotations.models.datasets import intent_datasets
from ml.admin import caption_runs, class_runs, classifying, describing, locating, scores, target_runs
from ml.admin.run_forms import RunForm
from ml.catalogue import MODELS
from ml.jobs.runs import start_run
from ml.models import ClassScore, Run, TargetScore, Task
from screengloss.admin.pages import Pages, refusal_on
from screengloss.models import Project
from screengloss.values import whole_number

RUN_PAGES: dict[str, Any] = {
    Task.CAPTIONING: caption_runs,
    Task.CLASSIFICATION: class_runs,
    Task.TARGETING: target_runs,
}


@admin.register(Run)
class RunPages(Pages):
    list_display = ["__str__", "project", "dataset", "learns", "status", "test_score", "baseline"]
    list_filter = ["project", "task", "model", "level"]

    def for_page(self, runs: QuerySet[Run]) -> QuerySet[Run]:
        class_scores = Prefetch("class_scores", ClassScore.objects.defer("answers", "maps"))
        target_scores = Prefetch("target_scores", TargetScore.objects.defer("misses"))
        return (
            runs.select_related("project", "dataset__label_set", "job")
            .defer("job__result")
            .prefetch_related("scores", class_scores, target_scores)
        )

    def learns(self, run: Run) -> str:
        if run.task == Task.TARGETING:
            return "Areas to tap"
        return f"Captions: {run.level}" if run.level else f"Classes: {run.dataset.label_set}"

    def status(self, run: Run) -> str:
        return run.job.get_status_display()

    def test_score(self, run: Run) -> str | None:
        return _tested(run)[0]

    def baseline(self, run: Run) -> str | None:
        return _tested(run)[1]

    def routes(self) -> list[URLPattern]:
        parts = (scores, describing, class_runs, classifying, target_runs, locating)
        return [
            self.route("start", self.start, on=Project),
            *(r for part in parts for r in part.routes(self)),
        ]

    def start(self, request: Any, project: Project) -> HttpResponse:
        task = _task(request, project)
        form = RunForm(project, task, request.POST or None, request.GET)
        if form.is_valid():
            with refusal_on(form):
                return redirect(start_run(project, by=request.user, **form.run_options()))
        context = {"form": form, "project": project, "task": task, "tasks": Task.choices}
        return self.render(request, "staff/start_run.html", "Start a run", **context)

    def detail(self, request: HttpRequest, run: Any) -> HttpResponse:
        page = RUN_PAGES[run.task]
        curves = {
            measure: {label: [(p["epoch"], p[name]) for p in run.curve if name in p] for name, label in names}
            for measure, names in page.CURVES.items()
        }
        context = {"run": run, "job": run.job, "project": run.project, **page.results(run, request.GET)}
        charted = [(measure, series) for measure, series in curves.items() if any(series.values())]
        return self.render(request, page.TEMPLATE, str(run), curves=charted, **context)


def _task(request: HttpRequest, project: Project) -> Task:
    """The task of the model that was sent, or the one asked for, or the first that there is data for."""
    if entry := MODELS.get(request.POST.get("model", "")):
        return Task(entry.task)
    if request.GET.get("task") in Task.values:
        return Task(request.GET["task"])
    if intent_datasets().filter(pk=whole_number(request.GET.get("dataset", "")) or 0).exists():
        return Task.TARGETING
    if Description.objects.filter(project=project, status=Description.Status.ACCEPTED).exists():
        return Task.CAPTIONING
    if Intent.objects.filter(project=project, status=Intent.Status.ACCEPTED).exists():
        return Task.TARGETING
    return Task.CLASSIFICATION if label_set_names(project) else Task.CAPTIONING


def _tested(run: Run) -> tuple[str | None, str | None]:
    """Its score on its own test split, and the baseline's."""
    for found in run.class_scores.all():
        if found.split == "test":
            return f"{found.values['accuracy']:.1%} right", f"{found.majority['accuracy']:.1%}"
    for aimed in run.target_scores.all():
        if aimed.split == "test":
            return (
                f"{aimed.values['centre']:.1%} right",
                aimed.untrained and f"{aimed.untrained['centre']:.1%}",
            )
    for score in run.scores.all():
        if score.split == "test" and score.dataset_id == run.dataset_id:
            return f"{score.values['cider_d']:.3f} CIDEr-D", f"{score.constant_values['cider_d']:.3f}"
    return None, None
