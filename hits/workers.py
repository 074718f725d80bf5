"""Inviting, admitting and blocking workers."""

from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import salted_hmac

from hits import assignments, links
from hits.ethics.identities import note_view
from hits.models import OWN_CROWD, Batch, Identity, Visit, Worker
from screengloss.errors import Refused

MOST_INVITATIONS = 5000
LONGEST_NAME = 200


def invite(batch: Batch, names: Iterable[str], by: User | None = None) -> dict[str, str]:
    """A personal link for each name. A name is the same worker in every batch, whatever its letter case."""
    if batch.is_imported or batch.marketplace != OWN_CROWD:
        raise Refused("Invitations are for batches published to the own crowd.")
    names = tidy_names(names)
    # A known worker's link says which pseudonym is theirs.
    if by and (known := Identity.objects.filter(marketplace=OWN_CROWD, external_id__in=names).count()):
        note_view(by, f"Personal links to batch {batch.pk} for known workers: {known}")
    return {name: links.join_url(batch, identified(OWN_CROWD, name).pk) for name in names}


def tidy_names(names: Iterable[str]) -> list[str]:
    tidy = [name for name in dict.fromkeys(" ".join(name.lower().split()) for name in names) if name]
    if not 0 < len(tidy) <= MOST_INVITATIONS or max(map(len, tidy)) > LONGEST_NAME:
        raise Refused(f"Give 1 to {MOST_INVITATIONS} names, each of up to {LONGEST_NAME} characters.")
    return tidy


def identified(crowd: str, external_id: str) -> Worker:
    new_worker: Any = Worker.objects.create  # called only for a new id
    return Identity.unfiltered.get_or_create(
        marketplace=crowd, external_id=external_id, defaults={"worker": new_worker}
    )[0].worker


def fingerprint(submission_id: str) -> str:
    """Stands for an erased id, so that a later reading of the marketplace does not bring its worker back."""
    if submission_id.startswith("~"):
        return submission_id
    return "~" + salted_hmac("hits.fingerprint", submission_id).hexdigest()


@transaction.atomic
def record_consent(batch: Batch, worker: Worker | None, demographics: dict[str, str]) -> Visit:
    """Someone who comes by the open link becomes a worker only now, so declining stores nothing."""
    about = {
        "batch": batch,
        "worker": worker or Worker.objects.create(),
        "consent_version": batch.consent_version,
    }
    return Visit.objects.get_or_create(**about, defaults={"demographics": demographics})[0]


def block(worker: Worker) -> None:
    """Give the worker no more work in any project. What they hold returns to the pool."""
    Worker.objects.filter(pk=worker.pk).update(blocked=True)
    worker.blocked = True
    assignments.take_away(worker.assignments.all())


def unblock(worker: Worker) -> None:
    Worker.objects.filter(pk=worker.pk).update(blocked=False)
    worker.blocked = False
