"""Image files as a viewer shows them."""

import io
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from PIL import Image, ImageOps, ImageStat

from ml.perception.elements import Box
from ml.training.progress import TrainingError
from ml.training.views import View, squeezed

FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP"]
MAX_PIXELS = 80_000_000
VISIBLE = 32  # of 255
DARK_PAGE = "#303030"


def read_image(data: bytes, name: str, at_least: int | None = None) -> Image.Image:
    """Bytes to upright RGB. With `at_least`, a JPEG may shrink while both sides stay that long."""
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValueError(f"it has more than {MAX_PIXELS:,} pixels")
            if at_least:
                image.draft(None, (at_least, at_least))  # decodes several times faster
            image.load()
            # Pillow turns the pixels first, and then may fail in many ways to rewrite a malformed EXIF block.
            with suppress(Exception):
                ImageOps.exif_transpose(image, in_place=True)
            return _opaque(image)
    except Image.UnidentifiedImageError as error:
        raise TrainingError(f"The image of {name} is not a PNG, JPEG, WebP, GIF or BMP file.") from error
    except (Image.DecompressionBombError, OSError, SyntaxError, ValueError) as error:
        raise TrainingError(f"The image of {name} cannot be read: {error}.") from error


def read_square(data: bytes, side: int, name: str) -> np.ndarray:
    """Bytes to (side, side, 3) uint8. Screens are squeezed, as a crop would lose their top and bottom."""
    return read_squares(data, side, name, [None])[0]


def read_squares(
    data: bytes, side: int, name: str, boxes: Sequence[Box | None], view: View = squeezed
) -> list[np.ndarray]:
    """A square for each box of one image, which is decoded once. None stands for the whole."""
    image = read_image(data, name, None if any(boxes) else side)
    return [view(cropped(image, box), side).pixels for box in boxes]


def cropped(image: Image.Image, box: Box | None) -> Image.Image:
    """The part of the box that lies in the image, and at least one pixel."""
    if box is None:
        return image
    edges = []
    for start, end, length in ((box[0], box[2], image.width), (box[1], box[3], image.height)):
        first = min(max(round(start * length), 0), length - 1)
        edges.append((first, min(max(round(end * length), first + 1), length)))
    (left, right), (top, bottom) = edges
    return image.crop((left, top, right, bottom))


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return _from_16_bit_grey(image)
    # Phones save screenshots with an alpha channel that hides nothing.
    if image.has_transparency_data and not (image.mode == "RGBA" and _is_solid(image)):
        # Dropping the alpha channel would reveal whatever colour the hidden pixels hold, often black.
        light = _on_page(image, "white")
        # A white icon for a dark theme would vanish.
        return light if _contrast(light) >= VISIBLE else max(light, _on_page(image, DARK_PAGE), key=_contrast)
    return image if image.mode == "RGB" else image.convert("RGB")


def _is_solid(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema() == (255, 255)


def _on_page(image: Image.Image, colour: str) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, colour), image.convert("RGBA")).convert("RGB")


def _contrast(image: Image.Image) -> int:
    return max(high - low for low, high in ImageStat.Stat(image).extrema)


def _from_16_bit_grey(image: Image.Image) -> Image.Image:
    # Pillow's own conversion clips at 255, which turns nearly every pixel white.
    values = np.asarray(image)
    grey = (values >> 8).astype(np.uint8)
    if "transparency" in image.info:
        grey[values == image.info["transparency"]] = 255
    return Image.fromarray(grey).convert("RGB")
