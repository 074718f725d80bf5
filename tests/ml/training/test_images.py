import io

import numpy as np
import pytest
from PIL import ExifTags, Image

from ml.training import images
from ml.training.images import read_square
from ml.training.progress import TrainingError


def saved(image, format="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, format, **options)
    return stream.getvalue()


def flat(mode, colour):
    return Image.new(mode, (8, 16), colour)


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        pytest.param(saved(flat("RGBA", (0, 0, 0, 0))), (255, 255, 255), id="transparent"),
        pytest.param(saved(flat("RGBA", (255, 0, 0, 128))), (255, 127, 127), id="translucent"),
        pytest.param(saved(flat("LA", (0, 0))), (255, 255, 255), id="transparent grey"),
        pytest.param(saved(flat("P", 0), transparency=0), (255, 255, 255), id="transparent palette"),
        pytest.param(saved(flat("RGB", "black"), transparency=(0, 0, 0)), (255, 255, 255), id="colour key"),
        pytest.param(saved(flat("L", 90)), (90, 90, 90), id="grey"),
        pytest.param(saved(flat("1", 1)), (255, 255, 255), id="1-bit"),
        pytest.param(saved(flat("I;16", 90 * 257)), (90, 90, 90), id="16-bit"),
        pytest.param(saved(flat("I;16", 500), transparency=500), (255, 255, 255), id="transparent 16-bit"),
        pytest.param(saved(flat("CMYK", (0, 255, 255, 0)), "JPEG"), (255, 0, 0), id="CMYK"),
        pytest.param(saved(flat("RGB", "blue"), "WEBP", lossless=True), (0, 0, 255), id="WebP"),
        pytest.param(saved(flat("RGB", "blue"), "GIF"), (0, 0, 255), id="GIF"),
    ],
)
def test_an_image_reads_as_a_viewer_shows_it(data, shown):
    pixels = read_square(data, 4, "home")

    assert (pixels.shape, pixels.dtype) == ((4, 4, 3), np.uint8)
    assert (pixels == shown).all()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_rotated_image_is_turned_upright(format):
    upright = Image.new("RGB", (64, 128), "white")
    upright.paste("black", (0, 0, 64, 64))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6

    pixels = read_square(saved(upright.rotate(90, expand=True), format, exif=exif), 8, "home")

    assert pixels[:3].max() < 10
    assert pixels[5:].min() > 245


@pytest.mark.parametrize("data", [b"", b"<html>", saved(Image.effect_noise((64, 64), 50))[:200]])
def test_a_broken_file_names_its_screen(data):
    with pytest.raises(TrainingError, match="The image of home"):
        read_square(data, 4, "home")


def test_a_huge_image_is_refused(monkeypatch):
    monkeypatch.setattr(images, "MAX_PIXELS", 100)

    with pytest.raises(TrainingError, match="more than 100 pixels"):
        read_square(saved(flat("L", 0)), 4, "home")
