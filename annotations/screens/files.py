"""Image files, stored once under the hash of their bytes."""

import io
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from django.conf import settings
from django.http import FileResponse, Http404

from annotations.formats.previews import reduced
from annotations.formats.records import ImageRecord
from annotations.models import Screen
from annotations.screens.elements import clip
from screengloss import storage
from screengloss.drafts import replacing
from screengloss.values import whole_number

if TYPE_CHECKING:
    from PIL.Image import Image

THUMBNAIL_SIZE = (360, 480)


def image_name(image_hash: str, image_format: str) -> str:
    return f"screens/{image_hash[:2]}/{image_hash}.{image_format}"


def image_path(image_hash: str, image_format: str) -> Path:
    """On this host, which first fetches it if it is in a bucket."""
    return storage.store().fetch(image_name(image_hash, image_format))


def open_image(image_hash: str, image_format: str) -> IO[bytes]:
    return image_path(image_hash, image_format).open("rb")


def store(image: ImageRecord) -> None:
    store_images([image])


def store_images(images: Iterable[ImageRecord]) -> None:
    storage.store().write_all(((image_name(i.sha256, i.format), i.open) for i in images), keep_existing=True)


def needed_names() -> set[str]:
    images = Screen.unfiltered.exclude(image_hash="").values_list("image_hash", "image_format")
    return {image_name(*image) for image in images}


def image_response(image_hash: str, image_format: str) -> FileResponse:
    return _response(image_path(image_hash, image_format))


def crop_png(image_hash: str, image_format: str, box: Sequence[int]) -> IO[bytes]:
    out = io.BytesIO()
    _upright(image_path(image_hash, image_format)).crop((box[0], box[1], box[2], box[3])).save(out, "png")
    out.seek(0)
    return out


def crop_response(screen: Screen, sides: str) -> FileResponse:
    box = [whole_number(side) for side in sides.split(",")]
    inside = len(box) == 4 and None not in box and clip(cast(list[float], box), screen.width, screen.height)
    if not (inside and image_path(screen.image_hash, screen.image_format).is_file()):
        raise Http404
    return _served(crop_png(screen.image_hash, screen.image_format, inside), "png")


def upright(image_hash: str, image_format: str) -> "Image":
    """In RGBA, turned as its tags say."""
    return _upright.__wrapped__(image_path(image_hash, image_format))


@lru_cache(maxsize=1)  # a screen's crops are asked for one after another
def _upright(path: Path) -> "Image":
    from PIL import Image, ImageOps  # most commands never need it

    with Image.open(path) as image:
        upright = image.copy()
    with suppress(Exception):  # the pixels are turned before Pillow rewrites the tags, which may be malformed
        ImageOps.exif_transpose(upright, in_place=True)
    if upright.mode.startswith("I"):  # converting would clip 16-bit grey, and turn it white
        upright = upright.point(lambda value: value / 256)
    return upright.convert("RGBA")


def thumbnail_response(screen: Screen) -> FileResponse:
    image = screen.image_hash, screen.image_format
    path = settings.HOME / "cache" / "thumbnails" / screen.image_hash[:2] / f"{screen.image_hash}.webp"
    if not path.exists() and image_path(*image).is_file():
        with replacing(path) as draft:
            reduced(upright(*image), *THUMBNAIL_SIZE).save(draft, "webp", method=0)
    return _response(path)


def _response(path: Path) -> FileResponse:
    if not path.is_file():
        raise Http404
    return _served(path.open("rb"), path.suffix[1:])


def _served(content: IO[bytes], image_format: str) -> FileResponse:
    headers = {"Cache-Control": "private, max-age=86400"}
    response = FileResponse(content, content_type=f"image/{image_format}", headers=headers)
    response.block_size = 256 * 1024
    return response
