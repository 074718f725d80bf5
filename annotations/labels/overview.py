"""The step about labels on a project's page."""

from annotations.models import Label, LabelSet
from screengloss.admin.pages import list_url
from screengloss.models import Project
from screengloss.overview import Link, Phase, Step, page_link


def steps(project: Project) -> list[Step]:
    sets = LabelSet.objects.filter(project=project)
    labels = Label.objects.filter(label_set__in=sets, status=Label.Status.ACCEPTED, expected="")
    links = [
        page_link(project, "Publish a label batch", "annotations_labelset_publish"),
        page_link(project, "Freeze labels", "annotations_labelset_freeze"),
        Link("Label sets", list_url(LabelSet, project), True),
    ]
    figures = {"accepted labels": labels.count(), "label sets": sets.count()}
    return [Step(Phase.COLLECT, 22, "Labels", "Workers sort images into classes.", figures, links)]
