"""The steps of a study, as the apps describe them on a project's page."""

from dataclasses import dataclass, field, replace
from enum import Enum

from django.urls import reverse

from screengloss import hooks
from screengloss.models import Project


class Phase(Enum):
    COLLECT = "Collect"
    VET = "Vet and pay"
    TRAIN = "Train"
    REPORT = "Report"


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    for_vetters: bool = False


def page_link(project: Project, label: str, route: str, for_vetters: bool = False) -> Link:
    return Link(label, reverse(f"admin:{route}", args=[project.pk]), for_vetters)


def counted(number: int, one: str, several: str) -> str:
    return f"{number:,} {one if number == 1 else several}"


@dataclass(frozen=True)
class Step:
    """The first link is the step's main action. `to_do` is what waits for a person, in whole sentences."""

    phase: Phase
    order: int
    title: str
    about: str
    figures: dict[str, int]
    links: list[Link]
    to_do: list[Link] = field(default_factory=list)


def steps_of(project: Project, for_researcher: bool) -> list[Step]:
    def allowed(links: list[Link]) -> list[Link]:
        return [link for link in links if for_researcher or link.for_vetters]

    steps = (
        replace(step, links=allowed(step.links), to_do=allowed(step.to_do))
        for steps in hooks.load(hooks.overview_steps)
        for step in steps(project)
    )
    return sorted((step for step in steps if step.links), key=lambda step: step.order)
