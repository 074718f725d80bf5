"""One attempt at a job: taking it, keeping its lease and recording how it ended."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import Error, connection
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from screengloss.errors import Refused
from screengloss.jobs.kinds import KINDS
from screengloss.models import Job, Project

SECONDS_BETWEEN_REPORTS = 0.5

logger = logging.getLogger(__name__)


class Stopped(Exception):
    """The job was cancelled, or another worker has taken it over."""


class Attempt:
    """What a handler is given. Its writes to the job count only while it is the latest attempt."""

    def __init__(self, job: Job, echo: Callable[[float, str], None] | None = None) -> None:
        self.job = job
        self._echo = echo
        self._reported_at = -math.inf

    @property
    def project(self) -> Project:
        assert self.job.project
        return self.job.project

    @property
    def row(self) -> QuerySet[Job]:
        return Job.objects.filter(pk=self.job.pk, attempt=self.job.attempt, status=Job.Status.RUNNING)

    def report(self, progress: float, message: str, *, always: bool = False) -> None:
        """Record progress, or raise `Stopped`. Cheap enough to call in a loop."""
        if not always and time.monotonic() - self._reported_at < SECONDS_BETWEEN_REPORTS:
            return
        self._reported_at = time.monotonic()
        if not self.row.filter(cancel_requested=False).update(progress=progress, message=message):
            raise Stopped
        if self._echo:
            self._echo(progress, message)


def run(job_id: int, echo: Callable[[float, str], None] | None = None) -> None:
    """Do a queued job. A repeated message finds it taken and does nothing."""
    queued = Job.objects.filter(pk=job_id, status=Job.Status.QUEUED)
    if not queued.update(status=Job.Status.RUNNING, attempt=F("attempt") + 1, lease_until=_lease_end()):
        return
    job = Job.objects.get(pk=job_id)
    attempt = Attempt(job, echo)

    def end(status: Job.Status, **values: Any) -> None:
        attempt.row.update(status=status, finished_at=timezone.now(), **values)

    try:
        with _renewing(attempt):
            result = import_string(KINDS[job.kind].handler)(attempt, **job.parameters)
    except Stopped:
        end(Job.Status.CANCELLED, message="")
    except KeyboardInterrupt:
        if job.in_command:
            end(Job.Status.CANCELLED, message="")
        raise
    except Refused as refusal:
        end(Job.Status.FAILED, message=str(refusal))
    except Exception as error:
        logger.exception("Job %s failed", job_id)
        end(Job.Status.FAILED, message=f"{type(error).__name__}: {error}")
    else:
        end(Job.Status.DONE, progress=1, message="", result=result)


def run_here(job: Job, echo: Callable[[float, str], None] | None = None) -> dict[str, Any]:
    """Do a job in this process and return its result."""
    run(job.pk, echo)
    job.refresh_from_db()
    if job.status != Job.Status.DONE:
        raise Refused(job.message or f"The job was {job.status}.")
    return job.result


def _lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.JOB_LEASE_SECONDS)


@contextmanager
def _renewing(attempt: Attempt) -> Iterator[None]:
    finished = threading.Event()

    def renew() -> None:
        while not finished.wait(settings.JOB_LEASE_SECONDS / 4):
            try:
                attempt.row.update(lease_until=_lease_end())
            except Error as error:
                logger.warning("Could not renew the lease of job %s: %s", attempt.job.pk, error)
            finally:
                connection.close()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
