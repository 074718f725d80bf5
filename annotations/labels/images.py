"""A dataset's images, as training wants them."""

from typing import IO, NamedTuple

from annotations.labels.votes import standing, tallies
from annotations.models import Dataset, LabelSet, Screen, Split
from annotations.screens.choosing import usable
from annotations.screens.files import open_image
from screengloss.rows import plain_rows


class LabelledImage(NamedTuple):
    screen: int
    screen_key: str
    box: tuple[int, ...] | None  # left, top, right and bottom, in pixels of the image as a viewer shows it
    label: str  # empty for an unlabelled image
    group: str  # what must stay together in a fold
    split: str
    image_hash: str  # of the whole screen's file
    image_format: str

    @property
    def key(self) -> str:
        """Unique within a dataset, and the same in every dataset."""
        return f"{self.screen}:{','.join(map(str, self.box))}" if self.box else str(self.screen)

    @property
    def image_url(self) -> str:
        return self._url("image")

    @property
    def thumbnail_url(self) -> str:
        return self._url("thumbnail")

    def _url(self, route: str) -> str:
        address = Screen(pk=self.screen, image_hash=self.image_hash).file_url(route)
        return f"{address}&box={','.join(map(str, self.box))}" if self.box else address

    def open(self) -> IO[bytes]:
        return open_image(self.image_hash, self.image_format)


def dataset_images(dataset: Dataset, split: str = "") -> list[LabelledImage]:
    """One split, or all three. A screen's crops follow one another."""
    entries = dataset.label_entries.exclude(label="").order_by("pk")
    rows = (entries.filter(split=split) if split else entries).values_list(
        "screen",
        "screen__key",
        "box",
        "label",
        "group",
        "split",
        "screen__image_hash",
        "screen__image_format",
    )
    return [LabelledImage(pk, key, tuple(box) or None, *rest) for pk, key, box, *rest in plain_rows(rows)]


def unlabelled_images(dataset: Dataset, limit: int = 2000) -> list[LabelledImage]:
    """A fixed sample of the project's other images, with none from a held-out group or another class.

    A dataset of crops has none, as whole screens are not what it sorts.
    """
    assert dataset.label_set
    if dataset.label_set.origin == LabelSet.Origin.WIDGETS:
        return []
    possible = {None, *dataset.class_names}
    misfits = {
        pk for pk, tally in tallies(standing(dataset.label_set)).items() if tally.label not in possible
    }
    entries = list(dataset.label_entries.values_list("screen__image_hash", "group", "split"))
    seen = {image for image, _, _ in entries}
    held_out = {group for _, group, split in entries if split != Split.TRAIN}
    screens = (
        usable(dataset.project_id)
        .exclude(split__in=[Split.VAL, Split.TEST])
        .order_by("image_hash", "pk")
        .values_list("pk", "key", "group", "app", "image_hash", "image_format")
    )
    found: dict[str, LabelledImage] = {}
    for pk, key, group, app, image, kind in screens:
        name = group_of(group, app, image)
        if len(found) < limit and not (image in seen or name in held_out or pk in misfits):
            found.setdefault(image, LabelledImage(pk, key, None, "", name, "", image, kind))
    return list(found.values())


def group_of(group: str, app: str, image_hash: str) -> str:
    return group or app or f"image {image_hash[:16]}"
