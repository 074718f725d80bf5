"""The state of each part of a site."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Min, Q
from django.utils import timezone

from screengloss.jobs import disk
from screengloss.jobs.kinds import KINDS, QUEUES
from screengloss.jobs.leases import lease
from screengloss.models import Heartbeat, Job
from screengloss.serving.processes import PROCESSES
from screengloss.status import heartbeats

LONGEST_SILENCE = timedelta(minutes=30)  # between a running job's reports
FAILURES_SHOWN_FOR = timedelta(days=7)
MOST_JOBS_SHOWN = 20
LOW_BYTES, LOW_SHARE = 2 * 2**30, 0.1  # whichever is less


@dataclass(frozen=True)
class Process:
    name: str
    host: str
    seen_at: datetime | None
    alive: bool

    @property
    def label(self) -> str:
        return PROCESSES[self.name]


@dataclass(frozen=True)
class Queue:
    name: str
    waiting: int
    running: int
    oldest_wait_seconds: int | None


@dataclass(frozen=True)
class Disk:
    host: str
    free_bytes: int
    total_bytes: int

    @property
    def is_full(self) -> bool:
        return disk.is_nearly_full(self.free_bytes, self.total_bytes)

    @property
    def is_low(self) -> bool:
        return self.free_bytes < min(LOW_BYTES, LOW_SHARE * self.total_bytes)


@dataclass(frozen=True)
class Jobs:
    running: list[Job]
    stuck: list[Job]
    waiting: list[Job]
    failed: list[Job]


def processes(beats: list[Heartbeat]) -> list[Process]:
    found = []
    for name in PROCESSES:
        seen = [
            Process(name, beat.host, beat.seen_at, _is_fresh(beat)) for beat in beats if beat.name == name
        ]
        found += seen or [Process(name, "", None, False)]
    return found


def disks(beats: list[Heartbeat]) -> list[Disk]:
    """This host's is read afresh, since a full disk also stops its heartbeats."""
    fresh = [*sorted(filter(_is_fresh, beats), key=lambda beat: beat.seen_at), heartbeats.here("")]
    by_host = {beat.host: Disk(beat.host, beat.free_bytes, beat.total_bytes) for beat in fresh}
    return [by_host[host] for host in sorted(by_host)]


def queues() -> list[Queue]:
    """Counted from the job rows, which the broker's messages only repeat."""
    found, queued = [], Q(status=Job.Status.QUEUED)
    for name in QUEUES:
        kinds = [kind.name for kind in KINDS.values() if kind.queue == name]
        counts = Job.objects.filter(status__in=Job.ACTIVE, kind__in=kinds, in_command=False).aggregate(
            waiting=Count("pk", filter=queued),
            running=Count("pk", filter=~queued),
            since=Min("changed_at", filter=queued),
        )
        wait = counts["since"] and round((timezone.now() - counts["since"]).total_seconds())
        found.append(Queue(name, counts["waiting"], counts["running"], wait))
    return found


def jobs() -> Jobs:
    now, rows = timezone.now(), Job.objects.select_related("project").order_by("pk")
    running = rows.filter(status=Job.Status.RUNNING)
    silent = Q(lease_until__lt=now) | Q(changed_at__lt=now - LONGEST_SILENCE)
    failed = rows.filter(status=Job.Status.FAILED, finished_at__gt=now - FAILURES_SHOWN_FOR)
    return Jobs(
        running=list(running.exclude(silent)),
        stuck=list(running.filter(silent)),
        waiting=list(rows.filter(status=Job.Status.QUEUED)[:MOST_JOBS_SHOWN]),
        failed=list(failed.order_by("-finished_at")[:MOST_JOBS_SHOWN]),
    )


def _is_fresh(beat: Heartbeat) -> bool:
    return timezone.now() - beat.seen_at < lease()
