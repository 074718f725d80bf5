"""Short versions of `python -m benchmarks.faults`."""

import shutil
import socket
import subprocess

import pytest

from benchmarks.faults.drill import run_drill
from benchmarks.faults.servers import postgres_programs
from benchmarks.site import free_port, installation, wait_for
from screengloss.serving.processes import web_command

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("setup", "faults"), [("embedded", ["serve", "disk"]), ("scaled", ["postgres", "redis", "disk"])]
)
def test_nothing_is_lost_or_paid_twice_and_everything_resumes(setup, faults):
    if setup == "scaled" and not (postgres_programs() and shutil.which("redis-server")):
        pytest.skip("PostgreSQL and Redis are not installed")

    result = run_drill(setup, faults, workers=8, think=5, lease=5, outage=1.5, training=False)

    assert {name: count for name, count in result["wrong"].items() if count} == {}
    assert min(result[name] for name in ("answers", "verdicts", "visits_paid", "bonuses")) > 0
    assert any(fault["requests_retried"] for fault in result["faults"])


SLOW_SITE = """
import pathlib, time
import screengloss.wsgi

def application(environ, start_response):
    pathlib.Path("answering").touch()
    while True:
        time.sleep(0.002)
"""


def test_the_web_server_stops_without_a_panic_during_a_request_whose_caller_has_left():
    with installation() as site, socket.socket() as caller:
        (site.home / "slow_site.py").write_text(SLOW_SITE)
        command = [*web_command("127.0.0.1", port := free_port(), "slow_site:application"), "--workers=1"]
        with subprocess.Popen(
            command,
            env=site.environment | {"DJANGO_SETTINGS_MODULE": "screengloss.settings"},
            cwd=site.home,
            stderr=subprocess.PIPE,
        ) as web:
            try:
                wait_for(lambda: caller.connect_ex(("127.0.0.1", port)) == 0, "the web server")
                caller.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
                wait_for((site.home / "answering").exists, "the request")
                caller.close()
            finally:
                web.terminate()

            assert b"panic" not in web.communicate()[1]
