"""The Celery app. Its two tasks only hand over to the job rows."""

import logging
import os
import warnings
from typing import Any

from celery import Celery, signals
from celery.exceptions import SecurityWarning
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "screengloss.settings")

# Each worker would print eight lines about running as root, over the first password. `serve` says it once.
warnings.filterwarnings("ignore", category=SecurityWarning)

SWEEP_SECONDS = min(10, settings.JOB_LEASE_SECONDS / 2)

logger = logging.getLogger(__name__)

app = Celery("screengloss", broker=settings.BROKER_URL)
app.conf.update(
    task_default_queue="default",
    task_ignore_result=True,
    # CUDA does not survive a fork, and one job at a time keeps a worker's memory predictable.
    worker_pool="solo",
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    worker_redirect_stdouts=False,
    # No task is acknowledged late, so this only spares the log a notice at each lost connection.
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {"task": "sweep", "schedule": SWEEP_SECONDS, "options": {"expires": 3 * SWEEP_SECONDS}}
    },
)


@app.task(name="run_job")
def run_job(job_id: int) -> None:
    from screengloss.jobs.running import take_up  # models load after this module does

    take_up(job_id)


@app.task(name="sweep")
def sweep() -> None:
    from screengloss import hooks
    from screengloss.jobs.broker import drop_delivered_messages
    from screengloss.jobs.control import recover_jobs
    from screengloss.status.heartbeats import note_sweep

    for step in (note_sweep, recover_jobs, drop_delivered_messages, *hooks.load(hooks.sweeps)):
        try:
            step()
        except Exception:
            logger.exception("The sweep %s failed", step.__name__)


@signals.celeryd_after_setup.connect
def _worker_started(instance: Any, **details: Any) -> None:
    from screengloss.status.heartbeats import keep_beating

    keep_beating(*instance.app.amqp.queues.consume_from)


@signals.beat_init.connect
def _clock_started(**details: Any) -> None:
    from screengloss.status.heartbeats import keep_beating

    keep_beating("beat")
