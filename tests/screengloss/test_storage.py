import errno
import io
import os
import shutil
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from annotations.importing import uploads
from annotations.models import Screen
from annotations.screens.files import image_name
from benchmarks.site import free_port
from hits.ethics.erasure import erase
from hits.models import Worker
from ml import attention
from ml.describing.guides.starting import download, start_guide, zip_name
from ml.jobs.runs import start_run
from ml.models import Run
from screengloss.drafts import replacing
from screengloss.jobs.control import cancel, retry
from screengloss.jobs.running import Attempt, run_here
from screengloss.models import Job
from screengloss.storage import status, store
from screengloss.storage.base import BucketFailed
from tests.bucket import bucket, keys, on_host, s3_environment  # noqa: F401
from tests.study import (
    QUICK_SAT,
    import_results,
    import_rows,
    result_row,
    run_queued_jobs,
    wait_until,
    write_image,
)

# ruff: noqa: F811


@pytest.fixture(params=["disk", "bucket"])
def files(request, on_host):
    on_host("web", request.getfixturevalue("bucket") if request.param == "bucket" else None)
    return store()


def content(data):
    return partial(io.BytesIO, data)


class CutShort(io.BytesIO):
    def read(self, size=-1):
        raise OSError(errno.ENOSPC, "No space left on device")


def test_files_are_written_listed_read_and_deleted(files):
    large = os.urandom(9 * 2**20)
    files.write("runs/1/a b+é.gz", io.BytesIO(b"first"))
    files.write("uploads/x/raw.csv", io.BytesIO(b"raw"))
    given = {"runs/1/a b+é.gz": b"second", "runs/1/deep/large": large, "runs/10/c": b"other"}
    files.write_all(((name, content(data)) for name, data in given.items()), keep_existing=True)
    listed = list(files.listing())
    files.delete("runs/10/c")

    assert [file.name for file in listed] == list(given)
    assert [opened.read() for _, opened in files.open_all(listed)] == [b"first", large]
    assert files.fetch("runs/1/deep/large").read_bytes() == large
    assert list(files.folders("uploads")) == ["uploads/x"]
    assert not (files.exists("runs/10/c") or files.fetch("runs/10/c").exists())
    with pytest.raises(FileNotFoundError):
        files.open("runs/10/c")
    files.delete_folder("runs/1")
    assert list(files.listing()) == []


def test_a_write_that_fails_leaves_nothing_that_counts_as_present(files, settings):
    with pytest.raises(OSError, match="No space"):
        files.write_all([("screens/a", CutShort)], keep_existing=True)

    assert not files.exists("screens/a")
    assert [path for path in settings.HOME.rglob("*") if path.is_file()] == []


def test_a_file_is_on_the_disk_before_it_has_its_name(on_host, monkeypatch):
    folder, flushed = on_host("web") / "files/screens", {}
    (folder / "ab").mkdir(parents=True)
    (image := folder / "ab/image").touch()  # as a power cut could leave it in earlier releases
    monkeypatch.setattr(os, "fsync", lambda file: flushed.update({os.fstat(file).st_ino: image.read_bytes()}))

    store().write_all([("screens/ab/image", content(b"whole"))], keep_existing=True)

    assert flushed[image.stat().st_ino] == b""
    assert flushed[image.parent.stat().st_ino] == flushed[folder.stat().st_ino] == b"whole"


def test_a_stale_copy_is_corrected_and_a_superseded_job_sends_nothing(bucket, on_host):
    on_host("first", bucket)
    store().write_all([("runs/1/checkpoint", content(b"1")), ("runs/1/old", content(b"1"))])
    with store().working_in("runs/1", allowed=lambda: False):
        (store().fetch_folder("runs/1") / "checkpoint").write_bytes(b"z")
        (store().fetch_folder("runs/1") / "old").unlink()
    assert keys(bucket) == ["runs/1/checkpoint", "runs/1/old"]

    on_host("second", bucket)
    with store().working_in("runs/1", allowed=lambda: True):
        folder = store().fetch_folder("runs/1")
        assert (folder / "checkpoint").read_bytes() == b"1"
        (folder / "checkpoint").unlink()
        (folder / "old").write_bytes(b"2")

    on_host("first", bucket)
    assert {path.name: path.read_bytes() for path in store().fetch_folder("runs/1").iterdir()} == {
        "old": b"2"
    }


def test_emptying_the_cache_under_a_job_deletes_nothing_from_the_bucket(bucket, on_host):
    home = on_host("worker", bucket)
    store().write("runs/1/weights", io.BytesIO(b"1"))

    with pytest.raises(BucketFailed, match="cache was emptied"), store().working_in("runs/1", lambda: True):
        shutil.rmtree(home / "cache")

    assert keys(bucket) == ["runs/1/weights"]


