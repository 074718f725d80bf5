"""The step about intents on a project's page."""

from annotations.models import Intent
from annotations.models.datasets import intent_datasets
from screengloss.admin.pages import list_url
from screengloss.models import Project
from screengloss.overview import Link, Phase, Step, page_link


def steps(project: Project) -> list[Step]:
    figures = {
        "accepted intents": Intent.objects.filter(project=project, status=Intent.Status.ACCEPTED).count(),
        "datasets": intent_datasets().filter(project=project).count(),
    }
    links = [
        page_link(project, "Publish an intent batch", "annotations_intent_publish"),
        page_link(project, "Masks", "annotations_screen_mosaics"),
        page_link(project, "Freeze intents", "annotations_intent_freeze"),
        Link("All intents", list_url(Intent, project), True),
    ]
    about = "Workers frame a control and say why they would tap it."
    return [Step(Phase.COLLECT, 24, "Intents", about, figures, links)]
