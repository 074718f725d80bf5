"""Keeps child processes alive, and takes them all down together."""

import contextlib
import logging
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence

from screengloss.serving.processes import PROCESSES

GRACE_SECONDS = 4
SECONDS_BETWEEN_RESTARTS = 3

# Kills its process group when its input closes, which also happens if the supervisor is killed outright.
GUARD = ["sh", "-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]

logger = logging.getLogger(__name__)


class Child:
    """A process in a group of its own, so that whatever it starts ends with it.

    It stays in the supervisor's session, because Linux weighs niceness only within a session.
    """

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.command = command
        self.started = time.monotonic()
        self._guard = subprocess.Popen(GUARD, stdin=subprocess.PIPE, process_group=0)
        self.process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, process_group=self._guard.pid
        )

    def kill(self) -> None:
        self._guard.communicate()
        self.process.kill()
        self.process.wait()


class Supervisor:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self.stopping = False
        self._environment = environment
        self._children: dict[str, Child] = {}

    def __enter__(self) -> "Supervisor":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._ask_to_stop)
        return self

    def __exit__(self, *exception: object) -> None:
        for child in self._children.values():
            child.process.terminate()
        # A worker would finish its job first. Jobs resume, so it need not.
        deadline = time.monotonic() + GRACE_SECONDS
        for child in self._children.values():
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.process.wait(max(0, deadline - time.monotonic()))
            child.kill()

    def start(self, name: str, command: Sequence[str]) -> None:
        self._children[name] = Child(command, {**self._environment, "SCREENGLOSS_PROCESS": name})

    def is_running(self, name: str) -> bool:
        return self._children[name].process.poll() is None

    def watch(self) -> None:
        """Restart whatever dies, until a signal asks to stop."""
        while not self.stopping:
            for name, child in list(self._children.items()):
                if not self.is_running(name) and time.monotonic() - child.started > SECONDS_BETWEEN_RESTARTS:
                    status = child.process.returncode
                    logger.warning("The %s stopped with status %s. Restarting it.", PROCESSES[name], status)
                    child.kill()
                    self.start(name, child.command)
            time.sleep(0.2)

    def _ask_to_stop(self, number: int, frame: object) -> None:
        self.stopping = True
