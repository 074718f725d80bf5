"""The steps of a study, as the apps describe them on a project's page."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    for_vetters: bool = False


@dataclass(frozen=True)
class Step:
    """The first link is the step's main action."""

    order: int
    title: str
    figures: dict[str, int]
    links: list[Link] = field(default_factory=list)
