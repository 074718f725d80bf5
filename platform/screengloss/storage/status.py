"""The store's problems on the status page."""

from collections.abc import Iterator
from pathlib import Path

from django.conf import settings

from screengloss.status.report import Problem
from screengloss.storage import store
from screengloss.storage.base import UPLOADS, BucketFailed
from screengloss.storage.disk import files_under


def problems() -> Iterator[Problem]:
    if not settings.FILES_URL:
        return
    try:
        store().folders(UPLOADS)
    except BucketFailed as error:
        yield Problem(str(error), "Check SCREENGLOSS_FILES_URL and the bucket's credentials.")
    if any(files_under(Path(settings.MEDIA_ROOT))):
        yield Problem(
            "The data folder has files, which go unused while SCREENGLOSS_FILES_URL is set.",
            "Back up without it and restore with it, then delete files/.",
        )
