"""Times one use of a feature on a running site, and the peak memory of the process that does the work."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import httpx
import psutil

from benchmarks.everything.forms import defaults
from benchmarks.peers import signed_in
from benchmarks.site import Site

SIGN_IN = (
    "from django.contrib.auth.models import User; from django.test import Client; client = Client();"
    "client.force_login(User.objects.get(username='admin')); print(client.session.session_key)"
)
Uploads = dict[str, list[Path]]


@dataclass
class Cost:
    seconds: float
    peak_mb: int
    queued: bool = False  # the time is that of queueing the job, which was then cancelled


class Stopwatch:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.costs: dict[str, dict[str, Cost]] = {}  # by feature, then by interface
        self.failures: list[str] = []
        session = site.run("shell", "-v", 0, "-c", SIGN_IN).strip()
        self.client = httpx.Client(
            base_url=site.url, headers=signed_in(session), timeout=600, trust_env=False
        )

    def command(self, feature: str, *arguments: object, site: Site | None = None) -> Any:
        """The whole command, with Python's start. Gives what it printed."""
        site = site or self.site
        line, started = [*site.command, *map(str, arguments), "--json"], time.perf_counter()
        with TemporaryFile() as out, TemporaryFile() as errors:
            process = subprocess.Popen(line, env=site.environment, stdout=out, stderr=errors)
            _, process.returncode, usage = os.wait4(process.pid, 0)
            cost = Cost(time.perf_counter() - started, usage.ru_maxrss // 1024)
            out.seek(0), errors.seek(0)
            if process.returncode:
                return self.fail(f"{feature}, command", errors.read().decode()[-500:])
            self._note(feature, "command", cost)
            return json.load(out)

    def view(self, feature: str, path: str) -> httpx.Response:
        return self.time(feature, "API" if path.startswith("/api/") else "page", lambda: self.get(path))

    def form(self, feature: str, path: str, files: Uploads | None = None, wait=True, **typed: Any) -> str:
        """Send a page's form, and follow it to the page that it leads to. Gives that page's address."""
        values = defaults(self.get(path).text) | typed

        def send() -> str:
            response = _checked(self.client.post(path, data=values, files=_opened(files)))
            if "errorlist" in response.text[:500_000]:
                raise RuntimeError(
                    f"{path} refused its form: {response.text.partition('errorlist')[2][:300]}"
                )
            if address := response.headers.get("Location", ""):
                self.get(address)
            return address

        return self.time(feature, "page", send, wait)

    def call(self, feature: str, path: str, files: Uploads | None = None, wait=True, **body: Any) -> Any:
        sent = {"data": body, "files": _opened(files)} if files else {"json": body}
        return self.time(feature, "API", lambda: _checked(self.client.post(path, **sent)).json(), wait)

    def get(self, path: str) -> httpx.Response:
        return _checked(self.client.get(path))

    def project(self, slug: str) -> int:
        """Its number. It is made if need be."""
        self.client.post("/api/projects/", json={"slug": slug, "name": slug, "contact": "lab@example.org"})
        return self.get(f"/api/projects/{slug}/").json()["id"]

    def time(self, feature: str, interface: str, action: Callable[[], Any], wait: bool = True) -> Any:
        """Until the jobs that `action` queues are done. Without `wait` they are cancelled."""
        self.settle()
        known, processes = self._last_job(), psutil.Process(self.site.pid).children(recursive=True)
        for process in processes:
            Path(f"/proc/{process.pid}/clear_refs").write_text("5")  # resets its peak
        busy, started = [_cpu_seconds(process) for process in processes], time.perf_counter()
        try:
            result = action()
            seconds = time.perf_counter() - started
            jobs = self._jobs_after(known)
            if jobs and wait:
                self._await(jobs[0]["id"])
                seconds = time.perf_counter() - started
        except RuntimeError as error:
            return self.fail(f"{feature}, {interface}", str(error))
        used = {
            process: _cpu_seconds(process) - before for process, before in zip(processes, busy, strict=True)
        }
        if jobs and wait:  # the web process was only asked how the job is doing
            used = {process: took for process, took in used.items() if "celery" in process.cmdline()}
        hardest = max(used, key=used.__getitem__)
        self._note(feature, interface, Cost(seconds, _peak_mb(hardest), bool(jobs) and not wait))
        return result

    def fail(self, what: str, reason: str) -> None:
        """One failure should not cost the rest of a long run."""
        self.failures.append(f"{what}: {reason}")
        print(f"FAILED {self.failures[-1]}", file=sys.stderr, flush=True)

    def settle(self) -> None:
        """Cancel what is going on in the background, such as the ranking that follows an import."""
        while active := [job for job in self._jobs_after(0) if not job["finished_at"]]:
            for job in active:
                self.client.post(f"/api/jobs/{job['id']}/cancel/")
            time.sleep(0.2)

    def _await(self, job: int) -> None:
        while not (state := self.get(f"/api/jobs/{job}/").json())["finished_at"]:
            time.sleep(0.1)
        if state["status"] != "done":
            raise RuntimeError(f"The {state['kind']} job {state['status']}: {state['message']}")

    def _jobs_after(self, job: int) -> list[dict[str, Any]]:
        return [row for row in self.get("/api/jobs/?limit=1000").json()["results"] if row["id"] > job]

    def _last_job(self) -> int:
        return max((job["id"] for job in self._jobs_after(0)), default=0)

    def _note(self, feature: str, interface: str, cost: Cost) -> None:
        self.costs.setdefault(feature, {})[interface] = cost
        print(f"{feature}, {interface}: {cost.seconds:.3f} s, {cost.peak_mb} MB", file=sys.stderr, flush=True)


def _checked(response: httpx.Response) -> httpx.Response:
    if response.status_code >= 400:
        raise RuntimeError(f"{response.url.path} answered {response.status_code}: {response.text[:300]}")
    return response


def _opened(files: Uploads | None) -> list[tuple[str, tuple[str, bytes]]] | None:
    return files and [(name, (path.name, path.read_bytes())) for name in files for path in files[name]]


def _cpu_seconds(process: psutil.Process) -> float:
    with suppress(psutil.NoSuchProcess):
        return sum(process.cpu_times()[:2])
    return 0


def _peak_mb(process: psutil.Process) -> int:
    return int(Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024
