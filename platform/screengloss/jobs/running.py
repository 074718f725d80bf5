"""One attempt at a job: taking it, keeping its lease and recording how it ended."""

import logging
import math
import time
from collections.abc import Callable
from typing import Any

from django.db import Error, connection
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from screengloss import outages
from screengloss.errors import Refused
from screengloss.jobs import disk
from screengloss.jobs.control import after_interruption
from screengloss.jobs.kinds import KINDS
from screengloss.jobs.leases import lease, lease_end, renewing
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
        if not self.job.in_command:
            disk.check_room()
        self.job.progress = progress
        wanted = self.row.filter(cancel_requested=False)
        if not wanted.update(progress=progress, message=message, changed_at=timezone.now()):
            raise Stopped
        if self._echo:
            self._echo(progress, message)


def take_up(job_id: int) -> None:
    """A worker's answer to a message. On a full disk the job waits, and the sweep offers it again."""
    if disk.has_room():
        run(job_id)
    else:
        waiting = Job.objects.filter(pk=job_id, status=Job.Status.QUEUED)
        waiting.update(message="Waiting for free disk space.", lease_until=timezone.now())


def run(job_id: int, echo: Callable[[float, str], None] | None = None) -> None:
    """Do a queued job. A repeated message finds it taken and does nothing."""
    if not Job.objects.filter(pk=job_id, status=Job.Status.QUEUED).update(
        status=Job.Status.RUNNING,
        attempt=F("attempt") + 1,
        message="Starting",
        changed_at=timezone.now(),
        lease_until=lease_end(),
    ):
        return
    job, started = Job.objects.get(pk=job_id), time.monotonic()
    attempt = Attempt(job, echo)
    logger.info("%s started, attempt %d", job, job.attempt)
    with renewing(f"the lease of job {job_id}", lambda: attempt.row.update(lease_until=lease_end())):
        try:
            changes = _outcome(attempt)
            status = changes["status"] if _record(attempt, changes) else "taken over"
        except KeyboardInterrupt:
            if job.in_command:
                _record(attempt, _ended(Job.Status.CANCELLED))
            raise
    # A command prints its own failure. The job's message stays out, since it may quote users' data.
    level = logging.WARNING if status == Job.Status.FAILED and not job.in_command else logging.INFO
    logger.log(level, "%s is %s after %.1f s", job, status, time.monotonic() - started)


def run_here(job: Job, echo: Callable[[float, str], None] | None = None) -> dict[str, Any]:
    """Do a job in this process and return its result."""
    run(job.pk, echo)
    job.refresh_from_db()
    if job.status != Job.Status.DONE:
        raise Refused(job.message or f"The job was {job.status}.")
    return job.result


def _outcome(attempt: Attempt) -> dict[str, Any]:
    """Runs the handler, and gives the changes to the job's row."""
    job = attempt.job
    try:
        result = import_string(KINDS[job.kind].handler)(attempt, **job.parameters)
    except Stopped:
        return _ended(Job.Status.CANCELLED)
    except Exception as error:
        outage, refused = outages.reason(error), isinstance(error, Refused)
        if outage or not refused:
            logger.exception("Job %s %s", job.pk, "was interrupted" if outage else "failed")
        if outage and not job.in_command:
            changes = after_interruption(job, outage)
            # At once the first time, and then ever later, so that its tries outlast a long outage.
            return changes | {"lease_until": timezone.now() + (changes["crashes"] - 1) ** 2 * lease()}
        return _ended(
            Job.Status.FAILED, outage or (str(error) if refused else f"{type(error).__name__}: {error}")
        )
    return _ended(Job.Status.DONE) | {"progress": 1, "result": result}


def _ended(status: Job.Status, message: str = "") -> dict[str, Any]:
    return {"status": status, "message": message, "finished_at": timezone.now()}


def _record(attempt: Attempt, changes: dict[str, Any]) -> bool:
    """A worker waits out an outage, or finished work would be done again. A command tries twice."""
    tried = False
    while True:
        try:
            return bool(attempt.row.update(**changes))
        except Error as error:
            if not outages.reason(error) or (attempt.job.in_command and tried):
                raise
            connection.close()
            time.sleep(1)
            tried = True
