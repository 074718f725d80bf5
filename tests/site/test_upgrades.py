"""Data folders that releases wrote. Each has twelve generated screens, a paid batch and a run in one project,
and the later ones a second project with the rest of their features. keep_release.py makes the next."""

import json
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.site import installation

pytestmark = pytest.mark.slow

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())
USE_IT = """
import json
from django.contrib.auth.models import User
from django.test import Client
from annotations.models import Dataset, Evaluation, LabelSet
from hits.models import Assignment, Batch
from ml.captioning import registry as captioning
from ml.classification import registry as classification
from ml.models import Run
from screengloss.models import Project

client = Client(headers={"Host": "127.0.0.1"})
client.force_login(User.objects.get())
shown = (Project, Batch, Assignment, Dataset, Evaluation, LabelSet, Run)
rows = [row for model in shown for row in model.objects.all()]
taken = client.post("/api/vetting/take/", {"project": "study"}).json()
families = {"captioning": captioning, "classification": classification}
runs = Run.objects.filter(task__in=families).order_by("pk")
models = [families[run.task].load(run.folder, cache=run.folder) for run in runs]
print(json.dumps({
    "pages": sorted({client.get(row.get_absolute_url()).status_code for row in rows}),
    "waiting": [item["high"] for item in taken["items"]],
    "scores": [round(score["values"]["bleu_4"], 3) for score in client.get("/api/runs/1/").json()["scores"]],
    "caption": models[0].caption,
}))
"""


def contents(home, like=None):
    """The rows of each of the product's tables, in the columns that `like` has."""
    with closing(sqlite3.connect(home / "screengloss.sqlite3")) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        found = {}
        for table in like or [name for name in tables if name.startswith(("annotations_", "hits_", "ml_"))]:
            names = (
                like[table][0]
                if like
                else [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            )
            columns = ", ".join(f'{table}."{name}"' for name in names)
            found[table] = names, database.execute(f"SELECT {columns} FROM {table} ORDER BY id").fetchall()
        return found


@pytest.mark.parametrize("archive", RELEASES, ids=lambda path: path.name)
def test_a_released_data_folder_opens_whole(archive):
    with installation() as site, tarfile.open(archive) as stored:
        stored.extractall(site.home, filter="data")
        before = contents(site.home)
        site.run("migrate")
        assert contents(site.home, like=before) == before

        found = json.loads(site.run("shell", "-v", 0, "-c", USE_IT))

        assert found.pop("caption").startswith("This screen lets the user plan trip number")
        assert found == {
            "pages": [200],
            "waiting": ["This screen lets the user plan trip number 10."],
            "scores": [0.863, 0.863],
        }
        assert site.json("train", "study", "constant", "--wait")["dataset"] == 1


def test_a_released_backup_restores(tmp_path):
    with installation() as site, tarfile.open(RELEASES[2]) as stored:
        stored.extractall(tmp_path, filter="data")

        site.run("restore", tmp_path / "backup.zip", "--moved")

        before = contents(tmp_path)
        after = contents(site.home, like=before)
        assert {table: len(rows) for table, (_, rows) in after.items()} == {
            table: len(rows) for table, (_, rows) in before.items()
        }
        assert len(list(site.home.glob("files/screens/*/*"))) == len(list(tmp_path.glob("files/screens/*/*")))
