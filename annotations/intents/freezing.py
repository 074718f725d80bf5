"""Freezing the accepted intents into a dataset."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from django.contrib.auth.models import User

from annotations.datasets.freezing import drawn_from, saved
from annotations.datasets.placing import place_apart
from annotations.models import Dataset, Intent, IntentEntry, Split, Subset
from hits.models import Batch
from screengloss.errors import Refused
from screengloss.models import Project, Source
from screengloss.rows import insert_rows, plain_rows
from screengloss.values import digest


def freeze_intents(
    project: Project,
    *,
    name: str = "",
    scheme: str = "",
    sources: Sequence[Source] = (),
    batches: Sequence[Batch] = (),
    by: User | None = None,
) -> Dataset:
    """Freeze what `sources` and `batches` hold, or everything. Without a name, an equal dataset is reused."""
    accepted = Intent.objects.filter(drawn_from(project, sources, batches), status=Intent.Status.ACCEPTED)
    found = plain_rows(accepted.order_by("pk").values_list("pk", "screen", "subset", "screen__image_hash"))
    if not found:
        raise Refused("There are no accepted intents to freeze. Import some, or vet the workers' answers.")
    rows = [row for row in found if row[3]]
    if not rows:
        raise Refused("No screen with accepted intents has an image. Import the screenshots first.")
    scheme, splits, notes = place_apart(project, {row[1] for row in rows}, scheme)
    if lacking := len(found) - len(rows):
        notes.append(f"Intents left out because their screens have no image: {lacking:,}.")
    rows = [row for row in rows if row[1] in splits]
    entries = [(pk, splits[screen]) for pk, screen, *_ in rows]
    counts = {split: _counts([row for row in rows if splits[row[1]] == split]) for split in Split.values}
    dataset = Dataset(
        project=project, name=name, scheme=scheme, of_intents=True, counts=counts, notes=notes, created_by=by
    )
    write = partial(insert_rows, IntentEntry, ("intent_id", "split"), entries)
    return saved(dataset, digest(["intents", scheme, entries]), write, (*sources, *batches))


def _counts(rows: list[tuple[Any, ...]]) -> dict[str, int]:
    screens, subsets = len({row[1] for row in rows}), Counter(row[2] for row in rows)
    return {"screens": screens, "images": screens, "intents": len(rows)} | {
        subset: subsets[subset] for subset in Subset.values
    }
