"""Captions that a project gets twice: as a study's raw results, and as its cleaned or exported captions."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from annotations.formats.records import DescriptionRecord
from annotations.models import Description
from annotations.quality.wording import words
from screengloss.rows import plain_rows

Placed = tuple[int, DescriptionRecord]  # with its screen's number


class Tally:
    """How often each screen has each caption, whatever its letter case, spacing and punctuation."""

    def __init__(self, descriptions: Iterable[tuple[int, str, list[str]]]) -> None:
        self._counts: dict[int, Counter[str]] = defaultdict(Counter)
        for screen, high, low in descriptions:
            self._counts[screen].update(_spellings(high, low))

    def take(self, screen: int, high: str, low: list[str]) -> bool:
        """Use up these captions, if the screen has them all."""
        if (
            screen not in self._counts
            or not (wanted := Counter(_spellings(high, low))) <= self._counts[screen]
        ):
            return False
        self._counts[screen] -= wanted
        return True


def unknown_captions(project_id: int, plain: list[Placed], work: list[Placed]) -> list[Placed]:
    """`plain` without what `work` brings or the project has had. An old export cannot revive a discard."""
    if not plain:
        return []
    known = Tally(
        plain_rows(Description.objects.filter(project=project_id).values_list("screen", "high", "low"))
    )
    arriving, new = _accepted(work), []
    for screen, record in plain:
        if known.take(screen, record.high, record.low) or arriving.take(screen, record.high, record.low):
            continue
        high = "" if known.take(screen, record.high, []) else record.high
        kept = [n for n, caption in enumerate(record.low) if not known.take(screen, caption, [])]
        boxes = [record.boxes[n] for n in kept] if record.boxes else []
        if high or kept:
            new.append((screen, replace(record, high=high, low=[record.low[n] for n in kept], boxes=boxes)))
    return new


def superseded(project_id: int, work: list[Placed]) -> list[int]:
    """The project's descriptions without an assignment whose every caption is in accepted `work`."""
    plain = Description.objects.filter(
        project=project_id, assignment=None, status=Description.Status.ACCEPTED
    )
    if not (work and (rows := plain_rows(plain.values_list("pk", "screen", "high", "low")))):
        return []
    arriving = _accepted(work)
    return [pk for pk, *description in rows if arriving.take(*description)]


def _accepted(work: list[Placed]) -> Tally:
    return Tally((screen, record.high, record.low) for screen, record in work if record.status == "accepted")


def _spellings(high: str, low: list[str]) -> list[str]:
    return ["".join(words(caption)) or caption for caption in (high, *low) if caption]
