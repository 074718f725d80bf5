"""The assignments behind exported captions, votes and intents."""

from typing import Any

from annotations.exporting.scope import Scope
from annotations.formats.records import WorkRecord
from annotations.models import Review
from annotations.models.vetting import feedback_text
from hits.models import Batch, Identity
from screengloss.rows import listed, plain_rows

_COLUMNS = (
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
WORK_COLUMNS = ("assignment", *(f"assignment__{name}" for name in _COLUMNS))


def work_records(scope: Scope, rows: list[tuple[Any, ...]]) -> dict[int, WorkRecord]:
    """By assignment, from rows of `WORK_COLUMNS`."""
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
