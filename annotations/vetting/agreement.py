"""How often a blind second opinion matches the first verdict."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from annotations.models import Review, Verdict
from screengloss.models import Project


@dataclass(frozen=True)
class Agreement:
    authors: str
    items: int
    share: float
    kappa: float | None  # undefined when every verdict is the same
    disputed: list[int]  # assignments


def agreements(project: Project) -> list[Agreement]:
    """All authors together, then each pair. Empty until a second opinion has been given."""
    given = Review.objects.filter(undone_at=None).exclude(verdict=Verdict.UNSURE).order_by("pk")
    seconds = given.filter(how=Review.How.SECOND, assignment__project=project)
    firsts = given.filter(how=Review.How.QUEUE, assignment__in=seconds.values("assignment"))
    columns = ("assignment", "reviewer__username", "verdict")
    first_of = {pk: (author, verdict) for pk, author, verdict in firsts.values_list(*columns)}
    together, by_pair = [], defaultdict(list)
    for pk, author, verdict in seconds.values_list(*columns):
        together.append((pk, first_of[pk][1], verdict))
        (one, ones_verdict), (other, others_verdict) = sorted([first_of[pk], (author, verdict)])
        by_pair[f"{one} and {other}"].append((pk, ones_verdict, others_verdict))
    groups = [("All authors", together), *sorted(by_pair.items())] if together else []
    return [measure(authors, pairs) for authors, pairs in groups]


def measure(authors: str, pairs: Sequence[tuple[int, str, str]]) -> Agreement:
    """Cohen's kappa over (assignment, one verdict, the other)."""
    disputed = [pk for pk, one, other in pairs if one != other]
    share = 1 - len(disputed) / len(pairs)
    ones, others = (sum(pair[side] == Verdict.ACCEPT for pair in pairs) / len(pairs) for side in (1, 2))
    chance = ones * others + (1 - ones) * (1 - others)
    return Agreement(
        authors, len(pairs), share, (share - chance) / (1 - chance) if chance < 1 else None, disputed
    )
