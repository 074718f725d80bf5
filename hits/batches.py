"""Publishing a batch, and changing it afterwards."""

from collections.abc import Iterable, Sequence

from django.db import transaction

from hits.kinds import Details, task_kind
from hits.models import HIT, OWN_CROWD, Batch, Item
from screengloss.errors import Refused, validate
from screengloss.rows import chunks, insert_rows

NewItem = tuple[str, Details]  # subject, details

# What may change once workers have seen the batch. Pay and the number of answers may not.
EDITABLE = [
    "title",
    "instructions",
    "good_examples",
    "bad_examples",
    "consent",
    "contact",
    "minutes_allowed",
    "most_per_worker",
    "most_republishes",
    "open_link",
]


def publish(batch: Batch, hits: Sequence[Sequence[NewItem]], *, draft: bool = False) -> Batch:
    """Save a new batch with its HITs, in the order that they are handed out."""
    task_kind(batch.kind)
    if batch.marketplace != OWN_CROWD:
        raise Refused(f"There is no marketplace called {batch.marketplace!r}. Use {OWN_CROWD!r}.")
    validate(batch)
    batch.save()
    try:
        _record_consent(batch)
        wanted = batch.answers_per_hit
        for some in chunks(hits):
            ids = insert_rows(HIT, (), [()] * len(some), batch_id=batch.pk, wanted=wanted, vacancies=wanted)
            items = (
                (hit_id, position, *item)
                for hit_id, hit in zip(ids, some, strict=True)
                for position, item in enumerate(hit)
            )
            insert_rows(Item, ("hit_id", "position", "subject", "details"), items)
    except BaseException:
        batch.delete()
        raise
    batch.status = Batch.Status.DRAFT if draft else Batch.Status.OPEN
    batch.save(update_fields=["status"])
    return batch


@transaction.atomic
def save_changes(batch: Batch) -> None:
    if batch.is_imported:
        raise Refused("An imported batch is a record of past work and cannot be changed.")
    validate(batch)
    batch.save(update_fields=EDITABLE)
    _record_consent(batch)


def resume(batch: Batch) -> None:
    _move(batch, Batch.Status.OPEN, [Batch.Status.DRAFT, Batch.Status.PAUSED])


def pause(batch: Batch) -> None:
    _move(batch, Batch.Status.PAUSED, [Batch.Status.OPEN])


def close(batch: Batch) -> None:
    """Hand out no more work, for good. Work in hand can still be submitted."""
    _move(batch, Batch.Status.CLOSED, [status for status in Batch.Status if status != Batch.Status.CLOSED])


def set_withdrawn(subjects: Iterable[str], withdrawn: bool) -> None:
    """Stop, or resume, handing out every HIT about these subjects."""
    for some in chunks(subjects):
        HIT.objects.filter(items__subject__in=some).update(withdrawn=withdrawn)


def _move(batch: Batch, status: Batch.Status, allowed: list[Batch.Status]) -> None:
    moved = Batch.objects.filter(pk=batch.pk, status__in=allowed).update(status=status)
    batch.refresh_from_db(fields=["status"])
    if not moved:
        raise Refused(f"This batch is {batch.status}, so it cannot become {status}.")


def _record_consent(batch: Batch) -> None:
    # Browsers send CRLF, which must not make an unchanged text look new.
    consent = "\n".join(batch.consent.strip().splitlines())
    text = f"{consent}\n\n{task_kind(batch.kind).recorded}"
    latest = batch.consent_versions.order_by("version").last()
    if latest is None or (latest.text, latest.contact) != (text, batch.contact):
        batch.consent_version = latest.version + 1 if latest else 1
        batch.consent_versions.create(version=batch.consent_version, text=text, contact=batch.contact)
        batch.save(update_fields=["consent_version"])
