import logging
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from screengloss.errors import Refused
from screengloss.jobs import control
from screengloss.jobs.running import Attempt, Stopped, run
from screengloss.logs import RedactingFormatter
from screengloss.models import Job
from tests.study import write_image


@pytest.fixture
def job(project, tmp_path):
    return control.create_job("import", project, paths=[str(write_image(tmp_path / "a.png"))])


def lose_its_worker(job):
    Job.objects.filter(pk=job.pk).update(status="running", lease_until=timezone.now() - timedelta(seconds=1))
    job.refresh_from_db()
    lost = Attempt(Job.objects.get(pk=job.pk))
    control.recover_jobs()
    job.refresh_from_db()
    return lost


def test_a_repeated_message_does_the_job_once(job):
    run(job.pk)
    run(job.pk)

    job.refresh_from_db()
    assert (job.status, job.attempt) == ("done", 1)


def test_a_cancelled_job_does_not_run_until_it_is_retried(job, project):
    control.cancel(job)
    run(job.pk)
    assert not project.screens.exists()

    control.retry(job)
    run(job.pk)

    assert project.screens.exists()
    with pytest.raises(Refused, match="already done"):
        control.cancel(job)


def test_a_job_whose_lease_ends_is_queued_again_and_its_old_worker_is_stopped(job):
    lost = lose_its_worker(job)

    assert job.status == "queued"
    with pytest.raises(Stopped):
        lost.report(0.5, "Still here")


def test_a_job_that_keeps_killing_its_worker_fails(job):
    for _ in range(control.MOST_CRASHES):
        lose_its_worker(job)

    assert job.status == "failed"
    assert "memory" in job.message


def test_a_workers_address_stays_out_of_the_log():
    record = logging.makeLogRecord({"msg": "Internal Server Error: %s", "args": ("/work/1.secret/7/",)})

    assert RedactingFormatter().format(record).endswith("Error: /work/[hidden]")


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")

    assert "No changes" in capsys.readouterr().out
