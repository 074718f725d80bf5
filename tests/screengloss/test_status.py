import shutil
import socket
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db.models import F
from django.utils import timezone

from benchmarks.site import free_port
from hits.models import Payout
from screengloss.celery import app
from screengloss.jobs.control import create_job
from screengloss.models import Heartbeat, Job
from screengloss.serving.processes import PROCESSES
from screengloss.status import heartbeats
from tests.market import Study
from tests.study import command

HOUR = timedelta(hours=1)


@pytest.fixture
def running(project, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: (2**40, 0, 2**39))
    heartbeats.beat(*PROCESSES, heartbeats.SWEEP)


def problems():
    return [problem["what"] for problem in command("status")["problems"]]


def test_page_api_and_command_agree_that_a_running_site_is_well(running, admin_pages, api, capsys):
    call_command("status", "--check")

    assert "Everything is running." in capsys.readouterr().out
    assert "Everything is running." in admin_pages.get("/admin/status/").text
    assert api.get("/api/status/").json() == command("status")
    assert command("status")["ok"]


def test_with_no_server_it_says_how_to_start_one(project):
    assert "Start it with: screengloss serve" in [p["remedy"] for p in command("status")["problems"]]
    with pytest.raises(CommandError):
        call_command("status", "--check")


def test_a_silent_worker_is_named_until_another_host_takes_over(running, monkeypatch):
    Heartbeat.objects.filter(name="ml").update(seen_at=F("seen_at") - 2 * HOUR)
    assert problems() == ["The ml worker is not reporting. Training and scoring wait."]

    monkeypatch.setattr(socket, "gethostname", lambda: "gpu")
    heartbeats.beat("ml")
    assert problems() == []
    heartbeats.note_sweep()
    assert [row["host"] for row in command("status")["processes"] if row["name"] == "ml"] == ["gpu"]


def test_a_missing_broker_is_given_as_the_cause_of_missing_sweeps(running, monkeypatch):
    Heartbeat.objects.filter(name=heartbeats.SWEEP).update(seen_at=F("seen_at") - HOUR)
    (problem,) = problems()
    assert "no sweep" in problem

    monkeypatch.setitem(app.conf, "broker_write_url", f"redis://:secret@127.0.0.1:{free_port()}/0")
    (problem,) = problems()
    assert problem.startswith("Cannot reach the broker")
    assert "secret" not in problem


def test_a_full_disk_on_another_host_is_seen(running):
    Heartbeat.objects.filter(name="ml").update(host="gpu", free_bytes=0)

    (problem,) = problems()
    assert "on gpu has 0\N{NO-BREAK SPACE}bytes left. Jobs wait" in problem


def test_jobs_are_sorted_by_state_and_a_failed_one_is_retried_from_the_page(running, project, admin_pages):
    now = timezone.now()
    states = {
        "running": {"status": "running"},
        "stuck": {"status": "running", "changed_at": now - HOUR},
        "waiting": {"changed_at": now - HOUR},
        "failed": {"status": "failed", "finished_at": now, "message": "<b>Bad</b> file"},
    }
    jobs = {state: create_job("import", project).pk for state in states}
    for state, values in states.items():
        Job.objects.filter(pk=jobs[state]).update(**values)

    status, page = command("status"), admin_pages.get("/admin/status/").text

    assert {state: job["id"] for state, (job,) in status["jobs"].items()} == jobs
    assert problems() == [f"Import job {jobs['stuck']} has reported no progress for 60 minutes."]
    waited = pytest.approx(3600, abs=60)
    assert status["queues"][1] == {"name": "data", "waiting": 1, "running": 2, "oldest_wait_seconds": waited}
    assert "&lt;b&gt;Bad" in page
    retry = f"/admin/screengloss/job/{jobs['failed']}/retry/"
    assert retry in page
    admin_pages.post(retry)
    assert command("status")["queues"][1]["waiting"] == 2


def test_a_payout_that_needs_a_decision_leads_to_its_page(running, project, screens, author, admin_pages):
    study = Study(project, "own", hits_per_visit=0)
    study.take_part("pat")
    study.sync()
    Payout.objects.update(status="stuck", problem="It came late.")

    (problem,) = command("status")["problems"]

    assert problem["what"].endswith("Payouts that need a decision: 2.")
    assert "It came late." in admin_pages.get(problem["path"]).text