def test_a_checkpoint_reaches_the_bucket_while_its_job_goes_on(bucket, on_host, monkeypatch):
    monkeypatch.setattr("screengloss.storage.mirror.SECONDS_BETWEEN_SENDS", 0.05)
    on_host("worker", bucket)

    with store().working_in("runs/1", lambda: True):
        with replacing(store().fetch_folder("runs/1") / "checkpoint") as draft:
            draft.write_bytes(b"1")
        assert wait_until(lambda: keys(bucket)) == ["runs/1/checkpoint"]


def test_a_bucket_that_cannot_be_used_says_so(bucket, on_host, monkeypatch, settings):
    bucket.delete()
    on_host("web", bucket)
    with pytest.raises(BucketFailed, match="answered NoSuchBucket"):
        store().fetch("screens/a")
    (settings.MEDIA_ROOT / "screens").mkdir(parents=True)
    (settings.MEDIA_ROOT / "screens/left").touch()
    failing, left_behind = map(str, status.problems())
    assert "NoSuchBucket" in failing and "go unused" in left_behind

    monkeypatch.setenv("AWS_ENDPOINT_URL_S3", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    on_host("other", bucket)
    with pytest.raises(BucketFailed, match=r"cannot be used \(EndpointConnectionError\)"):
        store().write("screens/a", io.BytesIO(b"a"))


def test_an_upload_is_imported_on_another_host_and_then_removed(
    project, api, admin_pages, bucket, on_host, tmp_path
):
    image = write_image(tmp_path / "a.png").read_bytes()
    on_host("web", bucket)
    api.post("/api/imports/", {"project": "study", "files": SimpleUploadedFile("a.png", image)}, "multipart")
    worker = on_host("worker", bucket)
    run_queued_jobs()
    uploads.prune()
    on_host("web", bucket)

    screen = Screen.objects.get()
    assert b"".join(api.get(f"/api/screens/{screen.pk}/image/").streaming_content) == image
    assert keys(bucket) == [image_name(screen.image_hash, "png")]
    assert not [path for path in worker.rglob("*") if path.is_file()]
    grants = bucket.Object(f"screengloss/{keys(bucket)[0]}").Acl().grants
    assert [grant["Grantee"]["Type"] for grant in grants] == ["CanonicalUser"]


def test_erasure_reaches_the_bucket(project, researcher, bucket, on_host, tmp_path):
    on_host("web", bucket)
    import_rows(project, tmp_path, [{"screen": "screen-0", "image": write_image(tmp_path / "a.png").name}])
    import_results(project, tmp_path, 1, "approved")
    uploads.start_import(
        project, [SimpleUploadedFile("odd.csv", b"who,said\nperson-0,this\n")], by=researcher
    )
    run_queued_jobs()
    guide = start_guide(project, "")
    Job.objects.filter(pk=guide.pk).update(status="done")
    guide.refresh_from_db()
    store().write(zip_name(guide), io.BytesIO(b"quotes"))
    assert (b"".join(download(guide)), len(keys(bucket))) == (b"quotes", 3)

    erase(Worker.objects.get(), researcher)

    assert keys(bucket) == keys(bucket, "screens/")
    assert not list(tmp_path.glob("web/**/*.zip"))


@pytest.mark.slow
def test_a_run_resumes_on_another_host(transactional_db, project, bucket, on_host, tmp_path, monkeypatch):
    pytest.importorskip("torch")
    on_host("web", bucket)
    rows = [
        result_row(n, "approved", image=write_image(tmp_path / f"{n}.png", 20 * n).name, split=split)
        for n, split in enumerate(["train"] * 4 + ["val", "test"])
    ]
    import_rows(project, tmp_path, rows)
    run = start_run(project, "sat", config=QUICK_SAT | {"checkpoint_seconds": 0, "patience": 0}, here=True)
    messages, report = [], Attempt.report

    def stopping(attempt, progress, message, **options):
        messages.append(message)
        if message.startswith("Epoch 2") and attempt.job.attempt == 1:
            cancel(run.job)
        report(attempt, progress, message, **options)

    monkeypatch.setattr(Attempt, "report", stopping)
    monkeypatch.setattr("ml.training.progress.SECONDS_BETWEEN_REPORTS", 0)
    on_host("first", bucket)
    run_queued_jobs()
    assert keys(bucket, "runs/") == [f"{run.files}/checkpoint.safetensors"]

    on_host("second", bucket)
    messages.clear()
    retry(run.job)
    run_here(run.job)

    assert {message[:7] for message in messages if message.startswith("Epoch")} == {"Epoch 3"}
    assert len(Run.objects.get().curve) == 3
    web, tested = on_host("web", bucket), Screen.objects.get(split="test")
    assert attention.attended_words(run, tested)
    assert not list(web.rglob("*.safetensors"))
    names = sorted(path.name for path in run.folder.iterdir())
    assert names == ["attention", "model.json", "weights.safetensors"]
