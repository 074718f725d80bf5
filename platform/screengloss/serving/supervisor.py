"""Keeps child processes alive, and takes them all down together."""

import contextlib
import ctypes
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence

GRACE_SECONDS = 4
SECONDS_BETWEEN_RESTARTS = 3
PR_SET_PDEATHSIG = 1

logger = logging.getLogger(__name__)


class Supervisor:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self.stopping = False
        self._environment = environment
        self._children: dict[str, tuple[subprocess.Popen[bytes], Sequence[str], float]] = {}

    def __enter__(self) -> "Supervisor":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._ask_to_stop)
        return self

    def __exit__(self, *exception: object) -> None:
        processes = [process for process, _, _ in self._children.values()]
        for process in processes:
            process.terminate()
        # A worker would finish its job first. Jobs resume, so it need not.
        deadline = time.monotonic() + GRACE_SECONDS
        for process in processes:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(max(0, deadline - time.monotonic()))
            _kill_group(process)

    def start(self, name: str, command: Sequence[str]) -> None:
        process = subprocess.Popen(
            command,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            start_new_session=True,
            preexec_fn=_end_with_parent,
        )
        self._children[name] = (process, command, time.monotonic())

    def is_running(self, name: str) -> bool:
        return self._children[name][0].poll() is None

    def watch(self) -> None:
        """Restart whatever dies, until a signal asks to stop."""
        while not self.stopping:
            for name, (process, command, started) in list(self._children.items()):
                if process.poll() is not None and time.monotonic() - started > SECONDS_BETWEEN_RESTARTS:
                    logger.warning("The %s stopped with status %s. Restarting it.", name, process.returncode)
                    _kill_group(process)
                    self.start(name, command)
            time.sleep(0.2)

    def _ask_to_stop(self, number: int, frame: object) -> None:
        self.stopping = True


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _end_with_parent() -> None:
    """Covers a supervisor that is killed outright."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
