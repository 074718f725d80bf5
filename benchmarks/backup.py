"""`backup` and `restore`, beside Django's dumpdata and loaddata with tar. Times include Python's start.

On PostgreSQL it works in scratch databases on the server that DATABASE_URL names.
"""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.generated import DEMO_SCREENS, write_results
from benchmarks.site import Site, installation

WITH_HIERARCHY = 12_000
NOT_DUMPED = ("--exclude=contenttypes", "--exclude=auth.permission")


def cost(site: Site, *commands: Sequence[object]) -> dict[str, float]:
    os.sync()  # of whatever came before
    started, processor, peak = time.perf_counter(), 0.0, 0
    for command in commands:
        line = list(map(str, command))
        with subprocess.Popen(
            line, env=site.environment, cwd=site.home, stdout=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise RuntimeError(f"{line} failed")
        processor, peak = processor + usage.ru_utime + usage.ru_stime, max(peak, usage.ru_maxrss)
    seconds = time.perf_counter() - started
    return {"seconds": round(seconds, 1), "cpu_seconds": round(processor, 1), "peak_mb": round(peak / 1024)}


@contextmanager
def study(database_url: str, assignments: int) -> Iterator[Site]:
    """Three screens for every four assignments, and a stored file for each screen.

    The rows share the demo's images and the files are put in place, since checking each would take longest.
    """
    images = [(path, path.read_bytes()) for path in sorted(DEMO_SCREENS.glob("*/*.webp"))]
    with installation(database_url) as site:
        with (screens := site.home / "screens.jsonl").open("w") as out:
            for number in range(assignments * 3 // 4):
                image, content = images[number % len(images)]
                stored = site.home / f"files/screens/{number % 256:02x}/{number:064x}.webp"
                stored.parent.mkdir(parents=True, exist_ok=True)
                stored.write_bytes(content)
                key = f"https://images.example/org.app{number // 3}-screens/screenshot_{number % 3}.png"
                layout = {"hierarchy": str(image.with_suffix(".xml"))} if number < WITH_HIERARCHY else {}
                print(json.dumps({"screen": key, "image": str(image)} | layout), file=out)
        site.run("migrate")
        site.run("import_data", "study", screens, write_results(site.home / "results.csv", assignments))
        yield site


def measure(database_url: str, assignments: int, with_plain: bool) -> dict[str, Any]:
    with study(database_url, assignments) as site, TemporaryDirectory() as name:
        ours, rows, files = (Path(name, file) for file in ("study.zip", "rows.jsonl", "files.tar"))
        own = site.command
        found: dict[str, Any] = {"assignments": assignments, "backup": cost(site, [*own, "backup", ours])}
        found["backup_mb"] = round(ours.stat().st_size / 2**20)
        with installation(database_url) as empty:
            found["restore"] = cost(empty, [*own, "restore", ours])
        if with_plain:
            dump = [*own, "dumpdata", "--all", *NOT_DUMPED, "--output", rows]
            found["dumpdata_tar"] = cost(site, dump, ["tar", "cf", files, "files"], ["sync", rows, files])
            with installation(database_url) as empty:
                load = [*own, "loaddata", rows]
                found["loaddata_tar"] = cost(empty, [*own, "migrate"], load, ["tar", "xf", files], ["sync"])
            for plain, mine in (("dumpdata_tar", "backup"), ("loaddata_tar", "restore")):
                found[f"{mine}_ratio"] = {
                    key: round(found[plain][key] / found[mine][key], 1) for key in ("seconds", "cpu_seconds")
                }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--assignments", type=int, nargs="+", default=[16_000, 160_000])
    parser.add_argument("--plain-up-to", type=int, default=16_000, help="The largest size for dumpdata.")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    database_url = os.environ.get("DATABASE_URL", "")
    found = [measure(database_url, size, size <= given.plain_up_to) for size in given.assignments]
    print(json.dumps(found, indent=None if given.json else 1))


if __name__ == "__main__":
    main()
