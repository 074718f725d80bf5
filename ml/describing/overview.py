"""Describing's step on a project's page."""

from ml.describing.guides.starting import GUIDES
from screengloss.models import Job, Project
from screengloss.overview import Phase, Step, page_link


def steps(project: Project) -> list[Step]:
    links = [
        page_link(project, "Describe screenshots", "ml_run_describe"),
        page_link(project, "Make a user guide", "ml_run_guide"),
    ]
    figures = {"guides": GUIDES.filter(project=project, status=Job.Status.DONE).count()}
    return [Step(Phase.TRAIN, 51, "Describe", "Caption new screenshots, even without a run.", figures, links)]
