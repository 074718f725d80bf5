"""A project's or a dataset's rows as records, read in pages so that memory stays flat."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, QuerySet

from annotations.formats.records import DescriptionRecord, ImageRecord, ScreenRecord, WorkRecord
from annotations.models import Dataset, Description, Layout, Review, Screen
from annotations.models.vetting import feedback_text
from annotations.screens.files import open_image
from hits.models import Batch, Identity
from screengloss.models import Project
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
WORK_COLUMNS = (
    "key",
    "batch",
    "worker",
    "worker__pseudonym",
    "submitted_at",
    "seconds",
    "imported_reward",
    "answer",
    "private_answer",
)


@dataclass(frozen=True)
class Scope:
    """A dataset holds only what it froze, under its own split. A project holds all work."""

    project: Project
    dataset: Dataset | None = None
    worker_ids: bool = False
    viewer: User | None = None

    def descriptions(self) -> QuerySet[Description]:
        if self.dataset:
            return Description.unfiltered.filter(entries__dataset=self.dataset, caption_count__gt=0).annotate(
                frozen_split=F("entries__split")
            )
        return Description.objects.exclude(status__in=Description.NOT_STANDING)


def records(
    scope: Scope, *, elements: bool, work: bool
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
        for pk, key, app, category, group, split, excluded, sha, kind, width, height in page:
            if scope.dataset:
                if pk not in splits:
                    continue
                split, excluded = splits[pk], False
            image = ImageRecord(sha, kind, width, height, partial(open_image, sha, kind)) if sha else None
            parts, space = best.get(pk, (None, None))
            screen = ScreenRecord(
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
            yield screen, described[pk]


def _descriptions(
    scope: Scope, keys: dict[int, str], with_work: bool
) -> tuple[dict[int, list[DescriptionRecord]], dict[int, str]]:
    rows = scope.descriptions().filter(screen__in=listed(keys)).order_by("pk")
    state = "frozen_split" if scope.dataset else "status"
    work_columns = ["assignment", *(f"assignment__{name}" for name in WORK_COLUMNS)] if with_work else []
    found = plain_rows(rows.values_list("screen", state, "high", "low", "boxes", *work_columns))
    work = _work(scope, [row[5:] for row in found if row[5]]) if with_work else {}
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


def _work(scope: Scope, rows: list[tuple[Any, ...]]) -> dict[int, WorkRecord]:
    batches = {
        batch.pk: (batch.title, batch.marketplace, batch.reward_text if batch.reward else "")
        for batch in Batch.unfiltered.filter(pk__in={row[2] for row in rows}).only(
            "title", "marketplace", "reward", "currency"
        )
    }
    reviews = Review.unfiltered.filter(
        Review.DECIDING, assignment__in=listed(row[0] for row in rows)
    ).order_by("pk")
    if scope.dataset:
        reviews = reviews.exclude(created_at__gt=scope.dataset.created_at)
    verdicts = {
        pk: (at, feedback_text(reasons, note) if reasons else note)
        for pk, at, reasons, note in plain_rows(
            reviews.values_list("assignment", "created_at", "reasons", "note")
        )
    }
    names = {}
    if scope.worker_ids:
        identities = Identity.objects.filter(worker__in={row[3] for row in rows})
        names = {
            (pk, market.partition(":")[0]): name
            for pk, market, name in identities.values_list("worker", "marketplace", "external_id")
        }
    work = {}
    for pk, key, batch, worker, pseudonym, submitted_at, seconds, reward, answer, private in rows:
        answer = answer | private if scope.worker_ids else answer
        title, market, batch_reward = batches[batch]
        decided_at, feedback = verdicts.get(pk, (None, ""))
        name = names.get((worker, market), pseudonym)
        work[pk] = WorkRecord(
            key,
            title,
            market,
            name,
            submitted_at,
            decided_at,
            seconds,
            feedback,
            reward or batch_reward,
            answer,
        )
    return work
