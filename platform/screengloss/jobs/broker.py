"""Looking after the broker, which holds nothing that the job rows cannot make again."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.conf import settings

from screengloss.errors import Refused
from screengloss.jobs.kinds import QUEUES, Queue

REDIS_TIMEOUTS = {"socket_connect_timeout": 2, "socket_timeout": 2}


def is_embedded() -> bool:
    return settings.BROKER_URL.startswith(f"sqla+sqlite:///{settings.HOME}")


@contextmanager
def _connected(retries: int = 0) -> Iterator[tuple[Any, Any]]:
    """The Celery app and a connection that fails quickly, since a page may be waiting for it."""
    from screengloss.celery import app  # a quarter of a second that most commands do not need

    options = REDIS_TIMEOUTS if settings.BROKER_URL.startswith("redis") else {}
    try:
        with app.connection_for_write(transport_options=options) as connection:
            connection.ensure_connection(max_retries=retries)
            yield app, connection
    except Exception as error:  # each transport has errors of its own
        detail = str(error).partition("\n")[0]
        raise Refused(f"Cannot reach the broker in CELERY_BROKER_URL: {detail}") from None


def check() -> None:
    with _connected():
        pass


def send_job(job_id: int, queue: Queue) -> None:
    with _connected() as (app, connection):
        app.send_task("run_job", (job_id,), queue=queue, connection=connection, retry=False)


def declare_queues() -> None:
    """Workers that start together on a new embedded broker would race to create its tables."""
    with _connected(retries=2) as (app, connection):
        for queue in QUEUES:
            app.amqp.queues[queue](connection.default_channel).declare()


def drop_delivered_messages() -> None:
    """The embedded broker keeps every message that it has delivered."""
    if is_embedded():
        with closing(sqlite3.connect(settings.HOME / "broker.sqlite3", timeout=30)) as broker, broker:
            broker.execute("DELETE FROM kombu_message WHERE NOT visible")
