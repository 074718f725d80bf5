"""Imported intents, and the masks that come with them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from annotations.formats.boxes import on_image
from annotations.formats.merging import finality
from annotations.formats.records import Bundle, IntentRecord
from annotations.formats.values import BadValue
from annotations.importing.work import WrittenWork, expose, unknown_answers, write_assignments
from annotations.intents import masks
from annotations.intents.flagging import flags_for
from annotations.models import Intent, Mosaic, Screen, Ticket
from annotations.vetting.kinds import ranking
from screengloss.errors import Refused
from screengloss.jobs.running import Attempt
from screengloss.models import Source
from screengloss.rows import chunks, insert_rows, listed, plain_rows, update_rows
from screengloss.values import digest

COLUMNS = (
    *("screen_id", "text", "box", "subset", "key", "mosaic_id", "rating"),
    *("kind", "intent_type", "platform", "language", "assignment_id", "status"),
)

Content = tuple[int, str, tuple[int, ...], str]  # screen, text, box, subset


@dataclass
class WrittenIntents:
    added: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    outdated: list[int] = field(default_factory=list)

    def retire_old_intents(self) -> None:
        for some in chunks(self.outdated):
            Intent.unfiltered.filter(pk__in=some).update(status=Intent.Status.REPLACED)


def write(work: WrittenWork, bundle: Bundle, screens: dict[str, int], attempt: Attempt) -> WrittenIntents:
    source, written = work.source, WrittenIntents()
    if masked := _write_current_masks(source, bundle, screens):
        written.added["masked_screens"] = masked
    records = [record for record in bundle.intents if record.text and record.box]
    if not records:
        return written
    attempt.report(0.9, "Writing intents", always=True)
    _check_images(source, bundle, records, screens, written)
    plain = _unknown(source, [record for record in records if not record.work], screens, written)
    new = [(record, None, "accepted") for record in plain] + _write_work(work, records, screens, attempt)
    mosaics = _write_past_masks(source, [record for record, *_ in new], screens)
    rows = (
        (
            *(content := _content(r, screens)),
            str(r.id) or f"~{digest([r.screen, *content[1:], r.repeat])[:20]}",
            mosaics.get((content[0], digest(r.masked))) if r.masked else None,
            *(r.rating, r.kind, r.intent_type, r.platform, r.language, assignment, status),
        )
        for r, assignment, status in new
    )
    insert_rows(Intent, COLUMNS, rows, project_id=source.project_id, source_id=source.pk)
    written.added["intents"] = len(new)
    _flag_waiting_work(source)
    return written


def _flag_waiting_work(source: Source) -> None:
    queued = Ticket.unfiltered.filter(source=source, kind="intent")
    for tickets in chunks(list(queued.values_list("pk", "assignment", "assignment__seconds"))):
        answers = defaultdict(list)
        waiting = Intent.unfiltered.filter(assignment__in=listed(row[1] for row in tickets))
        for intent in waiting.select_related("screen").order_by("pk"):
            answers[intent.assignment_id].append(intent)
        rows = ((*ranking(flags_for(answers[work], seconds)), pk) for pk, work, seconds in tickets)
        update_rows(Ticket, ("risk", "flags"), rows)


def _content(record: IntentRecord, screens: dict[str, int]) -> Content:
    return screens[record.screen], record.text, tuple(record.box or ()), record.subset


def _check_images(
    source: Source,
    bundle: Bundle,
    records: list[IntentRecord],
    screens: dict[str, int],
    written: WrittenIntents,
) -> None:
    """The reader has seen only the images of this import."""
    unseen = [record for record in records if not bundle.screens[record.screen].image]
    pictured = Screen.objects.filter(project=source.project_id).exclude(image_hash="")
    sizes = {pk: (w, h) for pk, w, h in pictured.values_list("pk", "width", "height")} if unseen else {}
    for record in unseen:
        try:
            record.box = on_image(record.box or (), sizes.get(screens[record.screen]))
        except BadValue as error:
            raise Refused(f"{record.screen}, “{record.text[:60]}”: {error}") from None
    if lacking := [record.screen for record in unseen if screens[record.screen] not in sizes]:
        written.notes.append(
            f"Intents whose screens have no image yet: {len(lacking):,}, such as {lacking[0]}."
        )


def _unknown(
    source: Source, records: list[IntentRecord], screens: dict[str, int], written: WrittenIntents
) -> list[IntentRecord]:
    """Those that the project has not had. An old export revives nothing that was discarded or erased."""
    if not records:
        return []
    had: Counter[Content] = Counter()
    collected, imported = set(), {}
    rows = Intent.objects.filter(project=source.project_id).values_list(
        "pk", "key", "assignment", "status", "screen", "text", "box", "subset"
    )
    for pk, key, assignment, status, screen, text, box, subset in plain_rows(rows):
        if assignment:
            collected.add((screen, key))
        elif status != Intent.Status.ACCEPTED:
            continue
        had[content := (screen, text, tuple(box), subset)] += 1
        if not assignment:
            imported[screen, key, text] = pk, content
    stated = {_content(record, screens) for record in records}
    new = []
    for record in records:
        content = _content(record, screens)
        if record.repeat <= had[content] or (content[0], str(record.id)) in collected:
            continue
        had[content] = record.repeat  # another file of this import may hold it too
        new.append(record)
        pk, earlier = imported.pop((content[0], str(record.id), record.text), (None, content))
        if pk and earlier not in stated:
            written.outdated.append(pk)
    if written.outdated:
        written.notes.append(f"Intents whose imported box this import replaces: {len(written.outdated):,}.")
    return new


def _write_work(
    work: WrittenWork, records: list[IntentRecord], screens: dict[str, int], attempt: Attempt
) -> list[tuple[IntentRecord, Any, str]]:
    """Each new intent of a worker, with its assignment and that one's verdict."""
    answers: dict[str, dict[object, IntentRecord]] = defaultdict(dict)
    for record in records:
        if record.work:
            answer = answers[record.work.id]
            place = (
                record.work.marketplace,
                record.work.worker,
                record.screen,
                record.id or _content(record, screens),
            )
            answer[place] = max(answer.get(place, record), record, key=finality)
    new = unknown_answers(work, "intent", {key: list(answer.values()) for key, answer in answers.items()})
    typed = (
        ({"intents": [{"intent": r.text, "box": r.box} for r in answer]}, verdict[1].answer)
        for verdict, answer in new
    )
    saved = write_assignments(work.source, "intent", [verdict for verdict, _ in new], typed, attempt)
    work.added["assignments"] += len(saved)
    done = list(zip(saved, new, strict=True))
    expose(work.source, {(worker, screens[r.screen]) for (_, worker), (_, answer) in done for r in answer})
    return [(r, pk, verdict[0].status) for (pk, _), (verdict, answer) in done for r in answer]


def _write_current_masks(source: Source, bundle: Bundle, screens: dict[str, int]) -> int:
    """A screen that has masks here keeps them."""
    given = {screens[key]: screen.masks for key, screen in bundle.screens.items() if screen.masks is not None}
    known = set(masks.current(given).values_list("screen", flat=True)) if given else set()
    rows = [row for row in given.items() if row[0] not in known]
    return len(insert_rows(Mosaic, ("screen_id", "boxes"), rows, origin="imported", source_id=source.pk))


def _write_past_masks(
    source: Source, records: list[IntentRecord], screens: dict[str, int]
) -> dict[tuple[int, str], int]:
    wanted = {(screens[r.screen], digest(r.masked)): r.masked for r in records if r.masked}
    rows = Mosaic.unfiltered.filter(screen__project=source.project_id).values_list("pk", "screen", "boxes")
    known = {(screen, digest(boxes)): pk for pk, screen, boxes in plain_rows(rows)} if wanted else {}
    new = [place for place in wanted if place not in known]
    made = ((place[0], wanted[place]) for place in new)
    ids = insert_rows(Mosaic, ("screen_id", "boxes"), made, origin="past", source_id=source.pk)
    return known | dict(zip(new, ids, strict=True))
