"""Strikes each fault in the middle of a payment, an import and a training run, and times the recovery."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import psutil

from benchmarks.faults import servers
from benchmarks.faults.audit import audit
from benchmarks.faults.study import Market, Study
from benchmarks.site import installation, wait_for

# A word of each process's command line.
PROCESSES = {"web": "granian", "default": "default", "data": "data", "ml": "ml", "beat": "beat"}
FAULTS = {
    "embedded": [*PROCESSES, "serve", "disk"],
    "scaled": [*PROCESSES, "redis", "postgres", "disk"],
}
LARGE_IMPORT, SMALL_IMPORT = 3000, 10


class Drill:
    def __init__(self, stack: ExitStack, setup: str, workers: int, lease: int, outage: float) -> None:
        self.outage, self.orphans = outage, 0
        self.disk = stack.enter_context(servers.small_disk())
        self.market = market = stack.enter_context(Market())
        settings = {
            "SCREENGLOSS_HOME": str(self.disk.path / "home"),
            "SCREENGLOSS_JOB_LEASE_SECONDS": str(lease),
            "SCREENGLOSS_MARKETPLACE_POLL_SECONDS": "2",
            **market.environment,
        }
        self.servers = {}
        if setup == "scaled":
            self.servers["postgres"] = stack.enter_context(servers.postgres(self.disk))
            self.servers["redis"] = stack.enter_context(servers.redis(self.disk))
            settings["DATABASE_URL"] = self.servers["postgres"].url
            settings["CELERY_BROKER_URL"] = self.servers["redis"].url
        self.site = stack.enter_context(installation(settings=settings))
        self.log = stack.enter_context((self.disk.path / "serve.log").open("ab"))
        self.serving = stack.enter_context(ExitStack())
        self.study = stack.enter_context(Study(self.site, market, workers))

    def serve(self, *arguments: str) -> None:
        self.serving.enter_context(self.site.serving(*arguments, port=self.site.port, log=self.log))

    def strike(self, fault: str) -> dict[str, Any]:
        study, failures = self.study, len(self.study.records.failures)
        with self._mid_payment():
            large = study.researcher.start_import(LARGE_IMPORT)
            wait_for(lambda: study.job(large)["progress"] > 0.1, "an import to start writing", pause=0.15)
            mend = self._break(fault)
        small = study.meanwhile(study.new_researcher().start_import, SMALL_IMPORT)
        mend()
        seconds = self._recovery(lambda: [large, small.result()] if small.done() else [])
        return {
            "fault": fault,
            "requests_retried": len(study.records.failures) - failures,
            "seconds": seconds,
        }

    @contextmanager
    def _mid_payment(self) -> Iterator[None]:
        self.market.let_go.clear()
        try:
            wait_for(lambda: self.study.check_people() or self.market.holding.is_set(), "a bonus")
            yield
        finally:
            self.market.let_go.set()

    def _break(self, fault: str) -> Callable[[], object]:
        """Gives what the world outside the product then does, which returns when the outage is over."""
        serve = psutil.Process(self.site.pid)
        if fault in PROCESSES:
            (process,) = (child for child in serve.children() if PROCESSES[fault] in child.cmdline())
            process.kill()
            return lambda: None
        if fault == "serve":
            family = serve.children(recursive=True)
            serve.kill()
            return lambda: self._serve_again(family)
        if fault == "disk":
            self.disk.fill()
            return self._free_disk_later
        self.servers[fault].kill()
        return lambda: (time.sleep(self.outage), self.servers[fault].allow())

    def _serve_again(self, family: list[psutil.Process]) -> None:
        left = psutil.wait_procs(family, timeout=3)[1]
        self.orphans += sum(process.status() != psutil.STATUS_ZOMBIE for process in left)
        self.serving.close()
        self.serve()

    def _free_disk_later(self) -> None:
        deadline = time.monotonic() + 2 * self.outage
        while time.monotonic() < deadline:
            time.sleep(0.05)
            self.disk.fill()
        self.disk.free()

    def _recovery(self, imports: Callable[[], list[int]]) -> dict[str, float]:
        """The seconds until each activity has done something that it began after the fault."""
        study, start, since = self.study, time.monotonic(), datetime.now(UTC)
        before: dict[str, float] = {}

        def rose(name: str, value: float) -> bool:
            return value > before.setdefault(name, value)

        def swept() -> bool:
            return datetime.fromisoformat(study.researcher.api("status/")["swept_at"]) > since

        def all_report() -> bool:
            processes = study.researcher.api("status/")["processes"]
            return all(row["seen_at"] and datetime.fromisoformat(row["seen_at"]) > since for row in processes)

        signs = {
            "answers": lambda: study.records.last["answers"] > start,
            "verdicts": lambda: study.records.last["verdicts"] > start,
            "payments": lambda: ("spent" in before or swept()) and rose("spent", self.market.spent()),
            "imports": lambda: {study.job(pk)["status"] for pk in imports()} == {"done"},
            "heartbeats": all_report,
        }
        if training := study.training:
            signs["training"] = lambda: rose("progress", study.job(training)["progress"])
        seconds: dict[str, float] = {}

        def recovered() -> bool:
            study.check_people()
            for name in [name for name in signs if name not in seconds]:
                if signs[name]():
                    seconds[name] = round(time.monotonic() - start, 1)
            return len(seconds) == len(signs)

        try:
            wait_for(recovered, "recovery", seconds=300, pause=0.5)
        except TimeoutError:
            raise TimeoutError(f"These did not resume: {', '.join(signs.keys() - seconds.keys())}") from None
        return {name: seconds[name] for name in signs}


def run_drill(
    setup: str,
    faults: Sequence[str],
    *,
    workers: int = 64,
    think: float = 12,
    lease: int = 6,
    outage: float = 5,
    training: bool = True,
    log: Path | None = None,
) -> dict[str, Any]:
    with ExitStack() as stack:
        drill = Drill(stack, setup, workers, lease, outage)
        study, struck = drill.study, []
        left_out = [fault for fault in faults if fault == "disk" and not drill.disk.mounted]
        try:
            drill.serve(*["--demo"] * training)
            study.begin(think, training=training)
            for fault in faults:
                if fault not in left_out:
                    struck.append(drill.strike(fault))
                    print(struck[-1], file=sys.stderr)
            study.end()
        finally:
            if log:
                log.write_bytes(Path(drill.log.name).read_bytes())
        records = study.records
        return {
            "setup": setup,
            "workers": workers,
            "lease_seconds": lease,
            "faults": struck,
            "left_out": left_out,
            "answers": len(records.answers),
            "verdicts": len(records.verdicts),
            "visits_paid": len(records.participants),
            "bonuses": len(records.bonuses),
            "payment_files": len(records.files),
            "wrong": audit(drill.site.environment, records, drill.market) | {"orphans": drill.orphans},
        }
