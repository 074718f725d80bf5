"""A throwaway installation, for the benchmarks and the tests that need every process."""

import json
import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any
from urllib.parse import urlsplit

import psycopg2

COMMAND = (sys.executable, str(Path(__file__).parents[1] / "manage.py"))


@dataclass
class Site:
    home: Path
    environment: dict[str, str]
    command: Sequence[str] = COMMAND
    port: int = 0
    printed: dict[str, str] = field(default_factory=dict)  # what `serve` announced, by its label
    pid: int = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def run(self, *arguments: object) -> str:
        line = [*self.command, *map(str, arguments)]
        done = subprocess.run(line, env=self.environment, cwd=self.home, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(done.stderr)
        return done.stdout

    def json(self, *arguments: object) -> Any:
        return json.loads(self.run(*arguments, "--json"))

    @contextmanager
    def serving(self, *arguments: str, port: int = 0, log: IO[bytes] | None = None) -> Iterator["Site"]:
        self.port = port or free_port()
        line = [*self.command, "serve", "--port", str(self.port), *arguments]
        with subprocess.Popen(
            line, env=self.environment, cwd=self.home, stdout=subprocess.PIPE, stderr=log, text=True
        ) as serve:
            try:
                self.pid, self.printed = serve.pid, {}
                for text in serve.stdout or ():
                    self.printed.update(re.findall(r"^([\w ]+): (\S+)", text))
                    if text.startswith("Ctrl-C"):
                        break
                else:
                    raise RuntimeError("serve did not start; its message is above")
                yield self
            finally:
                serve.send_signal(signal.SIGINT)


def wait_for(condition: Callable[[], Any], what: str, seconds: float = 180, pause: float = 0.1) -> Any:
    """Asks less often as time passes, so that asking does not slow a busy machine further."""
    started = time.monotonic()
    while not (outcome := condition()):
        if (waited := time.monotonic() - started) > seconds:
            raise TimeoutError(f"Waited {seconds:g} s for {what}.")
        time.sleep(max(pause, waited / 20))
    return outcome


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def installation(
    database_url: str = "", settings: Mapping[str, str] | None = None, command: Sequence[str] = COMMAND
) -> Iterator[Site]:
    """An empty data folder and database. The database that `database_url` names is never written to."""
    with TemporaryDirectory(prefix="screengloss-") as home, _scratch_database(database_url) as url:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("SCREENGLOSS_")}
        own = {"SCREENGLOSS_HOME": home, "DATABASE_URL": url, "CELERY_BROKER_URL": ""}
        yield Site(Path(home), inherited | own | dict(settings or {}), command)


@contextmanager
def running_site(*arguments: str, **options: Any) -> Iterator[Site]:
    with installation(**options) as site, site.serving(*arguments):
        yield site


@contextmanager
def _scratch_database(url: str) -> Iterator[str]:
    if not url.startswith(("postgres", "psql", "pgsql")):
        yield ""
        return
    name = f"screengloss_scratch_{secrets.token_hex(4)}"
    server = url.partition("://")[2]
    with closing(psycopg2.connect(f"postgresql://{server}")) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name}")
        try:
            parts = urlsplit(url)
            yield f"postgres://{parts.netloc}/{name}{'?' if parts.query else ''}{parts.query}"
        finally:
            connection.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")
