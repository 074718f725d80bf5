import json
import sqlite3
import tarfile
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

import pytest
from django.apps import apps
from django.core import serializers
from django.core.management import CommandError
from django.db import connection

from annotations.models import Screen
from benchmarks.site import installation
from hits.models import Assignment, Listing
from screengloss.backups import saving
from screengloss.backups.tables import UNSAVED_APPS
from screengloss.models import Job, Project, Source
from screengloss.storage import store
from tests.bucket import bucket, keys, on_host, s3_environment  # noqa: F401
from tests.market import Study
from tests.study import Person, at_once, command

# ruff: noqa: F811

HERE = Path(__file__).parent
MODELS = [
    model
    for model in apps.get_models(include_auto_created=True)
    if model._meta.app_label not in UNSAVED_APPS and not model._meta.proxy
]
on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")


@pytest.fixture
def study(transactional_db, project, screens, author):
    study = Study(project, "own")
    study.ann = study.take_part("ann")
    study.vet(author)
    study.pay()
    Listing.objects.update(fee_percent=Decimal("33.333"), synced_at=datetime(2030, 3, 31, 1, 30, tzinfo=UTC))
    Assignment.objects.update(answer={"text": 'a "b" \\u0000 \\ 🎉 %s\n', "numbers": [0.1, 2**62, None]})
    importing = Source.objects.create(project=project, job=Job.objects.first(), name="unfinished")
    Screen.unfiltered.create(project=project, key="hidden", source=importing)
    Project.objects.create(slug="deleted").delete()
    return study


def rows():
    return {model: list(model._base_manager.order_by("pk").values_list()) for model in MODELS}


