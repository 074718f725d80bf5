"""A screen with its button labels filled in, each with its background colour."""

import hashlib
import io
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from annotations.formats.records import Box, ImageRecord
from annotations.models import Mosaic, Screen
from annotations.screens import files
from annotations.screens.elements import clip

if TYPE_CHECKING:
    from PIL.Image import Image

FORMAT = "png"  # lossless, so that the rest of the screen stays as it was


def masked_image(mosaic: Mosaic) -> ImageRecord:
    """Drawn and stored when it is first needed, so that publishing waits for none."""
    screen = mosaic.screen
    if not mosaic.image_hash:
        out = io.BytesIO()
        filled(files.upright(screen.image_hash, screen.image_format), mosaic.boxes).save(
            out, FORMAT, compress_level=3
        )
        content = out.getvalue()
        name = hashlib.sha256(content).hexdigest()
        files.store(ImageRecord(name, FORMAT, screen.width, screen.height, partial(io.BytesIO, content)))
        Mosaic.unfiltered.filter(pk=mosaic.pk, image_hash="").update(image_hash=name)
        mosaic.refresh_from_db(fields=["image_hash"], from_queryset=Mosaic.unfiltered.all())
    opener = partial(files.open_image, mosaic.image_hash, FORMAT)
    return ImageRecord(mosaic.image_hash, FORMAT, screen.width, screen.height, opener)


def as_shown(screen: Screen, mosaic_id: int | None) -> Screen:
    """The screen, or an unsaved stand-in whose image is that of one of its mosaics."""
    mosaic = screen.mosaics.filter(pk=mosaic_id).first() if mosaic_id and screen.image_hash else None
    if mosaic is None:
        return screen
    image = masked_image(mosaic)
    return Screen(image_hash=image.sha256, image_format=image.format, width=image.width, height=image.height)


def needed_names() -> set[str]:
    drawn = Mosaic.unfiltered.exclude(image_hash="").values_list("image_hash", flat=True)
    return {files.image_name(image, FORMAT) for image in drawn}


def filled(original: "Image", boxes: Sequence[Box]) -> "Image":
    from PIL import Image, ImageStat  # most commands never need it

    # A new image, because a copy would carry the original's metadata, which may hold a preview of it.
    masked = Image.new(original.mode, original.size)
    masked.paste(original)
    # Imported masks may have come before the image did.
    for left, top, right, bottom in filter(None, (clip(list(box), *original.size) for box in boxes)):
        label = original.crop((left, top, right, bottom))
        # Even a tight box has more background than ink along its edge.
        edge = Image.new("L", label.size, 255)
        edge.paste(0, (1, 1, label.width - 1, label.height - 1))
        masked.paste(tuple(ImageStat.Stat(label, edge).median), (left, top, right, bottom))
    return masked
