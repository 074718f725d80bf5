"""Every feature through its page, API call and command, at the papers' sizes and ten times those.

Prints Markdown, or JSON. On PostgreSQL it works in scratch databases on the server that DATABASE_URL names.
"""

import argparse
import json
import os
import time
import traceback
from dataclasses import asdict

from benchmarks import crowd
from benchmarks.everything import captions, intents, labels, operations, ratings
from benchmarks.everything.stopwatch import Cost, Stopwatch
from benchmarks.site import installation

# `pay` and `model` go on from `collect`.
STUDIES = {
    study.__name__: study
    for study in (
        *(captions.collect, captions.pay, captions.model, ratings.evaluate, labels.classify, intents.target),
        *(operations.operate, operations.browse),
    )
}
INTERFACES = ("page", "API", "command")
SECONDS_TO_START = 8  # the job workers


def measure(database_url: str, times: float, studies: list[str]) -> tuple[dict[str, dict[str, Cost]], dict]:
    notes: dict = {}
    # The raters all join from one address within seconds.
    settings = {"SCREENGLOSS_RATE_FACTOR": "100", "SCREENGLOSS_LOG_LEVEL": "WARNING"}
    with installation(database_url, settings) as site, site.serving():
        time.sleep(SECONDS_TO_START)
        watch = Stopwatch(site)
        for name in studies:
            try:
                notes |= STUDIES[name](watch, times) or {}
            except Exception:
                watch.fail(name, traceback.format_exc(limit=-2))
    return watch.costs, notes | {"failures": watch.failures}


def cell(cost: Cost | None) -> str:
    if cost is None:
        return ""
    took = f"{cost.seconds * 1000:.0f} ms" if cost.seconds < 1 else f"{cost.seconds:.1f} s"
    return f"queued in {took}" if cost.queued else f"{took}, {cost.peak_mb:,} MB"


def table(by_size: dict[float, dict[str, dict[str, Cost]]]) -> str:
    lines = ["| Feature | Size | Page | API | Command |", "|---|--:|--:|--:|--:|"]
    for feature in next(iter(by_size.values())):
        for row, (times, costs) in enumerate(by_size.items()):
            cells = (cell(costs.get(feature, {}).get(interface)) for interface in INTERFACES)
            lines.append(f"| {'' if row else feature} | {times:g}x | {' | '.join(cells)} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=float, nargs="+", default=[1, 10], help="Of the papers' sizes.")
    parser.add_argument("--only", nargs="+", choices=STUDIES, default=list(STUDIES))
    parser.add_argument("--turkle-python", help="A Python with Turkle, to time it beside the crowd's path.")
    parser.add_argument("--json", action="store_true")
    given, database_url = parser.parse_args(), os.environ.get("DATABASE_URL", "")
    by_size, notes = {}, {}
    for times in given.times:
        by_size[times], notes[f"{times:g}x"] = measure(database_url, times, given.only)
    if given.turkle_python:
        notes["crowd"] = crowd.measure(database_url, turkle_python=given.turkle_python)
    if given.json:
        print(json.dumps({"costs": by_size, "notes": notes}, default=asdict, indent=1))
    else:
        print(table(by_size), json.dumps(notes, indent=1), sep="\n\n")
    if any(found.get("failures") for found in notes.values()):
        raise SystemExit("Some steps failed.")


if __name__ == "__main__":
    main()
