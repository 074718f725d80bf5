"""Claims that lapse unless their holder keeps renewing them, so that a dead process holds nothing."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.conf import settings
from django.db import Error, connection
from django.utils import timezone

RENEWALS = 4  # in each lease, so that a slow one does not end it

logger = logging.getLogger(__name__)


def lease() -> timedelta:
    return timedelta(seconds=settings.JOB_LEASE_SECONDS)


def lease_end() -> datetime:
    return timezone.now() + lease()


@contextmanager
def renewing(what: str, renew: Callable[[], object]) -> Iterator[None]:
    finished = keep_renewing(what, renew)
    try:
        yield
    finally:
        finished.set()


def keep_renewing(what: str, renew: Callable[[], object], *, at_once: bool = False) -> threading.Event:
    """Call `renew` from a thread, until the event is set."""
    finished, pause = threading.Event(), settings.JOB_LEASE_SECONDS / RENEWALS

    def repeat(wait: float) -> None:
        while not finished.wait(wait):
            wait = pause
            try:
                renew()
            except (Error, OSError):
                logger.warning("Could not renew %s", what, exc_info=True)
            finally:
                connection.close()

    threading.Thread(target=repeat, args=[0 if at_once else pause], daemon=True).start()
    return finished
