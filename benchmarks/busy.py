"""The crowd's latency while a training run wants the same cores: on the ml worker, and under `train --wait`.

On PostgreSQL it works in a scratch database on the server that DATABASE_URL names.
"""

import argparse
import json
import os
import subprocess
from collections.abc import Callable, Sequence
from typing import Any

import psutil

from benchmarks.crowd import publish
from benchmarks.load import Browser, CrowdWorker, drive, for_seconds
from benchmarks.site import Site, installation, wait_for

# `sat` at its real size. An untrained encoder costs the same, and needs no network.
TRAIN = ["train", "demo", "sat", "--set=encoder=untrained:vgg16", "--set=epochs=100000", "--set=patience=0"]
THREAD_LIMITS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")


def under_load(
    cycles: Sequence[Callable[[], object]], seconds: float, trainer: psutil.Process | None = None
) -> dict[str, Any]:
    def trained() -> float:
        return sum(trainer.cpu_times()[:2]) if trainer else 0

    before = trained()
    load = drive(cycles, for_seconds(seconds))
    return {
        "cycles_per_s": load.per_second,
        "p50_ms": load.percentile_ms(0.5),
        "p95_ms": load.percentile_ms(0.95),
        "errors": load.errors,
        "cores_for_training": round((trained() - before) / load.seconds, 2),
    }


class Trainings:
    def __init__(self, site: Site) -> None:
        token = site.run("drf_create_token", "admin").split()[2]
        self.port, self.headers = site.port, {"Authorization": f"Token {token}"}

    def get(self, path: str) -> Any:
        return json.loads(Browser(self.port, self.headers).call(f"/api/{path}")[0])

    def running(self) -> list[dict[str, Any]]:
        return self.get("jobs/?kind=training&status=running")["results"]

    def await_epoch(self, run: int) -> None:
        wait_for(self.running, "training to start", 600, pause=1)
        wait_for(lambda: self.get(f"runs/{run}/")["curve"], "the first epoch", 600, pause=1)

    def cancel(self) -> None:
        (job,) = self.running()  # or it ended early, and the figures say nothing
        Browser(self.port, self.headers).call(f"/api/jobs/{job['id']}/cancel/", {})
        wait_for(lambda: not self.running(), "training to stop")


def measure(database_url: str, hits: int, workers: int, seconds: float) -> dict[str, Any]:
    with installation(database_url) as site:
        for name in THREAD_LIMITS:
            site.environment.pop(name, None)
        site.run("migrate")
        links = publish(site, hits, workers)
        with site.serving("--demo"):
            trainings = Trainings(site)
            site.run(*TRAIN)
            trainings.await_epoch(run=1)
            cycles = [
                CrowdWorker(site.port, link, seed, images=True).cycle for seed, link in enumerate(links)
            ]
            drive(cycles, for_seconds(1))
            (worker,) = (child for child in psutil.Process(site.pid).children() if "ml" in child.cmdline())
            queued = under_load(cycles, seconds, worker)
            trainings.cancel()
            alone = under_load(cycles, seconds)
            # As from another terminal, where Linux gives it an equal share whatever its niceness.
            with subprocess.Popen(
                [*site.command, *TRAIN, "--wait"],
                env=site.environment,
                start_new_session=True,
                stderr=subprocess.DEVNULL,
            ) as command:
                try:
                    trainings.await_epoch(run=2)
                    waited = under_load(cycles, seconds, psutil.Process(command.pid))
                    trainings.cancel()
                finally:
                    command.kill()
    return {
        "database": "postgresql" if site.environment["DATABASE_URL"] else "sqlite",
        "workers": workers,
        "alone": alone,
        "ml_worker": queued,
        "train_wait": waited,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hits", type=int, default=16_311)
    parser.add_argument("--workers", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=12, help="For each of the three.")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    result = measure(os.environ.get("DATABASE_URL", ""), given.hits, given.workers, given.seconds)
    print(json.dumps(result, indent=None if given.json else 2))


if __name__ == "__main__":
    main()
