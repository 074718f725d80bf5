"""A dataset's rows as the plain packages want them."""

from collections import defaultdict
from functools import partial

from annotations.models import Dataset, Description
from annotations.models.datasets import captions_at
from annotations.screens.files import open_image
from ml.captioning.examples import Example
from screengloss.rows import plain_rows


def examples(dataset: Dataset, split: str, level: str, *, needs_images: bool = False) -> list[Example]:
    """The split's screens that have a caption at `level`. An example's key is its screen's number."""
    rows = Description.unfiltered.filter(entries__dataset=dataset, entries__split=split).order_by(
        "screen", "pk"
    )
    captions: dict[tuple[int, str, str], list[str]] = defaultdict(list)
    columns = ("screen", "screen__image_hash", "screen__image_format", "high", "low")
    for screen, sha, kind, high, low in plain_rows(rows.values_list(*columns)):
        captions[screen, sha, kind] += captions_at(level, high, low)
    return [
        Example(str(screen), tuple(texts), sha or None, partial(open_image, sha, kind) if sha else None)
        for (screen, sha, kind), texts in captions.items()
        if texts and (sha or not needs_images)
    ]
