"""Uploaded files wait in the store until their job has read them."""

import secrets
import time
from collections.abc import Sequence
from pathlib import PurePath
from typing import IO, Any, cast

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile

from screengloss.errors import Refused
from screengloss.jobs.control import create_job
from screengloss.jobs.running import Attempt
from screengloss.models import Job, Project
from screengloss.storage import store
from screengloss.storage.base import UPLOADS, is_safe

KEPT_SECONDS = 7 * 24 * 3600  # after a failure, so that columns can be mapped and the job run again


def start_import(project: Project, uploads: Sequence[UploadedFile], *, by: User, **options: Any) -> Job:
    names = [PurePath(upload.name or "upload").name for upload in uploads]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise Refused(
            f"Two of these files are called {repeated[0]}. Upload them in a zip, with their folders."
        )
    folder = f"{UPLOADS}/{secrets.token_hex(8)}"
    if unsafe := [name for name in names if not is_safe(name)]:
        raise Refused(f"A file cannot be called {unsafe[0]!r}. Rename it.")
    try:
        for name, upload in zip(names, uploads, strict=True):
            upload.seek(0)
            store().write(f"{folder}/{name}", cast(IO[bytes], upload))
    except OSError:
        store().delete_folder(folder)  # the disk may be full
        raise
    paths = [str(settings.HOME / folder / name) for name in names]
    return create_job("import", project, by=by, paths=paths, confined=True, **options)


def run_import(attempt: Attempt, paths: list[str], **options: Any) -> dict[str, Any]:
    """The import job, with its files on this host."""
    from annotations.importing import job  # the sweep does without the readers

    if not options.get("confined"):
        return job.run_import(attempt, paths, **options)
    with store().borrowed(_folder_of(paths[0])) as folder:
        files = [folder / PurePath(path).name for path in paths]
        if not all(file.exists() for file in files):
            raise Refused("The uploaded files are no longer there. Upload them again.")
        return job.run_import(attempt, list(map(str, files)), **options)


def prune(kept_seconds: float = KEPT_SECONDS) -> None:
    if not (folders := store().folders(UPLOADS)):
        return
    jobs = Job.objects.filter(kind="import", in_command=False).values_list("parameters__paths__0", "status")
    statuses = {_folder_of(first): status for first, status in jobs}
    for folder, modified in folders.items():
        # A folder with no job yet is still being uploaded. A bucket's clock may be ahead of this one.
        old = max(0, time.time() - modified) >= (kept_seconds if folder in statuses else KEPT_SECONDS)
        if statuses.get(folder) == Job.Status.DONE or (old and statuses.get(folder) not in Job.ACTIVE):
            store().delete_folder(folder)


def _folder_of(path: str) -> str:
    """A job's paths are those of the host that took the upload."""
    return f"{UPLOADS}/{PurePath(path).parent.name}"
