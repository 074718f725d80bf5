"""The processes of a running site, and the command line of each."""

import os
import sys

from screengloss.jobs.kinds import QUEUES

# By the name that `serve --only` takes, what messages call it.
PROCESSES: dict[str, str] = {
    "web": "web server",
    **{queue: f"{queue} worker" for queue in QUEUES},
    "beat": "clock",
    "inference": "inference process",
}

# -P keeps the caller's folder off the import path, where it could hide a package.
PYTHON = [sys.executable, "-P", "-m"]
CELERY = [*PYTHON, "celery", "--app", "screengloss.celery", "--quiet"]
WEB_THREADS = 4  # in each of the web server's processes

# Models would take every core, so they get only what the crowd's pages leave. Imports do not yield: a
# starved one would hold the database's locks for longer.
NICENESS = 10
YIELDING = ("ml", "inference")


def command_for(name: str, host: str, port: int) -> list[str]:
    """Only the web server and the inference process listen."""
    if name == "web":
        command = web_command(host, port)
    elif name == "inference":
        command = [*PYTHON, "django", "serve_models", "--verbosity", "0", "--host", host, "--port", str(port)]
    else:
        command = [*CELERY, "beat"] if name == "beat" else worker_command(name)
    return ["nice", "-n", str(NICENESS), *command] if name in YIELDING else command


def web_command(host: str, port: int, application: str = "screengloss.wsgi:application") -> list[str]:
    return [
        *(*PYTHON, "granian", "--interface", "wsgi", "--host", host, "--port", str(port)),
        *("--workers", str(min(os.cpu_count() or 1, 4)), "--blocking-threads", str(WEB_THREADS)),
        *("--backpressure", "1024"),
        *("--log-level", "error", "--respawn-failed-workers", "--workers-kill-timeout", "3"),
        application,
    ]


def worker_command(queue: str) -> list[str]:
    solitary = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    return [*CELERY, "worker", "--queues", queue, "--hostname", f"{queue}@%h", *solitary]
