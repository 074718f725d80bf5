"""The steps of a study, as the apps describe them on a project's page."""

from dataclasses import dataclass, field

from django.urls import reverse

from screengloss.models import Project


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    for_vetters: bool = False


def page_link(project: Project, label: str, route: str, for_vetters: bool = False) -> Link:
    return Link(label, reverse(f"admin:{route}", args=[project.pk]), for_vetters)


@dataclass(frozen=True)
class Step:
    """The first link is the step's main action."""

    order: int
    title: str
    figures: dict[str, int]
    links: list[Link] = field(default_factory=list)
