"""The crowd's path over HTTP, beside a bare Django view on the same server and database.

On PostgreSQL it works in a scratch database on the server that DATABASE_URL names.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from benchmarks.generated import write_screens
from benchmarks.load import Browser, CrowdWorker, Failed, Load, drive, for_seconds
from benchmarks.site import Site, free_port, installation
from screengloss.serving.processes import web_command

ROOT = Path(__file__).parents[1]
ROUNDS = 4  # the two take turns, so that a slow spell of the machine falls on both
CSRF_TOKEN = "t" * 32
WITH_HIERARCHY = 16_311


def publish(site: Site, hits: int, workers: int) -> list[str]:
    """A batch of `hits` screens, and a personal link to it for each worker."""
    site.run(
        "import_data", "crowd", write_screens(site.home / "screens.jsonl", hits, hierarchies=WITH_HIERARCHY)
    )
    invitations = [part for number in range(workers) for part in ("--invite", f"worker {number}")]
    return list(site.json("publish", "crowd", *invitations)["invitations"].values())


@contextmanager
def floor(database_url: str, tasks: int, workers: int) -> Iterator[list[Callable[[], object]]]:
    with installation(
        database_url, {"PYTHONPATH": str(ROOT)}, [sys.executable, "-m", "benchmarks.floor"]
    ) as site:
        sessions, port = site.run(tasks, workers).split(), free_port()

        def poster(session: str) -> Callable[[], object]:
            browser = Browser(
                port, {"Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}
            )
            return lambda: browser.call(
                f"/{random.randint(1, tasks)}", {"high": "This screen lets the user sign in."}
            )

        with subprocess.Popen(
            web_command("127.0.0.1", port, "benchmarks.floor:application"), env=site.environment
        ) as server:
            try:
                waiting = for_seconds(30)
                while waiting():
                    with suppress(Failed):
                        poster(sessions[0])()
                        break
                    time.sleep(0.2)
                yield [poster(session) for session in sessions]
            finally:
                server.terminate()


def measure(database_url: str, hits: int, workers: int, seconds: float, images: bool) -> dict[str, Any]:
    with installation(database_url) as site, floor(database_url, hits, workers) as floor_cycles:
        site.run("migrate")
        links = publish(site, hits, workers)
        with site.serving():
            time.sleep(6)  # the job workers are still starting
            crowd = [CrowdWorker(site.port, link, seed, images=images) for seed, link in enumerate(links)]
            crowd_cycles = [worker.cycle for worker in crowd]
            warm_up = drive(crowd_cycles, for_seconds(min(1, hits / 5000))) + drive(
                floor_cycles, for_seconds(1)
            )
            ours, bare = Load(0, [], 0), Load(0, [], 0)
            for _ in range(ROUNDS):
                ours += drive(crowd_cycles, for_seconds(seconds / ROUNDS))
                bare += drive(floor_cycles, for_seconds(seconds / ROUNDS))
        query = "from annotations.models import Description; print(Description.objects.count())"
        lost = sum(worker.submitted for worker in crowd) - int(site.run("shell", "-v", 0, "-c", query))
    return {
        "database": "postgresql" if site.environment["DATABASE_URL"] else "sqlite",
        "hits": hits,
        "workers": workers,
        "images": images,
        "cycles_per_s": ours.per_second,
        "p50_ms": ours.percentile_ms(0.5),
        "p95_ms": ours.percentile_ms(0.95),
        "errors": warm_up.errors + ours.errors + bare.errors + abs(lost),
        "floor_per_s": bare.per_second,
        "share_of_floor": round(ours.per_second / bare.per_second, 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hits", type=int, default=16_311)
    parser.add_argument("--workers", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=20, help="For the crowd, and again for the floor.")
    parser.add_argument("--no-images", action="store_true", help="Leave each task's screenshot unfetched.")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    result = measure(
        os.environ.get("DATABASE_URL", ""), given.hits, given.workers, given.seconds, not given.no_images
    )
    print(
        json.dumps(result) if given.json else "\n".join(f"{name}: {value}" for name, value in result.items())
    )


if __name__ == "__main__":
    main()
