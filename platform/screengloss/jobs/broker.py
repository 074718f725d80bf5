"""Looking after the broker, which holds nothing that the job rows cannot make again."""

import sqlite3
from contextlib import closing

from django.conf import settings

from screengloss.errors import Refused
from screengloss.jobs.kinds import QUEUES


def is_embedded() -> bool:
    return settings.BROKER_URL.startswith(f"sqla+sqlite:///{settings.HOME}")


def declare_queues() -> None:
    """Workers that start together on a new embedded broker would race to create its tables."""
    from screengloss.celery import app  # a quarter of a second that most commands do not need

    try:
        with app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=2)
            for queue in QUEUES:
                app.amqp.queues[queue](broker.default_channel).declare()
    except Exception as error:
        raise Refused(f"Cannot reach the broker in CELERY_BROKER_URL: {error}") from None


def drop_delivered_messages() -> None:
    """The embedded broker keeps every message that it has delivered."""
    if is_embedded():
        with closing(sqlite3.connect(settings.HOME / "broker.sqlite3", timeout=30)) as broker, broker:
            broker.execute("DELETE FROM kombu_message WHERE NOT visible")
