"""Import, export and the staff pages of a running site, at the size of a real study and at ten times that."""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.crowd import publish
from benchmarks.generated import write_results
from benchmarks.load import Browser, CrowdWorker, drive
from benchmarks.site import Site, installation

SIGN_IN = (
    "from django.contrib.auth.models import User; from django.test import Client; client = Client();"
    "client.force_login(User.objects.get(username='admin')); print(client.session.session_key)"
)
JOB_SECONDS = (
    "from screengloss.models import Job; job = Job.objects.get();"
    "print((job.finished_at - job.created_at).total_seconds())"
)
CSRF_TOKEN = "t" * 32
LISTS = [
    *("screengloss/project", "screengloss/job", "hits/batch", "hits/assignment", "hits/worker"),
    *("annotations/screen", "annotations/audit", "annotations/dataset", "annotations/predictionset"),
    *("ml/run", "ml/analysis"),
]
PAGES = [
    *(f"{name}/" for name in LISTS),
    *(f"{name}/?project__id__exact=1" for name in ("hits/assignment", "annotations/screen")),
    *(f"hits/assignment/?{query}" for query in ("status__exact=submitted", "batch__id__exact=1", "p=300")),
    *(f"annotations/screen/?{query}" for query in ("contents=no-captions", "q=app77")),
    *("screengloss/project/1/", "hits/batch/1/", "hits/worker/1/", "annotations/audit/vet/1/"),
]


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return round(time.perf_counter() - started, 3)


def command_cost(site: Site, *arguments: object) -> dict[str, float]:
    """The whole command, with Python's start."""
    started = time.perf_counter()
    with subprocess.Popen(
        [*site.command, *map(str, arguments)], env=site.environment, stdout=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{arguments[0]} failed")
    return {"seconds": round(time.perf_counter() - started, 2), "peak_mb": round(usage.ru_maxrss / 1024)}


def staff_browser(site: Site) -> Browser:
    session = site.run("shell", "-v", 0, "-c", SIGN_IN).strip()
    return Browser(
        site.port, {"Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}
    )


def page_times(browser: Browser) -> dict[str, int]:
    calls: dict[str, Callable[[], object]] = {page: partial(browser.call, f"/admin/{page}") for page in PAGES}
    for order in ("risk", "oldest"):
        form = {"project": "study", "order": order, "count": 3}
        calls[f"next to vet, by {order}"] = partial(browser.call, "/api/vetting/take/", form)
    return {name: round(1000 * median(seconds(call) for _ in range(5))) for name, call in calls.items()}


def submits_during_import(site: Site, results: Path) -> dict[str, Any]:
    crowd = [
        CrowdWorker(site.port, link, seed, images=False) for seed, link in enumerate(publish(site, 16_311, 4))
    ]
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(site.run, "import_data", "again", results)
        load = drive([worker.cycle for worker in crowd], lambda: not importing.done())
        importing.result()
    return {
        "submits": len(load.durations),
        "errors": load.errors,
        "p95_ms": load.percentile_ms(0.95),
        "slowest_ms": load.percentile_ms(1),
    }


def measure(size: int, turkle_python: str | None) -> dict[str, Any]:
    with installation(os.environ.get("DATABASE_URL", "")) as site:
        results = write_results(site.home / "results.csv", size)
        site.run("migrate")
        found: dict[str, Any] = {
            "results": size,
            "import_command": command_cost(site, "import_data", "study", results),
        }
        found["import_job_s"] = round(float(site.run("shell", "-v", 0, "-c", JOB_SECONDS)), 2)
        for name in ("mturk", "jsonl", "coco"):
            found[f"export_{name}_command"] = command_cost(
                site, "export_data", "study", "--format", name, "--out", site.home / name
            )
        if turkle_python:
            script = [turkle_python, "-P", str(Path(__file__).with_name("turkle_peer.py"))]
            with installation(os.environ.get("DATABASE_URL", ""), command=script) as peer:
                found["turkle"] = json.loads(peer.run(results))
        found["triage_command"] = command_cost(site, "triage", "study")
        with site.serving():
            browser = staff_browser(site)
            time.sleep(15)  # the job workers start, and may rank the queue again
            while any(
                job["finished_at"] is None for job in json.loads(browser.call("/api/jobs/")[0])["results"]
            ):
                time.sleep(1)
            download = partial(browser.call, "/api/export/?project=study&format=mturk")
            found["export_mturk_api_s"] = median(seconds(download) for _ in range(3))
            found["pages_ms"] = page_times(browser)
            found["submits_during_import"] = submits_during_import(site, results)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, nargs="+", default=[16_311, 163_110])
    parser.add_argument("--turkle-python", help="A Python with Turkle installed, timed at the first size.")
    given = parser.parse_args()
    for position, size in enumerate(given.results):
        print(json.dumps(measure(size, None if position else given.turkle_python), indent=1), flush=True)


if __name__ == "__main__":
    main()
