"""The classification paper's study: 1,800 images in each of two classes."""

import random
import shutil
from pathlib import Path

from PIL import Image

from benchmarks.everything.stopwatch import Stopwatch

IMAGES, CLASSES = 3_600, 2
# So that the times are the platform's. docs/classifiers.md has the pretrained encoder's.
TINY = {"encoder": "untrained:test_resnet", "image_size": 32}


def write_images(folder: Path, count: int) -> list[Path]:
    chance = random.Random(0)
    paths = [folder / f"class-{number % CLASSES}" / f"{number}.png" for number in range(count)]
    for number, path in enumerate(paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        blocks = 4 << number % CLASSES
        Image.frombytes("L", (blocks, blocks), chance.randbytes(blocks**2)).resize((64, 64)).save(path)
    return paths


def classify(watch: Stopwatch, times: float) -> None:
    home = watch.site.home
    paths = write_images(home / "images", int(IMAGES * times))
    archive, project = (
        Path(shutil.make_archive(str(home / "images"), "zip", home / "images")),
        watch.project("labelled"),
    )
    watch.command("Import class folders", "import_data", "labelled", home / "images")
    watch.form(
        "Import class folders",
        f"/admin/annotations/screen/import/{watch.project('labelled-page')}/",
        {"uploads": [archive]},
    )
    watch.project("labelled-api")
    watch.call("Import class folders", "/api/imports/", {"files": [archive]}, project="labelled-api")

    classes = ["first", "second"]
    watch.command("Publish labels", "publish", "labelled", "--kind", "label", "--again")
    watch.form(
        "Publish labels",
        f"/admin/annotations/labelset/publish/{watch.project('labelled-page')}/",
        classes="\n".join(classes),
    )
    watch.call("Publish labels", "/api/label-batches/", project="labelled-api", again=True)

    train, settings = (
        "Train and score `classifier`",
        [f"--set={name}={value}" for name, value in TINY.items()],
    )
    run = watch.command(train, "train", "labelled", "classifier", *settings, "--wait")["run"]
    watch.call(train, "/api/runs/", wait=False, project="labelled", model="classifier", config=TINY)
    watch.view("A classifier's scores", f"/admin/ml/run/{run}/")
    watch.view("A classifier's scores", f"/api/runs/{run}/")
    watch.command(
        "Learning curve",
        "learning_curve",
        "labelled",
        "classifier",
        *settings,
        "--sizes",
        5,
        50,
        "--draws",
        2,
        "--wait",
    )

    watch.command("Classify the folder", "classify", home / "images", "--run", run)
    for some in (paths[:10], paths[10:20]):  # the first loads the model
        watch.call("Classify ten images", f"/api/runs/{run}/classify/", {"images": some})
    watch.form("Classify ten images", f"/admin/ml/run/classify/{project}/", {"images": paths[20:30]})
    watch.command("Export a run", "export_run", run, "--out", home / "run.zip")
    watch.view("Export a run", f"/admin/ml/run/{run}/export/")
    watch.view("Export a run", f"/api/runs/{run}/export/")
