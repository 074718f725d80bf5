"""Targeting's step on a project's page."""

from ml.models.runs import Task, finished_runs
from screengloss.models import Project
from screengloss.overview import Link, Phase, Step, page_link


def steps(project: Project) -> list[Step]:
    start = page_link(project, "", "ml_run_start").url
    links = [
        page_link(project, "Find the area to tap", "ml_run_locate"),
        Link("Train a locator", f"{start}?task={Task.TARGETING}"),
        page_link(project, "Targeting scores", "ml_run_locators"),
    ]
    figures = {"locators": finished_runs(Task.TARGETING).filter(project=project).count()}
    about = "Turn an intent into a place, even without a run."
    return [Step(Phase.TRAIN, 54, "Locate", about, figures, links)]
