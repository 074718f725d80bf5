"""The whole status, with what is wrong and what to do about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from screengloss import hooks
from screengloss.errors import Refused
from screengloss.jobs import broker
from screengloss.jobs.leases import lease
from screengloss.models import Heartbeat, Job
from screengloss.serving.processes import PROCESSES
from screengloss.status import parts
from screengloss.status.heartbeats import SWEEP

LEASES_BETWEEN_SWEEPS = 6  # one sweep may spend a lease on each marketplace batch
NO_SWEEPS = "Payments, recruiting and the recovery of jobs wait."
WITHOUT = {
    "web": "Nobody can reach the site.",
    "default": NO_SWEEPS,
    "data": "Imports, rankings and analyses wait.",
    "ml": "Training and scoring wait.",
    "beat": NO_SWEEPS,
    "inference": "Pages and the API cannot use models.",
}


@dataclass(frozen=True)
class Problem:
    what: str
    remedy: str
    path: str = ""  # of the page that deals with it


@dataclass(frozen=True)
class Status:
    problems: list[Problem]
    processes: list[parts.Process]
    broker_reachable: bool
    swept_at: datetime | None
    queues: list[parts.Queue]
    jobs: parts.Jobs
    disks: list[parts.Disk]

    @property
    def ok(self) -> bool:
        return not self.problems


def current_status() -> Status:
    beats = list(Heartbeat.objects.order_by("host"))
    processes, disks, jobs = parts.processes(beats), parts.disks(beats), parts.jobs()
    swept_at = max((beat.seen_at for beat in beats if beat.name == SWEEP), default=None)
    of_broker = list(_of_broker())
    # Causes come before their effects.
    problems = [*_of_disks(disks), *of_broker, *_of_processes(processes)] or [*_of_sweeps(swept_at)]
    problems += map(_of_stuck_job, jobs.stuck)
    problems += [problem for check in hooks.load(hooks.status_checks) for problem in check()]
    return Status(problems, processes, not of_broker, swept_at, parts.queues(), jobs, disks)


def _of_disks(disks: list[parts.Disk]) -> Iterator[Problem]:
    remedy = "Free some space. The folder cache/ in the data folder is safe to empty."
    for disk in disks:
        left = f"The data folder on {disk.host} has {filesizeformat(disk.free_bytes)} left."
        if disk.is_full:
            effects = "Jobs wait, and once it is full nothing can be saved."
            yield Problem(f"{left} {effects}", f"{remedy} Everything then resumes by itself.")
        elif disk.is_low:
            yield Problem(left, remedy)


def _of_broker() -> Iterator[Problem]:
    try:
        broker.check()
    except Refused as failure:
        yield Problem(
            f"{str(failure).rstrip('.')}. The crowd can work, but jobs and payments wait.",
            "Start the broker, or correct its address. Waiting jobs are then sent again.",
        )


def _of_processes(processes: list[parts.Process]) -> Iterator[Problem]:
    alive = {process.name for process in processes if process.alive}
    if not alive:
        yield Problem("No part of the site is reporting.", "Start it with: screengloss serve")
        return
    for name, label in PROCESSES.items():
        if name not in alive:
            yield Problem(
                f"The {label} is not reporting. {WITHOUT[name]}",
                f"Its log says why. To start it alone: screengloss serve --only {name}",
            )


def _of_sweeps(swept_at: datetime | None) -> Iterator[Problem]:
    if swept_at is None or timezone.now() - swept_at > LEASES_BETWEEN_SWEEPS * lease():
        yield Problem(
            f"The clock and the default worker are running, but no sweep is. {NO_SWEEPS}",
            "If the site has not just started, restart both, and check that they share a CELERY_BROKER_URL.",
        )


def _of_stuck_job(job: Job) -> Problem:
    if job.lease_until < timezone.now():
        what, remedy = f"{job} has lost its worker.", "The next sweep deals with it."
    else:
        minutes = (timezone.now() - job.changed_at).total_seconds() // 60
        what = f"{job} has reported no progress for {minutes:.0f} minutes."
        remedy = "If it has hung, restart its worker. The job then resumes, unless you cancel it first."
    return Problem(what, remedy, job.get_absolute_url())
