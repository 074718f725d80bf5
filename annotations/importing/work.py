"""Imported captions, with the assignments and verdicts behind them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from annotations.formats.merging import finality
from annotations.formats.records import DescriptionRecord, IntentRecord, VoteRecord, WorkRecord
from annotations.importing import overlaps
from annotations.importing.answers import split_answer
from annotations.importing.workers import worker_ids
from annotations.models import Description, Review, Ticket, Verdict
from annotations.models.screens import subject_of
from annotations.vetting import verdicts
from hits.models import Assignment, Batch, Exposure
from screengloss.errors import Refused
from screengloss.jobs.running import Attempt
from screengloss.models import Source
from screengloss.rows import chunks, insert_rows

Work = tuple[DescriptionRecord | IntentRecord | VoteRecord, WorkRecord]
Piece = TypeVar("Piece", IntentRecord, VoteRecord)
CaptionWork = tuple[DescriptionRecord, WorkRecord]

STATUSES = {"pending": "submitted", "accepted": "accepted", "discarded": "discarded"}
VERDICTS = {"accepted": "accept", "discarded": "discard"}
ASSIGNMENT_COLUMNS = (
    "batch_id",
    "worker_id",
    "key",
    "status",
    "submitted_at",
    "seconds",
    "answer",
    "private_answer",
    "imported_reward",
)
DESCRIPTION_COLUMNS = ("assignment_id", "screen_id", "status", "high", "low", "boxes", "caption_count")
REVIEW_COLUMNS = ("assignment_id", "verdict", "note", "created_at")
ROWS_BETWEEN_REPORTS = 5000


@dataclass
class WrittenWork:
    source: Source
    added: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    late_verdicts: dict[int, Work] = field(default_factory=dict)  # by assignment
    superseded: list[int] = field(default_factory=list)

    def update_known_work(self) -> None:
        """Results downloaded again may have been judged since. A verdict given here is never replaced."""
        for some in chunks(self.superseded):
            Description.unfiltered.filter(pk__in=some).update(status=Description.Status.REPLACED)
        for some in chunks(self.late_verdicts):
            waiting = verdicts.lock(some, Assignment.Status.SUBMITTED)
            decided = [(pk, self.late_verdicts[pk]) for pk in waiting]
            _write_reviews(self.source, decided)
            for status, verdict in VERDICTS.items():
                verdicts.enact(
                    [pk for pk, (record, _) in decided if record.status == status], Verdict(verdict)
                )


def write(
    source: Source, records: list[DescriptionRecord], screens: dict[str, int], attempt: Attempt
) -> WrittenWork:
    written = WrittenWork(source)
    new = _new_work(written, [(record, record.work) for record in records if record.work], screens)
    ours: dict[str, Any] = {"project_id": source.project_id, "source_id": source.pk}
    saved = write_assignments(source, "caption", new, (split_answer(r, w.answer) for r, w in new), attempt)
    rows = (_row(pk, record, screens) for (pk, _), (record, _) in zip(saved, new, strict=True))
    insert_rows(Description, DESCRIPTION_COLUMNS, rows, **ours)
    expose(source, ((who, screens[record.screen]) for (_, who), (record, _) in zip(saved, new, strict=True)))

    given = [(screens[record.screen], record) for record in records if not record.work]
    arrived = [(screens[record.screen], record) for record, _ in new]
    plain = overlaps.unknown_captions(source.project_id, given, arrived)
    insert_rows(
        Description, DESCRIPTION_COLUMNS, (_row(None, record, screens) for _, record in plain), **ours
    )
    written.superseded = overlaps.superseded(source.project_id, arrived)
    if known := _caption_count(given) - _caption_count(plain):
        written.notes.append(f"Captions left out because their screens have had them already: {known:,}.")
    if written.superseded:
        written.notes.append(
            f"Descriptions now replaced by the results that they came from: {len(written.superseded):,}."
        )
    written.added = {
        "assignments": len(new),
        "descriptions": len(new) + len(plain),
        "verdicts_on_known_work": len(written.late_verdicts),
    }
    return written


def unknown_answers(
    written: WrittenWork, kind: str, answers: Mapping[str, list[Piece]]
) -> list[tuple[Work, list[Piece]]]:
    """Of answers with several votes or intents, by id, the new ones. Each comes with its latest verdict."""
    latest: dict[str, Work] = {}
    for key, pieces in answers.items():
        works = [(piece, piece.work) for piece in pieces if piece.work]
        if len({(work.marketplace, work.worker) for _, work in works}) > 1:
            raise Refused(f"Two workers in this import have the assignment id {key}.")
        latest[key] = max(works, key=lambda pair: finality(pair[0]))
    rows = Assignment.unfiltered.filter(project=written.source.project_id)
    for key, pk, status, known in rows.values_list("key", "pk", "status", "batch__kind") if answers else ():
        if verdict := latest.pop(key, None):
            if known != kind:
                raise Refused(f"The project has the assignment {key} already, and it holds no {kind}s.")
            if status == Assignment.Status.SUBMITTED and verdict[0].status != "pending":
                written.late_verdicts[pk] = verdict
    written.added["verdicts_on_known_work"] = len(written.late_verdicts)
    return [(verdict, answers[key]) for key, verdict in latest.items()]


def write_assignments(
    source: Source, kind: str, new: Sequence[Work], answers: Iterator[tuple[Any, Any]], attempt: Attempt
) -> list[tuple[int, int | None]]:
    """With their verdicts, or their places in the queue. Returns each one's number and its worker's.

    `answers` gives the public and the private part of each one's answer.
    """
    workers = worker_ids(source, ((work.marketplace, work.worker) for _, work in new if work.worker))
    names = dict.fromkeys((work.batch, work.marketplace) for _, work in new)
    batches = {name: _batch_id(source, kind, *name) for name in names}
    ours: dict[str, Any] = {"project_id": source.project_id, "source_id": source.pk}
    written: list[tuple[int, int | None]] = []
    for some in chunks(new, ROWS_BETWEEN_REPORTS):
        attempt.report(0.7 + 0.2 * len(written) / len(new), "Writing results")
        people = [workers[work.marketplace, work.worker] if work.worker else None for _, work in some]
        rows = (
            (
                batches[w.batch, w.marketplace],
                who,
                w.id,
                STATUSES[r.status],
                w.submitted_at,
                w.seconds,
                *next(answers),
                w.reward,
            )
            for (r, w), who in zip(some, people, strict=True)
        )
        ids = insert_rows(Assignment, ASSIGNMENT_COLUMNS, rows, **ours)
        saved = list(zip(ids, some, strict=True))
        waiting = ((pk,) for pk, (r, _) in saved if r.status == "pending")
        insert_rows(Ticket, ("assignment_id",), waiting, kind=kind, ranked=kind != "caption", **ours)
        _write_reviews(source, saved)
        written += zip(ids, people, strict=True)
    return written


def expose(source: Source, met: Iterable[tuple[int | None, int]]) -> None:
    """Record which worker has met which screen."""
    rows = ((worker, subject_of(screen)) for worker, screen in met if worker)
    insert_rows(Exposure, ("worker_id", "subject"), rows, skip_conflicts=True, source_id=source.pk)


def _caption_count(placed: list[overlaps.Placed]) -> int:
    return sum(bool(record.high) + len(record.low) for _, record in placed)


def _row(assignment: int | None, record: DescriptionRecord, screens: dict[str, int]) -> tuple[Any, ...]:
    count = bool(record.high) + len(record.low)
    return assignment, screens[record.screen], record.status, record.high, record.low, record.boxes, count


def _write_reviews(source: Source, saved: list[tuple[int, Work]]) -> None:
    rows = (
        (pk, VERDICTS[r.status], w.feedback, w.decided_at) for pk, (r, w) in saved if r.status != "pending"
    )
    insert_rows(Review, REVIEW_COLUMNS, rows, how=Review.How.IMPORT.value, source_id=source.pk)


def _new_work(written: WrittenWork, given: list[CaptionWork], screens: dict[str, int]) -> list[CaptionWork]:
    if not given:
        return []
    rows = Description.objects.filter(project=written.source.project_id, assignment__isnull=False)
    standing = rows.exclude(status=Description.Status.REPLACED)
    known: dict[str, Any] = {
        key: rest for key, *rest in standing.values_list("assignment__key", "assignment", "screen", "status")
    }
    others = Assignment.unfiltered.filter(
        batch__in=Batch.unfiltered.filter(project=written.source.project_id).exclude(kind="caption")
    )
    taken = set(others.values_list("key", flat=True))
    new: dict[str, CaptionWork] = {}
    for record, work in given:
        if work.id in taken:
            raise Refused(f"The project has the assignment {work.id} already, and it holds no captions.")
        if work.id in new:
            raise Refused(f"Two marketplaces in this import use the assignment id {work.id}.")
        if work.id not in known:
            new[work.id] = record, work
            continue
        pk, screen, status = known[work.id]
        if screen != screens[record.screen]:
            raise Refused(
                f"The project has the assignment {work.id} already, and it is not about {record.screen}."
            )
        if status == "pending" and record.status != "pending":
            written.late_verdicts[pk] = record, work
        elif record.status not in ("pending", status) and status != Description.Status.ERASED:
            written.notes.append(
                f"The assignment {work.id} stays {status}; this import has it {record.status}."
            )
    return list(new.values())


def _batch_id(source: Source, kind: str, title: str, marketplace: str) -> int:
    same = {"project_id": source.project_id, "title": title[:200], "marketplace": marketplace, "kind": kind}
    earlier = Batch.unfiltered.filter(**same, source__isnull=False).first()
    return (earlier or Batch.objects.create(**same, status=Batch.Status.CLOSED, source=source)).pk
