"""What the drill runs a site on: a small disk, PostgreSQL and Redis, all of its own."""

import errno
import os
import shutil
import subprocess
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import psycopg2

from benchmarks.site import free_port, wait_for

DISK_SIZE = "400m"
POSTGRES_USER = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root


class Disk:
    def __init__(self, path: Path, mounted: bool) -> None:
        self.path, self.mounted = path, mounted

    def fill(self) -> None:
        """Take whatever is free, to the last page."""
        assert self.mounted, "only the drill's own disk is ever filled"
        with (self.path / "filler").open("ab", buffering=0) as filler:
            try:
                while True:
                    filler.write(bytes(2**20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise

    def free(self) -> None:
        (self.path / "filler").unlink()


@contextmanager
def small_disk() -> Iterator[Disk]:
    """A tmpfs where mounting is allowed, and else a plain folder."""
    with TemporaryDirectory(prefix="screengloss-drill-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", f"size={DISK_SIZE}", "tmpfs", folder]
        mounted = subprocess.run(mount, capture_output=True).returncode == 0
        Path(folder).chmod(0o711)
        try:
            yield Disk(Path(folder), mounted)
        finally:
            if mounted:
                subprocess.run(["umount", "--lazy", folder], check=True)


class Server:
    """Restarted whenever it ends, as a service manager would, except between `kill` and `allow`."""

    def __init__(self, command: Sequence[object], url: str, user: str | None = None) -> None:
        self.url, self.starts = url, 0
        self._command, self._user = list(map(str, command)), user
        self._allowed, self._lock = True, threading.Lock()
        self._start()

    def __enter__(self) -> "Server":
        self._ended = threading.Event()
        threading.Thread(target=self._supervise, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._ended.set()
        self.kill()

    def kill(self) -> None:
        with self._lock, suppress(psutil.NoSuchProcess):
            self._allowed = False
            main = psutil.Process(self._process.pid)
            for process in [main, *main.children()]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._process.wait()

    def allow(self) -> None:
        self._allowed = True

    def _start(self) -> None:
        self.starts += 1
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(self._command, user=self._user, cwd="/", stdout=quiet, stderr=quiet)

    def _supervise(self) -> None:
        while not self._ended.wait(0.5):
            with self._lock:
                if self._allowed and self._process.poll() is not None:
                    self._start()


def postgres_programs() -> Path | None:
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).parent if found else None


@contextmanager
def postgres(disk: Disk) -> Iterator[Server]:
    """With its default durability. Its log has small segments, so that a full disk soon stops it."""
    programs, folder, port = postgres_programs(), disk.path / "postgres", free_port()
    assert programs, "PostgreSQL is not installed"
    folder.mkdir()
    shutil.chown(folder, POSTGRES_USER or os.geteuid())
    options = ["-U", "postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--wal-segsize=1"]
    initdb = [programs / "initdb", "-D", folder, *options]
    subprocess.run(initdb, user=POSTGRES_USER, cwd="/", check=True, stdout=subprocess.DEVNULL)
    command = [programs / "postgres", "-D", folder, "-h", "127.0.0.1", "-p", port, "-k", ""]
    with Server(command, f"postgres://postgres@127.0.0.1:{port}/postgres", POSTGRES_USER) as server:
        wait_for(lambda: _answers(server.url), "PostgreSQL")
        yield server


def redis(disk: Disk) -> Server:
    """It saves often, so a restart replays old messages, and a full disk makes it refuse writes."""
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", disk.path, "--save", 2, 1]
    return Server(command, f"redis://127.0.0.1:{port}/0")


def _answers(url: str) -> bool:
    try:
        psycopg2.connect(url).close()
    except psycopg2.OperationalError:
        return False
    return True
