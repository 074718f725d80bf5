"""Freezing the accepted captions into a dataset."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Q

from annotations.datasets.placing import place_apart
from annotations.models import Dataset, Description, Entry, Split
from hits.models import Batch
from screengloss.errors import Refused
from screengloss.models import Project, Source
from screengloss.rows import insert_rows
from screengloss.values import digest


def freeze(
    project: Project,
    *,
    name: str = "",
    scheme: str = "",
    sources: Sequence[Source] = (),
    batches: Sequence[Batch] = (),
    by: User | None = None,
) -> Dataset:
    """Freeze what `sources` and `batches` hold, or everything. Without a name, an equal dataset is reused."""
    accepted = Description.objects.filter(
        drawn_from(project, sources, batches), status=Description.Status.ACCEPTED, caption_count__gt=0
    )
    rows = list(
        accepted.order_by("pk").values_list("pk", "screen", "caption_count", "high", "screen__image_hash")
    )
    if not rows:
        raise Refused("There are no accepted captions to freeze. Import some, or vet the workers' answers.")
    scheme, splits, notes = place_apart(project, {row[1] for row in rows}, scheme)
    rows = [row for row in rows if row[1] in splits]
    entries = [(pk, splits[screen]) for pk, screen, *_ in rows]
    counts = _counts(rows, splits)
    return saved(
        Dataset(project=project, name=name, scheme=scheme, counts=counts, notes=notes, created_by=by),
        digest([scheme, entries, counts]),
        partial(insert_rows, Entry, ("description_id", "split"), entries),
        (*sources, *batches),
    )


def drawn_from(project: Project, sources: Sequence[Source], batches: Sequence[Batch]) -> Q:
    """The descriptions or intents that `sources` and `batches` hold, or all. Never an excluded screen's."""
    if ({s.project_id for s in sources} | {b.project_id for b in batches}) - {project.pk}:
        raise Refused("A dataset can only draw on its own project's imports and batches.")
    chosen = Q(source__in=sources) | Q(assignment__source__in=sources) | Q(assignment__batch__in=batches)
    return Q(project=project, screen__excluded=False) & (chosen if sources or batches else Q())


def saved(
    dataset: Dataset, mark: str, write_entries: Callable[..., object], origin: Sequence[object] = ()
) -> Dataset:
    """A new dataset with its entries. If it has no name, an equal one is given in its place."""
    others = dataset.project.datasets
    if not dataset.name and (equal := others.filter(digest=mark, erased=0).last()):
        return equal
    dataset.name = dataset.name or f"Dataset {others.count() + 1}"
    dataset.origin = ", ".join(map(str, origin))
    dataset.save()
    write_entries(dataset_id=dataset.pk)
    dataset.digest = mark
    dataset.save(update_fields=["digest"])
    return dataset


def _counts(rows: list[tuple[Any, ...]], splits: dict[int, str]) -> dict[str, dict[str, int]]:
    counts = {split: {"screens": 0, "images": 0, "high": 0, "low": 0} for split in Split.values}
    seen = set()
    for _, screen, captions, high, image in rows:
        tally = counts[splits[screen]]
        tally["high"] += bool(high)
        tally["low"] += captions - bool(high)
        if screen not in seen:
            seen.add(screen)
            tally["screens"] += 1
            tally["images"] += bool(image)
    return counts
