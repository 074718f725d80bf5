"""Uploaded files wait in the data folder until their job has read them."""

import secrets
import shutil
import time
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files.storage import FileSystemStorage
from django.core.files.uploadedfile import UploadedFile

from screengloss.errors import Refused
from screengloss.jobs.control import create_job
from screengloss.models import Job, Project

KEPT_SECONDS = 7 * 24 * 3600  # after a failure, so that columns can be mapped and the job run again


def start_import(project: Project, uploads: Sequence[UploadedFile], *, by: User, **options: Any) -> Job:
    names = [PurePath(upload.name or "upload").name for upload in uploads]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise Refused(
            f"Two of these files are called {repeated[0]}. Upload them in a zip, with their folders."
        )
    storage = FileSystemStorage(_root() / secrets.token_hex(8))
    paths = [storage.path(storage.save(name, upload)) for name, upload in zip(names, uploads, strict=True)]
    return create_job("import", project, by=by, paths=paths, confined=True, **options)


def prune(kept_seconds: float = KEPT_SECONDS) -> None:
    folders = {folder for folder in _root().glob("*") if folder.is_dir()}
    if not folders:
        return
    jobs = Job.objects.filter(kind="import", in_command=False).values_list("parameters__paths__0", "status")
    statuses = {Path(first).parent: status for first, status in jobs}
    for folder in folders:
        # A folder with no job yet is still being uploaded.
        old = time.time() - folder.stat().st_mtime > (kept_seconds if folder in statuses else KEPT_SECONDS)
        if statuses.get(folder) == Job.Status.DONE or (old and statuses.get(folder) not in Job.ACTIVE):
            shutil.rmtree(folder)


def _root() -> Path:
    return settings.HOME / "uploads"
