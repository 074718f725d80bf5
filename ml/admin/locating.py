"""The page that finds the area to tap. Its script calls the API."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from ml.locating.limits import AUDIO_SECONDS
from ml.models.runs import Task, finished_runs
from ml.targeting.examples import LONGEST_INTENT
from ml.targeting.registry import MODELS
from screengloss.admin.pages import Pages
from screengloss.models import Project


def routes(pages: Pages) -> list[URLPattern]:
    return [pages.route("locate", partial(_locate, pages), on=Project, methods=("GET",))]


def _locate(pages: Pages, request: HttpRequest, project: Project) -> HttpResponse:
    context = {
        "models": list(MODELS),
        "runs": finished_runs(Task.TARGETING).filter(project=project).select_related("dataset"),
        "chosen": request.GET.get("run", ""),
        "longest": LONGEST_INTENT,
        "seconds": AUDIO_SECONDS,
    }
    return pages.render(request, "staff/locate.html", "Find the area to tap", project=project, **context)
