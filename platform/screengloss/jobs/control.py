"""Starting, cancelling and recovering jobs."""

import logging
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from screengloss.errors import Refused
from screengloss.jobs.kinds import KINDS
from screengloss.models import Job, Project

MOST_CRASHES = 5

logger = logging.getLogger(__name__)


def create_job(
    kind: str, project: Project | None, *, by: User | None = None, here: bool = False, **parameters: Any
) -> Job:
    """Queue a job. With `here`, no worker is woken and the caller passes it to `run_here`."""
    job = Job.objects.create(
        kind=KINDS[kind].name,
        project=project,
        parameters=parameters,
        created_by=by,
        in_command=here,
        lease_until=timezone.now() + _resend_after(),
    )
    if not here:
        transaction.on_commit(lambda: _wake(job))
    return job


def cancel(job: Job) -> None:
    """A queued job ends now, and a running one at its next report."""
    jobs = Job.objects.filter(pk=job.pk)
    ended = jobs.filter(status=Job.Status.QUEUED).update(
        status=Job.Status.CANCELLED, finished_at=timezone.now()
    )
    asked = ended or jobs.filter(status=Job.Status.RUNNING).update(cancel_requested=True)
    job.refresh_from_db()
    if not asked:
        raise Refused(f"This job is already {job.status}.")


def retry(job: Job, **parameters: Any) -> None:
    """Queue a failed or cancelled job again. Training continues from its checkpoint."""
    queued = Job.objects.filter(pk=job.pk, status__in=[Job.Status.FAILED, Job.Status.CANCELLED]).update(
        status=Job.Status.QUEUED,
        parameters=job.parameters | parameters,
        cancel_requested=False,
        in_command=False,
        crashes=0,
        message="",
        result={},
        finished_at=None,
        lease_until=timezone.now() + _resend_after(),
    )
    job.refresh_from_db()
    if not queued:
        raise Refused(f"Only a failed or cancelled job can run again; this one is {job.status}.")
    transaction.on_commit(lambda: _wake(job))


def recover_jobs() -> None:
    """Deal with jobs whose worker died or whose message was lost."""
    now = timezone.now()
    overdue = Job.objects.filter(status__in=Job.ACTIVE, lease_until__lt=now)
    if not overdue.exists():
        return
    overdue.filter(cancel_requested=True).update(status=Job.Status.CANCELLED, finished_at=now)
    failed = {"status": Job.Status.FAILED, "finished_at": now}
    overdue.filter(in_command=True).update(**failed, message="The command that ran this job was stopped.")
    overdue.filter(status=Job.Status.RUNNING, crashes__gte=MOST_CRASHES - 1).update(
        **failed, message=f"Its worker died {MOST_CRASHES} times. It may be running out of memory."
    )
    overdue.filter(status=Job.Status.RUNNING).update(
        status=Job.Status.QUEUED, crashes=F("crashes") + 1, message="Its worker stopped. Waiting to resume."
    )
    for job in overdue.filter(status=Job.Status.QUEUED):
        Job.objects.filter(pk=job.pk, status=Job.Status.QUEUED).update(lease_until=now + _resend_after())
        _wake(job)


def _resend_after() -> timedelta:
    return timedelta(seconds=2 * settings.JOB_LEASE_SECONDS)


def _wake(job: Job) -> None:
    from screengloss.celery import run_job  # a quarter of a second that most commands do not need

    try:
        run_job.apply_async((job.pk,), queue=KINDS[job.kind].queue, retry=False)
    except Exception as error:
        logger.warning("The broker did not take job %s (%s). It will be sent again.", job.pk, error)
