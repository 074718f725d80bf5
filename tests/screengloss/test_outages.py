"""A database that stops answering, a full disk and a missing broker."""

import errno
import logging
import shutil
import sqlite3
import time
from collections import namedtuple

import pytest
from django.db import Error, connection
from django.test import Client

from annotations.captions.publishing import publish_captions
from benchmarks.site import free_port
from hits import assignments
from screengloss import outages
from screengloss.celery import app
from screengloss.errors import Refused
from screengloss.jobs import control, running
from screengloss.jobs.kinds import KINDS, JobKind
from screengloss.models import Job
from tests.study import Person

Usage = namedtuple("Usage", "total used free")
steps = []


def handler(attempt):
    return steps.pop(0)(attempt) or {}


def write_to_a_full_disk(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def job(project, monkeypatch):
    monkeypatch.setitem(KINDS, "test", JobKind("test", "data", f"{__name__}.handler"))
    steps.clear()
    return control.create_job("test", project)


def run(job, step):
    steps[:] = [step]
    running.take_up(job.pk)
    job.refresh_from_db()
    return job.status, job.message


def error_of(action):
    with pytest.raises((Error, sqlite3.Error, Refused)) as caught:
        action()
    return caught.value


def test_a_full_database_is_an_outage_and_a_bad_query_is_not(db):
    small = sqlite3.connect(":memory:")
    small.execute("PRAGMA max_page_count = 1")

    assert outages.reason(error_of(lambda: small.execute("CREATE TABLE t (x)"))) == outages.DISK_FULL
    assert outages.reason(error_of(lambda: connection.cursor().execute("SELECT * FROM missing"))) == ""


def test_a_job_waits_out_a_full_disk_even_if_its_handler_calls_that_a_refusal(job):
    def save(attempt):
        try:
            write_to_a_full_disk()
        except OSError:
            raise Refused("The file cannot be written.") from None

    assert run(job, save) == ("queued", "The disk is full. Waiting to resume.")
    assert run(job, lambda attempt: None) == ("done", "")


def test_a_job_that_fills_the_disk_each_time_fails_and_one_that_gets_further_does_not(job):
    for share in range(1, 2 * control.MOST_CRASHES):
        status, _ = run(
            job, lambda attempt, share=share: write_to_a_full_disk(attempt.report(share / 20, ""))
        )
        assert status == "queued"
    for _ in range(control.MOST_CRASHES - 1):
        status, message = run(job, write_to_a_full_disk)

    assert (status, message) == (
        "failed",
        "The disk is full. That happened 5 times, and the job got no further.",
    )


def test_jobs_leave_the_last_of_the_disk_to_the_crowd(job, monkeypatch):
    def fill(attempt):
        monkeypatch.setattr(shutil, "disk_usage", lambda path: Usage(2**40, 2**40, 2**20))
        attempt.report(0.5, "Writing")

    assert run(job, fill) == ("queued", "The disk is full. Waiting to resume.")
    assert run(job, fill) == ("queued", "Waiting for free disk space.")
    assert job.attempt == 1


def test_a_job_is_kept_at_once_without_a_broker_and_is_sent_by_the_next_sweep(
    job, project, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setitem(app.conf, "broker_write_url", f"redis://127.0.0.1:{free_port()}/0")
    monkeypatch.setattr(time, "sleep", lambda seconds: pytest.fail("A page would have waited"))
    with django_capture_on_commit_callbacks(execute=True):
        unsent = control.create_job("test", project)
    sent = []
    monkeypatch.setattr(control.broker, "send_job", lambda *message: sent.append(message))

    control.recover_jobs()

    assert sent == [(unsent.pk, "data")]
    assert Job.objects.get(pk=unsent.pk).status == "queued"


def test_an_answer_that_cannot_be_saved_is_not_acknowledged_and_can_be_sent_again(
    project, screens, monkeypatch
):
    person = Person(publish_captions(project), "pat")
    assignment, person.client.raise_request_exception = person.start(), False
    with monkeypatch.context() as outage:
        outage.setattr(assignments, "submit", write_to_a_full_disk)
        refused = person.send()

    assert (refused.status_code, refused["Retry-After"]) == (503, "5")
    assert "reload this page" in refused.text
    assert "Refresh" not in refused
    assert person.send().status_code == 303
    assignment.refresh_from_db()
    assert assignment.status == "submitted"


@pytest.mark.parametrize(("failure", "status"), [(write_to_a_full_disk, 503), (lambda: 1 / 0, 500)])
def test_only_an_outage_makes_a_page_reload_itself(db, monkeypatch, failure, status):
    monkeypatch.setattr(connection, "cursor", failure)

    response = Client(raise_request_exception=False).get("/healthz")
    monkeypatch.undo()

    assert (response.status_code, "Refresh" in response) == (status, status == 503)


def test_an_outage_takes_one_line_of_the_log():
    error = OSError(errno.ENOSPC, "No space left on device")
    record = logging.makeLogRecord({"msg": "Job %s failed", "args": (1,), "exc_info": (OSError, error, None)})

    outages.OneLine().filter(record)

    assert logging.Formatter().format(record) == f"Job 1 failed: The disk is full. ({error})"
