"""A project's or a dataset's rows as records, read in pages so that memory stays flat."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from annotations.exporting.intents import add_intents
from annotations.exporting.labels import add_labels
from annotations.exporting.scope import Scope
from annotations.exporting.work import WORK_COLUMNS, work_records
from annotations.formats.records import DescriptionRecord, ImageRecord, ScreenRecord
from annotations.models import Layout, Screen
from annotations.screens.files import open_image
from screengloss.rows import listed, plain_rows

PAGE = 500
SCREEN_COLUMNS = (
    "pk",
    "key",
    "app",
    "category",
    "group",
    "split",
    "excluded",
    "image_hash",
    "image_format",
    "width",
    "height",
)


def records(
    scope: Scope, *, elements: bool, work: bool, intents: bool = False
) -> Iterator[tuple[ScreenRecord, list[DescriptionRecord]]]:
    screens = Screen.objects.filter(project=scope.project).order_by("pk").values_list(*SCREEN_COLUMNS)
    if not (work or scope.dataset):
        screens = screens.filter(excluded=False)  # these formats are for training, and have no word for it
    last = 0
    while page := plain_rows(screens.filter(pk__gt=last)[:PAGE]):
        last = page[-1][0]
        described, splits = _descriptions(scope, {row[0]: row[1] for row in page}, work)
        layouts = Layout.objects.filter(screen__in=listed(row[0] for row in page)).order_by(*Layout.BEST_LAST)
        best = (
            {pk: rest for pk, *rest in plain_rows(layouts.values_list("screen", "elements", "space"))}
            if elements
            else {}
        )
        found = {}
        for pk, key, app, category, group, split, excluded, sha, kind, width, height in page:
            if scope.dataset:
                split, excluded = splits.get(pk, ""), False
            image = ImageRecord(sha, kind, width, height, partial(open_image, sha, kind)) if sha else None
            parts, space = best.get(pk, (None, None))
            found[pk] = ScreenRecord(
                key,
                app,
                category,
                group,
                split,
                bool(excluded),
                image,
                parts,
                tuple(space) if space else None,
            )
        if not scope.dataset:
            add_labels(scope, found, votes=work)
        if intents:
            add_intents(scope, found)
        # In a dataset, only what was frozen has a split.
        yield from (
            (screen, described[pk]) for pk, screen in found.items() if screen.split or not scope.dataset
        )


def _descriptions(
    scope: Scope, keys: dict[int, str], with_work: bool
) -> tuple[dict[int, list[DescriptionRecord]], dict[int, str]]:
    rows = scope.descriptions().filter(screen__in=listed(keys)).order_by("pk")
    state = "frozen_split" if scope.dataset else "status"
    work_columns = WORK_COLUMNS if with_work else ()
    found = plain_rows(rows.values_list("screen", state, "high", "low", "boxes", *work_columns))
    work = work_records(scope, [row[5:] for row in found if row[5]]) if with_work else {}
    described: dict[int, list[DescriptionRecord]] = defaultdict(list)
    splits = {}
    for screen, status, high, low, boxes, *rest in found:
        if scope.dataset:
            splits[screen], status = status, "accepted"
        record = DescriptionRecord(
            keys[screen], high, low, boxes, status, work.get(rest[0]) if rest else None
        )
        described[screen].append(record)
    return described, splits
