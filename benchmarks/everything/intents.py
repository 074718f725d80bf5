"""The targeting paper's study: 752 intents. The demo's intents are repeated, each in new words."""

import json
import shutil
from pathlib import Path

from benchmarks.everything.stopwatch import Stopwatch
from benchmarks.generated import DEMO_SCREENS

INTENTS = 752


def write_intents(folder: Path, count: int) -> list[dict]:
    shutil.copytree(DEMO_SCREENS, folder / "screens", ignore=shutil.ignore_patterns("*.xml"))
    known = [json.loads(line) for line in (DEMO_SCREENS.parent / "intents.jsonl").read_text().splitlines()]
    rows = [known[number % len(known)] for number in range(count)]
    rows = [
        row
        | {
            "id": str(number),
            "intent": f"{row['intent']}, case {number}",
            "app": Path(row["image"]).parent.name,
        }
        for number, row in enumerate(rows)
    ]
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return rows


def target(watch: Stopwatch, times: float) -> None:
    folder = watch.site.home / "intents"
    rows, project = write_intents(folder, int(INTENTS * times)), watch.project("intents")
    archive = Path(shutil.make_archive(str(folder), "zip", folder))
    watch.command("Import intents", "import_data", "intents", folder / "cases.jsonl")
    watch.form(
        "Import intents",
        f"/admin/annotations/screen/import/{watch.project('intents-page')}/",
        {"uploads": [archive]},
    )
    watch.project("intents-api")
    watch.call("Import intents", "/api/imports/", {"files": [archive]}, project="intents-api")
    watch.command("Publish intents", "publish", "intents", "--kind", "intent")
    watch.form("Publish intents", f"/admin/annotations/intent/publish/{project}/")
    watch.call("Publish intents", "/api/intent-batches/", project="intents")

    train = "Train and score `locator`"
    run = watch.command(train, "train", "intents", "locator", "--wait")["run"]
    watch.call(train, "/api/runs/", wait=False, project="intents", model="locator")
    watch.view("A locator's scores", f"/admin/ml/run/{run}/")
    watch.view("A locator's scores", f"/api/runs/{run}/misses/")

    first, other = (
        folder / rows[0]["image"],
        folder / next(r["image"] for r in rows if r["image"] != rows[0]["image"]),
    )
    watch.command("Locate on a new screenshot", "locate", first, rows[0]["intent"])
    for image in (first, other):  # the first loads the model
        watch.call("Locate on a new screenshot", "/api/locate/", {"image": [image]}, intent="Take me back")
    watch.call("Locate a further intent", "/api/locate/", {"image": [other]}, intent="I need some help")
