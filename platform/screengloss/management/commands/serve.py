import http.client
import os
import socket
import time
from argparse import ArgumentParser
from contextlib import closing
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connection

from screengloss import home, hooks
from screengloss.accounts import create_first_admin
from screengloss.errors import Refused
from screengloss.jobs import broker
from screengloss.models import Project
from screengloss.serving.processes import PROCESSES, command_for
from screengloss.serving.supervisor import Supervisor

EVERY_ADDRESS, LOOPBACK = "0.0.0.0", "127.0.0.1"


class Command(BaseCommand):
    help = "Migrate, then run the web server, the job workers and the inference process until Ctrl-C."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="Add the demo project if it is missing.")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default=LOOPBACK, help="The address to listen on.")
        parser.add_argument(
            "--only",
            nargs="+",
            choices=PROCESSES,
            default=[],
            help="Run just these. Only web migrates. Without web, inference listens on --host and --port.",
        )

    def handle(self, *args: Any, demo: bool, host: str, port: int, only: list[str], **options: Any) -> None:
        names = only or [name for name in PROCESSES if name != "inference" or not settings.INFERENCE_URL]
        local = LOOPBACK if host == EVERY_ADDRESS else host
        try:
            if "web" in names:
                _check_free(host, port)
                _note_address(settings.GIVEN_URL or f"http://{local}:{port}")
                call_command("migrate", verbosity=0)
            # A single process may start before its broker does, and waits for it.
            if not only or broker.is_embedded():
                broker.declare_queues()
            demo_lines = _seed_demo() if demo else []
        except (OperationalError, OSError, Refused) as error:
            raise CommandError(error) from None
        environment = os.environ | {"SCREENGLOSS_URL": settings.PUBLIC_URL, "CELERY_SKIP_CHECKS": "1"}
        with Supervisor(environment | {"C_FORCE_ROOT": "1"}) as supervisor:
            if "web" in names:
                supervisor.start("web", command_for("web", host, port))
                # Made last, so that no earlier failure can swallow the only copy of the password.
                password = create_first_admin()
                connection.close()
                try:
                    _wait_for_web(supervisor, local, port)
                finally:
                    self._announce(password, demo_lines)
                host, port = LOOPBACK, 0  # an inference process beside the web server is private to it
            for name in PROCESSES:
                if name in names and name != "web":
                    supervisor.start(name, command_for(name, host, port))
            supervisor.watch()

    def _announce(self, password: str | None, demo_lines: list[str]) -> None:
        sign_in = (
            f"Username: admin\nPassword: {password}  (shown only this once)"
            if password
            else "Lost the password? Run: screengloss changepassword admin"
        )
        lines = [f"Screengloss: {settings.PUBLIC_URL}/admin/", sign_in, *demo_lines]
        if os.geteuid() == 0:
            lines.append("This is running as root. Give a real study an account of its own.")
        self.stdout.write("\n".join([*lines, f"Data folder: {settings.HOME}", "Ctrl-C stops it."]))
        self.stdout.flush()


def _check_free(host: str, port: int) -> None:
    # The web server shares its port between processes, so it would not notice another copy.
    try:
        socket.create_server((host, port)).close()
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port} ({error}). Choose another --port.") from None


def _note_address(url: str) -> None:
    """Every command reads this file, so a full disk must not leave it empty."""
    settings.PUBLIC_URL = url
    if url != home.last_address(settings.HOME):
        draft = settings.HOME / f"{home.ADDRESS_FILE}.{os.getpid()}"
        draft.write_text(url)
        draft.replace(settings.HOME / home.ADDRESS_FILE)


def _seed_demo() -> list[str]:
    defaults = {"name": "Demo", "contact": "whoever runs this demo"}
    project, _ = Project.objects.get_or_create(slug="demo", defaults=defaults)
    return [line for seed in hooks.load(hooks.demo_seeds) for line in seed(project)]


def _wait_for_web(supervisor: Supervisor, host: str, port: int) -> None:
    while not supervisor.stopping:
        if not supervisor.is_running("web"):
            raise CommandError("The web server did not start. Its message is above.")
        try:
            with closing(http.client.HTTPConnection(host, port, timeout=5)) as web:
                web.request("GET", "/healthz", headers={"Host": "localhost"})
                if web.getresponse().status == 200:
                    return
        except OSError:
            pass
        time.sleep(0.1)
