"""Image files, stored once under the hash of their bytes."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from django.conf import settings
from django.http import FileResponse, Http404

from annotations.formats.records import ImageRecord
from annotations.models import Screen

THUMBNAIL_SIZE = (360, 480)


def image_path(image_hash: str, image_format: str) -> Path:
    return Path(settings.MEDIA_ROOT, "screens", image_hash[:2], f"{image_hash}.{image_format}")


def open_image(image_hash: str, image_format: str) -> IO[bytes]:
    return image_path(image_hash, image_format).open("rb")


def store(image: ImageRecord) -> None:
    path = image_path(image.sha256, image.format)
    if not path.exists():
        with image.open() as original, _written_whole(path) as copy:
            shutil.copyfileobj(original, copy)


def image_response(image_hash: str, image_format: str) -> FileResponse:
    return _response(image_path(image_hash, image_format))


def thumbnail_response(screen: Screen) -> FileResponse:
    from PIL import Image, ImageOps  # most commands never need it

    original = image_path(screen.image_hash, screen.image_format)
    path = settings.HOME / "cache" / "thumbnails" / screen.image_hash[:2] / f"{screen.image_hash}.webp"
    if not path.exists() and original.is_file():
        with Image.open(original) as image, _written_whole(path) as out:
            small = ImageOps.exif_transpose(image).convert("RGBA")
            small.thumbnail(THUMBNAIL_SIZE)
            small.save(out, "webp", method=0)
    return _response(path)


def _response(path: Path) -> FileResponse:
    if not path.is_file():
        raise Http404
    headers = {"Cache-Control": "private, max-age=86400"}
    response = FileResponse(path.open("rb"), content_type=f"image/{path.suffix[1:]}", headers=headers)
    response.block_size = 256 * 1024
    return response


@contextmanager
def _written_whole(path: Path) -> Iterator[IO[bytes]]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent) as draft:
        yield draft
        draft.flush()
        with suppress(FileExistsError):
            os.link(draft.name, path)
