"""The captioning paper's study: 16,311 answers, from their import to a scored model."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks.crowd import publish
from benchmarks.everything.stopwatch import Stopwatch
from benchmarks.generated import DEMO_SCREENS, captions, write_results
from benchmarks.load import CrowdWorker, drive

RESULTS, TEST_SCREENS = 16_311, 1_020
TEXT_ONLY = {"use_images": False, "use_ocr": False}


def collect(watch: Stopwatch, times: float) -> dict:
    home, size = watch.site.home, int(RESULTS * times)
    results, study = write_results(home / "results.csv", size), watch.project("study")
    watch.command("Import results", "import_data", "study", results)
    watch.form(
        "Import results", f"/admin/annotations/screen/import/{watch.project('page')}/", {"uploads": [results]}
    )
    watch.project("api")
    watch.call("Import results", "/api/imports/", {"files": [results]}, project="api")

    watch.command("Export results", "export_data", "study", "--format", "mturk", "--out", home / "out")
    watch.form("Export results", f"/admin/annotations/screen/export/{study}/", format="mturk")
    watch.view("Export results", "/api/export/?project=study&format=mturk")

    watch.command("Rank by risk", "triage", "study")
    watch.call("Rank by risk", "/api/triage/", wait=False, project="study")
    watch.view("Take work to vet", f"/admin/annotations/audit/vet/{study}/")
    taken = watch.call("Take work to vet", "/api/vetting/take/", project="study", count=3)
    watch.call("Give a verdict", f"/api/assignments/{taken['items'][0]['assignment']}/vet/", verdict="accept")
    watch.call("Start an audit", "/api/audits/", project="study", target=0.1)
    watch.view("Search the gallery", f"/admin/annotations/screen/?project__id__exact={study}&q=app77")
    watch.form("Erase a worker", "/admin/hits/worker/2/erase/")
    watch.call("Erase a worker", "/api/workers/3/erase/")
    return _crowd(watch, size)


def _crowd(watch: Stopwatch, size: int) -> dict:
    """Publishes, and has four workers submit while an import writes."""
    site = watch.site
    links = publish(site, size, 4)
    watch.command("Publish captions", "publish", "crowd")
    watch.form(
        "Publish captions", f"/admin/annotations/screen/publish/{watch.project('crowd')}/", contact="The lab"
    )
    watch.call("Publish captions", "/api/caption-batches/", project="crowd")
    crowd = [CrowdWorker(site.port, link, seed, images=True) for seed, link in enumerate(links)]
    crowd[0].cycle()
    watch.time("Do a caption HIT", "page", crowd[0].cycle)
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(
            site.run, "import_data", "again", write_results(site.home / "more.csv", RESULTS)
        )
        load = drive([worker.cycle for worker in crowd], lambda: not importing.done())
        importing.result()
    during = {"submits": len(load.durations), "errors": load.errors, "slowest_ms": load.percentile_ms(1)}
    return {"submits_during_an_import": during}


def pay(watch: Stopwatch, times: float) -> None:
    study = watch.project("study")
    paid = watch.site.json("publish", "crowd", "--reward", "0.05", "--yes", "--invite", "paid")
    worker = CrowdWorker(watch.site.port, paid["invitations"]["paid"], 0, images=False)
    for _ in range(20):
        worker.cycle()
    watch.command("Settle payments", "payments", "crowd")
    watch.view("Settle payments", f"/admin/hits/payout/batch/{paid['batch']}/")
    watch.view("Settle payments", f"/api/payments/{paid['batch']}/")
    watch.form("Freeze captions", f"/admin/annotations/dataset/freeze/{study}/")
    watch.call("Freeze captions", "/api/datasets/", project="api")


def model(watch: Stopwatch, times: float) -> None:
    home, study = watch.site.home, watch.project("study")
    watch.command("Analyse captions", "analyze", "study", "--topics", 15, "--iterations", 50)
    watch.form("Analyse captions", f"/admin/ml/analysis/start/{study}/", wait=False)
    watch.call("Analyse captions", "/api/analyses/", wait=False, project="study")

    train = "Train and score `retrieval`"
    settings = [f"--set={name}={value}" for name, value in TEXT_ONLY.items()]
    run = watch.command(train, "train", "study", "retrieval", *settings, "--wait")
    watch.form(train, f"/admin/ml/run/start/{study}/", wait=False, model="constant")
    watch.call(train, "/api/runs/", wait=False, project="study", model="retrieval", config=TEXT_ONLY)
    watch.view("Leaderboard", f"/admin/ml/run/scores/{study}/")
    watch.view("Leaderboard", f"/api/scores/leaderboard/?dataset={run['dataset']}")

    chance = random.Random(0)
    for name, count in (("predictions", 3), ("references", 5)):
        rows = (
            {"screen": f"s{n}", "captions": captions(chance)[:count]}
            for n in range(int(TEST_SCREENS * times))
        )
        (home / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    watch.command("Score a file", "score", home / "predictions.jsonl", home / "references.jsonl")

    shots = sorted(DEMO_SCREENS.glob("*/*.webp"))
    shots = [[path, path.with_suffix(".xml")] for path in shots[:4]]
    describe = partial(watch.call, "Describe a screenshot", "/api/describe/", run=run["run"])
    watch.command("Describe a screenshot", "describe", shots[0][0], "--run", run["run"])
    describe({"images": shots[1]})  # loads the model
    describe({"images": shots[2]})
    watch.form(
        "Describe a screenshot", f"/admin/ml/run/describe/{study}/", {"images": shots[3]}, run=run["run"]
    )

    app = DEMO_SCREENS / "basketwren"
    watch.command("Make a user guide", "describe", app, "--run", run["run"], "--guide", home / "guide")
    watch.site.run("import_data", "guide", DEMO_SCREENS.with_suffix(".jsonl"))
    first, *_, last = (row["app"] for row in watch.get("/api/screens/?project=guide").json()["results"])
    watch.form("Make a user guide", f"/admin/ml/run/guide/{watch.project('guide')}/", app=first)
    watch.call("Make a user guide", "/api/guides/", project="guide", app=last)