def stored():
    return {name: content.read() for name, content in store().open_all(store().listing())}


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["backup.json"])
    change(members, manifest)
    with zipfile.ZipFile(copy := path.with_name("changed.zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (members | {"backup.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)
    return copy


def test_a_study_moves_from_the_disk_to_a_bucket_exactly(study, bucket, on_host, tmp_path, settings):
    before, files, last = rows(), stored(), Project.objects.create(slug="gone")
    number, _ = last.pk, last.delete()
    made = command("backup", tmp_path)
    Project.objects.update(name="Changed")
    home = on_host("new", bucket)
    bucket.put_object(Key="screengloss/runs/9/checkpoint.safetensors", Body=b"of a later run")
    bucket.put_object(Key="not-ours", Body=b"stays")

    with pytest.raises(CommandError, match="Add --replace"):
        command("restore", made["path"])
    command("restore", made["path"], "--replace", "--moved")

    assert (rows(), stored()) == (before, files)
    assert Path(made["path"]).stat().st_mode & 0o777 == 0o600
    assert (home / "secret-key").read_text() == settings.SECRET_KEY
    assert Project.objects.create(slug="next").pk == number + 1
    assert bucket.Object("not-ours").content_length
    assert study.ann.client.get(study.ann.home).status_code == 200
    assert command("backup", tmp_path / "from-bucket.zip")["files"] == len(files) == 4


def test_workers_go_on_during_a_backup_which_has_one_moment(study, tmp_path):
    answers, person = [], Person(study.batch, "bob")

    def report(progress, message):
        if message == "Saving hits_assignment":
            answers.extend(at_once(person.answer))

    saving.back_up(tmp_path / "study.zip", report=report)

    assert answers[0].status == "submitted"
    with zipfile.ZipFile(tmp_path / "study.zip") as archive:
        tables = json.loads(archive.read("backup.json"))["tables"]
    assert tables["hits_assignment"]["rows"] == tables["annotations_description"]["rows"] == 2


def test_a_backup_that_fails_keeps_the_earlier_one(study, tmp_path, monkeypatch):
    (path := tmp_path / "backups/study.zip").parent.mkdir()
    path.write_bytes(b"earlier")
    with pytest.raises(CommandError, match="--overwrite"):
        command("backup", path)

    def full(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("shutil.copyfileobj", full)
    with pytest.raises(CommandError, match="No space left"):
        command("backup", path, "--overwrite")

    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"earlier"]


def test_a_backup_says_when_screenshots_are_missing(study, tmp_path):
    store().delete(next(store().listing()).name)

    assert command("backup", tmp_path / "study.zip")["missing_files"] == 1


def test_a_damaged_or_hostile_archive_changes_nothing(study, tmp_path, settings, monkeypatch):
    path = Path(command("backup", tmp_path / "study.zip")["path"])
    whole, names = path.read_bytes(), list(stored())
    flipped = whole.replace(image := stored()[names[-1]], image[:-1] + b"?")
    for name in names[1:]:
        store().delete(name)
    store().fetch(names[0]).write_bytes(b"differs from the backup's")
    Project.objects.update(name="Changed")
    before = rows(), stored()

    def adding(name, content=b"x"):
        return lambda members, manifest: (members.update({name: content}), manifest.update(files=5))

    def refused(archive, message):
        with pytest.raises(CommandError, match=message):
            command("restore", archive, "--replace")
        assert (rows(), stored()) == before

    for content, message in [(whole[:-99], "not a zip"), (b"", "not a zip"), (flipped, "Bad CRC")]:
        (tmp_path / "cut.zip").write_bytes(content)
        refused(tmp_path / "cut.zip", message)
    monkeypatch.setattr("screengloss.backups.archive.FREE_EXPANSION", 0)
    for change, message in [
        (adding("files/../../escaped"), "names the file"),
        (adding(f"files/{tmp_path}/escaped"), "names the file"),
        (adding("files/bomb", bytes(20 * 2**20)), "would grow"),
        (adding("stranger"), "differ from its list"),
        (lambda members, _: members.pop(f"files/{names[0]}"), "differ from its list"),
        (lambda _, manifest: manifest.update(tables=7), "unreadable"),
        (lambda _, manifest: manifest.update(format=2), "Upgrade first"),
        (lambda _, manifest: manifest["migrations"].append(["hits", "0099_later"]), "Upgrade first"),
        (lambda _, manifest: manifest["tables"]["screengloss_project"].update(rows=2), "rows of"),
    ]:
        refused(rewritten(path, change), message)
    refused(tmp_path / "absent.zip", "No such file")
    settings.GIVEN_KEY = "another key"
    refused(path, "link would stop working")
    assert not list(tmp_path.rglob("escaped"))


def test_a_database_that_others_use_is_not_replaced(study, tmp_path):
    path = command("backup", tmp_path / "study.zip")["path"]

    with closing(connection.copy()) as other, other.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM hits_batch")
        with pytest.raises(CommandError, match="Stop Screengloss on every host"):
            command("restore", path, "--replace")


def test_every_kind_of_column_has_a_portable_form():
    kinds = {field.get_internal_type() for model in MODELS for field in model._meta.concrete_fields}
    plain = ("IntegerField", "AutoField", "CharField", "SlugField", "TextField", "FloatField", "ForeignKey")
    converted = {"BooleanField", "DateField", "DateTimeField", "DecimalField", "JSONField", "OneToOneField"}

    assert {kind for kind in kinds if not kind.endswith(plain)} <= converted


def test_a_backup_of_the_first_format_and_schema_restores(transactional_db, on_host, admin_pages):
    """`format-1.zip` is the data folder of release 0.1.0, backed up before any later migration."""
    on_host("new")

    assert command("restore", HERE / "format-1.zip")["notes"][0].startswith("Erasures")

    admin_pages.force_login(apps.get_model("auth.User").objects.get())
    pages = ["screengloss/project/1", "hits/batch/1", "hits/assignment/1", "ml/run/1"]
    assert [admin_pages.get(f"/admin/{page}/").status_code for page in pages] == [200] * 4
    assert apps.get_model("ml.Run").objects.get().folder.joinpath("model.json").exists()


@pytest.mark.slow
def test_a_database_that_awaits_its_migrations_is_backed_up_as_it_is(tmp_path):
    with installation() as site, tarfile.open(HERE.parents[1] / "site/releases/0.1.0.tar.xz") as release:
        release.extractall(site.home, filter="data")
        site.run("backup", tmp_path / "old.zip")

    with zipfile.ZipFile(tmp_path / "old.zip") as made, zipfile.ZipFile(HERE / "format-1.zip") as kept:
        tables = [name for name in kept.namelist() if name.startswith("tables/")]
        assert [made.read(name) for name in tables] == [kept.read(name) for name in tables]


@on_postgresql
def test_a_study_goes_to_sqlite_and_comes_back_to_postgresql(study, tmp_path):
    before = rows()
    command("backup", tmp_path / "out.zip")
    with installation(settings={"SCREENGLOSS_TIME_ZONE": "Europe/Berlin"}) as site:
        site.run("restore", tmp_path / "out.zip", "--moved")
        dumped = json.loads(site.run("dumpdata", "hits"))
        with closing(sqlite3.connect(site.home / "screengloss.sqlite3")) as sqlite, sqlite:
            odd = json.dumps({"nul": "a\0b", "half": "\ud83d", "whole": "🎉"})
            sqlite.execute("UPDATE screengloss_job SET message = ?, result = ?", ["a\0b", odd])
        site.run("backup", tmp_path / "back.zip")

    notes = command("restore", tmp_path / "back.zip", "--replace", "--moved")["notes"]

    assert rows() | {Job: []} == before | {Job: []}
    work = [row for row in dumped if row["model"] == "hits.assignment"]
    assert work == json.loads(serializers.serialize("json", Assignment.unfiltered.order_by("pk")))
    job = Job.objects.get()
    assert (job.message, job.result) == ("a\ufffdb", {"nul": "a\ufffdb", "half": "\ufffd", "whole": "🎉"})
    assert notes[0].startswith("3 characters")
