"""Inviting, admitting and blocking workers."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from hits import assignments, links
from hits.models import OWN_CROWD, Assignment, Batch, Identity, Visit, Worker
from screengloss.errors import Refused

MOST_INVITATIONS = 5000
LONGEST_NAME = 200


def invite(batch: Batch, names: Iterable[str]) -> dict[str, str]:
    """A personal link for each name. A name is the same worker in every batch, whatever its letter case."""
    if batch.is_imported:
        raise Refused("An imported batch has no work to invite anyone to.")
    return {name: links.join_url(batch, _own_worker_id(name)) for name in tidy_names(names)}


def tidy_names(names: Iterable[str]) -> list[str]:
    tidy = [name for name in dict.fromkeys(" ".join(name.lower().split()) for name in names) if name]
    if not 0 < len(tidy) <= MOST_INVITATIONS or max(map(len, tidy)) > LONGEST_NAME:
        raise Refused(f"Give 1 to {MOST_INVITATIONS} names, each of up to {LONGEST_NAME} characters.")
    return tidy


def _own_worker_id(name: str) -> int:
    new_worker: Any = Worker.objects.create  # called only for a new name
    identity, _ = Identity.unfiltered.get_or_create(
        marketplace=OWN_CROWD, external_id=name, defaults={"worker": new_worker}
    )
    return identity.worker_id


@transaction.atomic
def record_consent(batch: Batch, worker: Worker | None) -> Visit:
    """Someone who comes by the open link becomes a worker only now, so declining stores nothing."""
    worker = worker or Worker.objects.create()
    return Visit.objects.get_or_create(batch=batch, worker=worker, consent_version=batch.consent_version)[0]


def block(worker: Worker) -> None:
    """Give the worker no more work in any project. What they hold returns to the pool."""
    Worker.objects.filter(pk=worker.pk).update(blocked=True)
    worker.blocked = True
    for held in worker.assignments.filter(status=Assignment.Status.OPEN):
        assignments.take_away(held)


def unblock(worker: Worker) -> None:
    Worker.objects.filter(pk=worker.pk).update(blocked=False)
    worker.blocked = False
