"""The study's files: in the data folder, or in a bucket that every host shares."""

from functools import cache
from pathlib import Path

from django.conf import settings

from screengloss.storage.base import Store
from screengloss.storage.disk import Disk


def store() -> Store:
    return _store(settings.FILES_URL, settings.HOME, settings.MEDIA_ROOT)


@cache
def _store(url: str, home: Path, media: Path) -> Store:
    if not url:
        return Disk(Path(media), home)
    from screengloss.storage.bucket import Bucket  # boto3 is slow to load

    # Not in `media`, which may still hold the only copy of a study's older files.
    return Bucket(url, home / "cache" / "bucket")
