"""Each process says in the database that it is alive, so it is seen from any host and without the broker."""

import shutil
import socket
from datetime import timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef
from django.utils import timezone

from screengloss.jobs.leases import keep_renewing
from screengloss.models import Heartbeat

SWEEP = "sweep"  # not a process: it shows that the clock reaches the default worker through the broker
REPLACED_AFTER = timedelta(hours=1)


def keep_beating(*names: str) -> None:
    keep_renewing("the heartbeat", lambda: beat(*names), at_once=True)


def here(name: str) -> Heartbeat:
    total, _, free = shutil.disk_usage(settings.HOME)
    return Heartbeat(
        name=name, host=socket.gethostname(), seen_at=timezone.now(), free_bytes=free, total_bytes=total
    )


def beat(*names: str) -> None:
    Heartbeat.objects.bulk_create(
        map(here, names),
        update_conflicts=True,
        unique_fields=["name", "host"],
        update_fields=["seen_at", "free_bytes", "total_bytes"],
    )


def note_sweep() -> None:
    """Also forgets hosts whose work has long passed to others, as happens when a container is rebuilt."""
    beat(SWEEP)
    successors = Heartbeat.objects.filter(
        name=OuterRef("name"), seen_at__gt=OuterRef("seen_at") + REPLACED_AFTER
    )
    Heartbeat.objects.filter(Exists(successors)).delete()
