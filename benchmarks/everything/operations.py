"""What an operator does to the whole site, and every list and page that the other studies did not time."""

import re
import time
from collections import Counter

from benchmarks.everything.stopwatch import Stopwatch
from benchmarks.site import installation

LINK = re.compile(r'href="(/admin/[^"#]*)"')
MOST_OF_A_KIND = 8  # such as the pages of projects
DOWNLOADS = re.compile(r"/(export|file|download|identity|logout)")


def operate(watch: Stopwatch, times: float) -> None:
    watch.view("Status", "/admin/status/")
    watch.view("Status", "/api/status/")
    archive = watch.site.home / "study.backup"
    watch.command("Back up", "backup", archive)
    with installation(watch.site.environment["DATABASE_URL"]) as empty:
        watch.command("Restore", "restore", archive, site=empty)


def browse(watch: Stopwatch, times: float) -> dict:
    """Follows the admin's links and reads the API's lists. Each is loaded twice, and the faster counts."""
    paths = watch.client.get("/api/schema/", headers={"Accept": "application/json"}).json()["paths"]
    waiting = [
        "/admin/",
        *(path.replace("{id}", "1") for path in paths if "get" in paths[path] and "{slug}" not in path),
    ]
    kinds, milliseconds = Counter(), {}
    watch.settle()
    for path in waiting:
        kind = re.sub(r"\d+|=[^&]*", "", path)
        kinds[kind] += 1
        if (
            path in milliseconds
            or DOWNLOADS.search(path)
            or kinds[kind] > (MOST_OF_A_KIND if "?" not in path else 1)
        ):
            kinds[kind] -= path in milliseconds
            continue
        took = []
        for _ in range(2):
            started, response = time.perf_counter(), watch.client.get(path)
            took.append(time.perf_counter() - started)
        if response.status_code >= 500:
            raise RuntimeError(f"{path} answered {response.status_code}")
        milliseconds[path] = round(1000 * min(took))
        if "html" in response.headers.get("Content-Type", ""):
            waiting += [link.replace("&amp;", "&") for link in LINK.findall(response.text)]
    ranked = sorted(milliseconds, key=milliseconds.get, reverse=True)
    return {
        "addresses": len(ranked),
        "median_ms": milliseconds[ranked[len(ranked) // 2]],
        "slowest_ms": {path: milliseconds[path] for path in ranked[:12]},
    }
