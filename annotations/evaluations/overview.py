"""The evaluation step on a project's page."""

from annotations.evaluations.results import evaluations
from annotations.models import Evaluation, PredictionSet
from screengloss.admin.pages import list_url
from screengloss.models import Project
from screengloss.overview import Link, Phase, Step, page_link


def steps(project: Project) -> list[Step]:
    figures = {
        "prediction sets": PredictionSet.objects.filter(project=project).count(),
        "studies": evaluations().filter(project=project).count(),
    }
    links = [
        page_link(project, "Design a study", "annotations_evaluation_design"),
        Link("Studies", list_url(Evaluation, project)),
    ]
    about = "People rate the captions of several systems."
    return [Step(Phase.REPORT, 70, "Human evaluation", about, figures, links)]
