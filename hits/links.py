"""The signed addresses that stand in for workers' accounts."""

from django.conf import settings
from django.core import signing
from django.http import Http404
from django.urls import reverse

from hits.models import Batch, Visit


def _signer(purpose: str) -> signing.Signer:
    return signing.Signer(salt=f"hits.{purpose}", sep=".")


def sign(purpose: str, *ids: int) -> str:
    return _signer(purpose).sign("-".join(map(str, ids)))


def unsign(purpose: str, token: str) -> list[int]:
    try:
        return [int(part) for part in _signer(purpose).unsign(token).split("-")]
    except signing.BadSignature:
        raise Http404 from None


def join_path(batch_id: int, worker_id: int | None = None) -> str:
    """A worker's personal link, or without a worker the open link."""
    ids = [batch_id, worker_id] if worker_id else [batch_id]
    return reverse("work:join", args=[sign("join", *ids)])


def join_url(batch: Batch, worker_id: int | None = None) -> str:
    return settings.PUBLIC_URL + join_path(batch.pk, worker_id)


def visit_path(visit: Visit, *, private: bool = True) -> str:
    """Only a private address leads on to earnings. An id that anyone could type does not get one."""
    return reverse(
        "work:visit", args=[sign("visit", visit.pk, visit.batch_id, visit.worker_id, int(private))]
    )


def account_path(visit: Visit) -> str:
    return reverse("work:account", args=[sign("account", visit.pk)])


def arrival_url(batch: Batch) -> str:
    return settings.PUBLIC_URL + reverse("work:arrive", args=[sign("arrive", batch.pk)])
