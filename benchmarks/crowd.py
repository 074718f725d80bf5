"""The crowd's path over HTTP, beside a bare Django view and Turkle on the same server and database.

On PostgreSQL it works in a scratch database on the server that DATABASE_URL names.
"""

import argparse
import json
import os
import time
from contextlib import nullcontext
from typing import Any

from benchmarks.generated import write_screens
from benchmarks.load import CrowdWorker, Load, drive, for_seconds
from benchmarks.peers import floor, turkle
from benchmarks.site import Site, installation

ROUNDS = 4  # the two take turns, so that a slow spell of the machine falls on both
WITH_HIERARCHY = 16_311


def publish(site: Site, hits: int, workers: int) -> list[str]:
    """A batch of `hits` screens, and a personal link to it for each worker."""
    site.run(
        "import_data", "crowd", write_screens(site.home / "screens.jsonl", hits, hierarchies=WITH_HIERARCHY)
    )
    invitations = [part for number in range(workers) for part in ("--invite", f"worker {number}")]
    return list(site.json("publish", "crowd", *invitations)["invitations"].values())


def measure(
    database_url: str,
    hits: int = 16_311,
    workers: int = 16,
    seconds: float = 20,
    images: bool = True,
    turkle_python: str | None = None,
) -> dict[str, Any]:
    peer = turkle(turkle_python, database_url, hits, workers) if turkle_python else nullcontext(([], {}))
    with (
        installation(database_url) as site,
        floor(database_url, hits, workers) as floor_cycles,
        peer as (peer_cycles, peer_figures),
    ):
        site.run("migrate")
        links = publish(site, hits, workers)
        with site.serving():
            time.sleep(6)  # the job workers are still starting
            crowd = [CrowdWorker(site.port, link, seed, images=images) for seed, link in enumerate(links)]
            crowd_cycles = [worker.cycle for worker in crowd]
            warm_up = drive(crowd_cycles, for_seconds(min(1, hits / 5000))) + drive(
                floor_cycles, for_seconds(1)
            )
            ours, bare, together, alone = (Load(0, [], 0) for _ in range(4))
            for _ in range(ROUNDS):
                ours += drive(crowd_cycles, for_seconds(seconds / ROUNDS))
                bare += drive(floor_cycles, for_seconds(seconds / ROUNDS))
                if peer_cycles:
                    together += drive(peer_cycles, for_seconds(seconds / ROUNDS / 2))
                    alone += drive(peer_cycles[:1], for_seconds(seconds / ROUNDS / 2))
        query = "from annotations.models import Description; print(Description.objects.count())"
        lost = sum(worker.submitted for worker in crowd) - int(site.run("shell", "-v", 0, "-c", query))
    found = {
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
    if peer_cycles:
        # Its workers wait on one another's locks, so it is credited with the better of the two.
        found["turkle"] = peer_figures | {
            "cycles_per_s": together.per_second,
            "p95_ms": together.percentile_ms(0.95),
            "errors": together.errors,
            "one_worker_cycles_per_s": alone.per_second,
            "ours_over_its_best": round(ours.per_second / max(together.per_second, alone.per_second), 1),
        }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hits", type=int, default=16_311)
    parser.add_argument("--workers", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=20, help="For the crowd, and again for the floor.")
    parser.add_argument("--no-images", action="store_true", help="Leave each task's screenshot unfetched.")
    parser.add_argument("--turkle-python", help="A Python with Turkle; see turkle_peer.py.")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    result = measure(
        os.environ.get("DATABASE_URL", ""),
        given.hits,
        given.workers,
        given.seconds,
        not given.no_images,
        given.turkle_python,
    )
    print(
        json.dumps(result) if given.json else "\n".join(f"{name}: {value}" for name, value in result.items())
    )


if __name__ == "__main__":
    main()
