"""Image files as a viewer shows them."""

import io

import numpy as np
from PIL import Image, ImageOps

from ml.training.progress import TrainingError

FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP"]
MAX_PIXELS = 80_000_000


def read_square(data: bytes, side: int, name: str) -> np.ndarray:
    """Bytes to (side, side, 3) uint8. Screens are squeezed, as a crop would lose their top and bottom."""
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValueError(f"it has more than {MAX_PIXELS:,} pixels")
            image.draft(None, (side, side))  # a JPEG decodes several times faster at a fraction of its size
            ImageOps.exif_transpose(image, in_place=True)
            return np.array(_on_white(image).resize((side, side), Image.Resampling.BILINEAR))
    except Image.UnidentifiedImageError as error:
        raise TrainingError(f"The image of {name} is not a PNG, JPEG, WebP, GIF or BMP file.") from error
    except (Image.DecompressionBombError, OSError, SyntaxError, ValueError) as error:
        raise TrainingError(f"The image of {name} cannot be read: {error}.") from error


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return _from_16_bit_grey(image)
    if image.has_transparency_data:
        # Dropping the alpha channel would reveal whatever colour the hidden pixels hold, often black.
        page = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(page, image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _from_16_bit_grey(image: Image.Image) -> Image.Image:
    # Pillow's own conversion clips at 255, which turns nearly every pixel white.
    values = np.asarray(image)
    grey = (values >> 8).astype(np.uint8)
    if "transparency" in image.info:
        grey[values == image.info["transparency"]] = 255
    return Image.fromarray(grey).convert("RGB")
