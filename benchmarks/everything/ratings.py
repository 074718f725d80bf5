"""The captioning paper's human evaluation: 11 systems on 220 screens."""

import json
import random
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.everything.stopwatch import Stopwatch
from benchmarks.generated import DEMO_SCREENS, captions
from benchmarks.load import Browser

SCREENS, MODELS, SYSTEMS = 220, 9, 11


def write_study(folder: Path, screens: int) -> Path:
    chance, images = random.Random(0), sorted(DEMO_SCREENS.glob("*/*.webp"))
    (folder / "predictions").mkdir(parents=True)
    with (folder / "screens.jsonl").open("w") as out:
        for number in range(screens):
            high, *low = captions(chance)
            row = {"screen": f"s{number}", "image": str(images[number % len(images)]), "split": "test"}
            out.write(json.dumps(row | {"high": high, "low": low}) + "\n")
    for model in range(MODELS):
        rows = ({"screen": f"s{number}", "captions": captions(chance)[:3]} for number in range(screens))
        (folder / "predictions" / f"model-{model}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return folder


def rate(port: int, link: str, chance: random.Random) -> int:
    """Joins, and does the one HIT. Gives its assignment."""
    browser = Browser(port)
    _, home = browser.call(urlsplit(link).path, {"choice": "agree", "version": 1}, 303)
    _, task = browser.call(home, {}, 303)
    browser.call(task)
    typed = {
        f"a{item}-{number}": value
        for item in range(SYSTEMS)
        for number, value in enumerate(
            [*(chance.randint(1, top) for top in (5, 3, 3)), *captions(chance)[:3]]
        )
    }
    browser.call(task, typed, 303)
    return int(task.split("/")[-2])


def evaluate(watch: Stopwatch, times: float) -> None:
    site, screens, chance = watch.site, SYSTEMS * round(SCREENS * times / SYSTEMS), random.Random(0)
    site.run("import_data", "rated", write_study(site.home / "rated", screens))
    project, design = watch.project("rated"), "Design an evaluation"
    invitations = [f"--invite=rater-{number}" for number in range(screens)]
    published = watch.command(
        design, "publish", "rated", "--kind", "rating", "--sample", screens, *invitations
    )
    study = watch.get("/api/evaluations/?project=rated").json()["results"][0]["id"]
    sets = [row["id"] for row in watch.get("/api/prediction-sets/?project=rated").json()["results"]]
    watch.form(
        design,
        f"/admin/annotations/evaluation/design/{project}/",
        sample=screens,
        predictions=sets,
        contact="The lab",
    )
    watch.call(design, "/api/evaluations/", project="rated", sample=screens, draft=True)

    *links, last = published["invitations"].values()
    done = [rate(site.port, link, chance) for link in links]
    done.append(watch.time("Join and do a rating HIT", "page", lambda: rate(site.port, last, chance)))
    watch.call("Accept every rating", "/api/assignments/decide-many/", verdict="accept", assignments=done)
    watch.view("Analyse ratings", f"/admin/annotations/evaluation/{study}/")
    watch.view("Analyse ratings", f"/api/evaluations/{study}/results/")
    table = watch.view("Export ratings", f"/api/evaluations/{study}/file/?name=ratings.csv")
    watch.view("Export ratings", f"/admin/annotations/evaluation/{study}/file/?name=ratings.csv")
    (site.home / "ratings.csv").write_bytes(table.content)
    watch.command("Analyse ratings", "analyze_ratings", site.home / "ratings.csv")
