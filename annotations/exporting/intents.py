"""Intents and masks as records."""

from annotations.exporting.scope import Scope
from annotations.exporting.work import WORK_COLUMNS, work_records
from annotations.formats.intents import TRAITS
from annotations.formats.records import IntentRecord, ScreenRecord
from annotations.intents import masks
from annotations.intents.mosaics import masked_image
from annotations.models import Mosaic
from screengloss.rows import listed, plain_rows

COLUMNS = ("text", "key", *TRAITS, "box", "subset", "rating")  # in the order of the record's fields


def add_intents(scope: Scope, screens: dict[int, ScreenRecord]) -> None:
    """In a dataset, they also give their screens the split that they were frozen in."""
    if not scope.dataset:
        for pk, boxes in plain_rows(masks.current(screens).values_list("screen", "boxes")):
            screens[pk].masks = boxes
    state = "frozen_split" if scope.dataset else "status"
    found = scope.intents().filter(screen__in=listed(screens)).order_by("pk")
    rows = plain_rows(found.values_list("screen", state, "mosaic", *COLUMNS, *WORK_COLUMNS))
    if not rows:
        return
    start = 3 + len(COLUMNS)
    work = work_records(scope, [row[start:] for row in rows if row[start]])
    used = Mosaic.unfiltered.filter(pk__in=listed({row[2] for row in rows if row[2]})).select_related(
        "screen"
    )
    mosaics = {m.pk: (m.boxes, masked_image(m) if m.screen.image_hash else None) for m in used}
    for row in rows:
        screen, status = screens[row[0]], row[1]
        if scope.dataset:
            screen.split, status = status, "accepted"
        intent = IntentRecord(screen.key, *row[3:start])
        intent.status, intent.work = status, work.get(row[start])
        if row[2]:
            intent.masked, intent.masked_image = mosaics[row[2]]
        screen.intents.append(intent)
