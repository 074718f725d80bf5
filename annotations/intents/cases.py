"""A dataset's intents, as training and scoring want them."""

from collections.abc import Iterable
from typing import IO, NamedTuple

from django.db.models import QuerySet

from annotations.intents.mosaics import masked_image
from annotations.labels.images import group_of
from annotations.models import Dataset, Intent, IntentEntry, Mosaic, Screen
from annotations.models.intents import picture_url
from annotations.screens.files import open_image
from screengloss.rows import listed, plain_rows

OWN_COLUMNS = ("pk", "key", "text", "box", "subset", "kind", "intent_type", "platform", "language", "mosaic")
SCREEN_COLUMNS = ("pk", "key", "group", "app", "image_hash", "image_format", "width", "height")


class Case(NamedTuple):
    """The image of a guess is the masked one that the worker saw."""

    pk: int  # the intent's row
    id: str  # as imported, or made from the assignment's
    intent: str
    box: tuple[int, int, int, int]  # left, top, right and bottom, in pixels of the image as a viewer shows it
    subset: str
    kind: str  # this and the next three may be empty
    intent_type: str
    platform: str
    language: str
    mosaic: int | None
    split: str
    screen: int
    screen_key: str
    group: str  # what must stay together in a fold
    image_hash: str
    image_format: str
    width: int
    height: int

    @property
    def image_url(self) -> str:
        return picture_url(Screen(pk=self.screen, image_hash=self.image_hash), self.mosaic)

    @property
    def thumbnail_url(self) -> str:
        return picture_url(Screen(pk=self.screen, image_hash=self.image_hash), self.mosaic, "thumbnail")

    def open(self) -> IO[bytes]:
        return open_image(self.image_hash, self.image_format)


def dataset_cases(dataset: Dataset, split: str = "", only: Iterable[int] | None = None) -> list[Case]:
    """One split or all three, without erased intents. An image's cases follow one another.

    `only` limits them to these intents' rows.
    """
    entries = standing_entries(dataset)
    if split:
        entries = entries.filter(split=split)
    if only is not None:
        entries = entries.filter(intent__in=listed(only))
    rows = plain_rows(entries.values_list("split", "intent__screen", *(f"intent__{c}" for c in OWN_COLUMNS)))
    pictured = Screen.unfiltered.filter(pk__in=listed({row[1] for row in rows})).values_list(*SCREEN_COLUMNS)
    screens = {
        pk: (pk, key, group_of(group, app, image), image, *rest)
        for pk, key, group, app, image, *rest in plain_rows(pictured)
    }
    mosaics = Mosaic.unfiltered.filter(pk__in=listed({row[-1] for row in rows if row[-1]}))
    masked = {mosaic.pk: masked_image(mosaic) for mosaic in mosaics.select_related("screen")}
    cases = []
    for place, screen, pk, key, text, box, *rest in rows:
        case = Case._make((pk, key, text, tuple(box), *rest, place, *screens[screen]))
        if image := masked.get(rest[-1]):
            case = case._replace(image_hash=image.sha256, image_format=image.format)
        cases.append(case)
    return sorted(cases, key=lambda case: (case.screen, case.mosaic or 0, case.pk))


def standing_entries(dataset: Dataset) -> QuerySet[IntentEntry]:
    return dataset.intent_entries.exclude(intent__status=Intent.Status.ERASED)
