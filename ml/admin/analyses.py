from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from annotations.models import Level, Screen
from ml.admin.forms import AnalysisForm
from ml.jobs.starting import start_analysis
from ml.models import Analysis
from ml.topics import name_topics, topic_key
from screengloss.admin.pages import Pages, back, refusal_on
from screengloss.models import Project

LONGEST_CHARTED = 60  # words; one runaway caption would flatten the chart
EXAMPLES = 3


@admin.register(Analysis)
class AnalysisPages(Pages):
    list_display = ["__str__", "project", "status", "started"]
    list_filter = ["project"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Analysis]:
        return Analysis.objects.defer("corpora")

    def for_page(self, analyses: QuerySet[Analysis]) -> QuerySet[Analysis]:
        return analyses.select_related("project", "job").defer("job__result")

    def status(self, analysis: Analysis) -> str:
        return analysis.job.get_status_display()

    def started(self, analysis: Analysis) -> object:
        return analysis.job.created_at

    def routes(self) -> list[URLPattern]:
        return [self.route("start", self.start, on=Project), self.route("name", self.name, methods=("POST",))]

    def start(self, request: Any, project: Project) -> HttpResponse:
        form = AnalysisForm(project, request.POST or None, request.FILES or None)
        if form.is_valid():
            with refusal_on(form):
                return redirect(start_analysis(project, by=request.user, **form.analysis_options()))
        intro = "Counts, topics and cross-entropy, for each level of caption."
        return self.form_page(request, "Analyse the captions", form, "Analyse", project=project, intro=intro)

    def name(self, request: HttpRequest, analysis: Analysis) -> HttpResponse:
        name_topics(
            analysis, {key[5:]: str(name) for key, name in request.POST.items() if key.startswith("name-")}
        )
        messages.success(request, "The names are saved.")
        return back(request)

    def detail(self, request: HttpRequest, analysis: Any) -> HttpResponse:
        result = analysis.job.result
        levels = {Level(level): found for level, found in result.get("levels", {}).items()}
        entropies = [
            (level.label, found["cross_entropy"]) for level, found in levels.items() if found["cross_entropy"]
        ]
        entropies += [(f"“{name}”", found) for name, found in result.get("corpora", {}).items()]
        models = {
            f"{level}-{model['k']}": (level, model)
            for level, found in levels.items()
            for model in found["topics"]
        }
        shown = request.GET.get("topics") if request.GET.get("topics") in models else next(iter(models), None)
        return self.render(
            request,
            "staff/analysis.html",
            str(analysis),
            analysis=analysis,
            job=analysis.job,
            project=analysis.project,
            counts=[
                (level.label, found["counts"], _lengths(found["counts"])) for level, found in levels.items()
            ],
            entropies=entropies,
            entropy_series={
                name: [(o["order"], o["bits"]) for o in found["orders"]] for name, found in entropies
            },
            models=[(key, f"{level.label}, {model['k']}") for key, (level, model) in models.items()],
            shown=shown,
            topics=_topics(analysis, *models[shown]) if shown else [],
        )


def _lengths(counts: dict[str, Any]) -> dict[str, list[tuple[int, int]]]:
    return {"Captions": list(enumerate(counts["lengths"]["histogram"][: LONGEST_CHARTED + 1]))}


def _topics(analysis: Analysis, level: str, model: dict[str, Any]) -> list[dict[str, Any]]:
    screens = Screen.objects.in_bulk(
        [int(pk) for topic in model["topics"] for pk in topic["examples"][:EXAMPLES]]
    )
    return [
        topic
        | {
            "key": (key := topic_key(level, model["k"], number)),
            "name": analysis.topic_names.get(key, ""),
            "screens": [screens[int(pk)] for pk in topic["examples"][:EXAMPLES]],
        }
        for number, topic in enumerate(model["topics"], start=1)
    ]
