"""Starting, cancelling and recovering jobs."""

import logging
from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from screengloss.errors import Refused
from screengloss.jobs import broker
from screengloss.jobs.kinds import KINDS
from screengloss.jobs.leases import lease
from screengloss.models import Job, Project

MOST_CRASHES = 5  # in a row, without getting any further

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
        transaction.on_commit(lambda: _wake(job), robust=True)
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
        changed_at=timezone.now(),
        message="",
        result={},
        finished_at=None,
        lease_until=timezone.now() + _resend_after(),
    )
    job.refresh_from_db()
    if not queued:
        raise Refused(f"Only a failed or cancelled job can run again; this one is {job.status}.")
    transaction.on_commit(lambda: _wake(job), robust=True)


def recover_jobs() -> None:
    """Deal with jobs whose worker died or whose message was lost."""
    now = timezone.now()
    overdue = Job.objects.filter(status__in=Job.ACTIVE, lease_until__lt=now)
    if not overdue.exists():
        return
    overdue.filter(cancel_requested=True).update(status=Job.Status.CANCELLED, finished_at=now)
    overdue.filter(in_command=True).update(
        status=Job.Status.FAILED, finished_at=now, message="The command that ran this job was stopped."
    )
    for job in overdue.filter(status=Job.Status.RUNNING):
        changes = after_interruption(job, "Its worker stopped.", "It may be running out of memory.")
        overdue.filter(pk=job.pk, status=Job.Status.RUNNING).update(**changes)
    for job in overdue.filter(status=Job.Status.QUEUED).order_by("pk"):
        Job.objects.filter(pk=job.pk, status=Job.Status.QUEUED).update(lease_until=now + _resend_after())
        _wake(job)


def after_interruption(job: Job, cause: str, advice: str = "") -> dict[str, Any]:
    """The changes to a job whose attempt was cut short. It is queued again, unless it is getting nowhere."""
    crashes, now = 1 if job.progress > job.furthest else job.crashes + 1, timezone.now()
    changes = {"crashes": crashes, "furthest": max(job.progress, job.furthest), "changed_at": now}
    if crashes < MOST_CRASHES:
        return changes | {"status": Job.Status.QUEUED, "message": f"{cause} Waiting to resume."}
    message = f"{cause} That happened {crashes} times, and the job got no further. {advice}".strip()
    return changes | {"status": Job.Status.FAILED, "finished_at": now, "message": message}


def _resend_after() -> timedelta:
    return 2 * lease()


def _wake(job: Job) -> None:
    try:
        broker.send_job(job.pk, KINDS[job.kind].queue)
    except Refused as failure:
        logger.warning("Job %s will be sent again. %s", job.pk, failure)
        Job.objects.filter(pk=job.pk, status=Job.Status.QUEUED).update(lease_until=timezone.now())
