"""Icons drawn with Pillow, which the recogniser's lessons never use."""

from PIL import Image, ImageDraw

STROKES = {
    "menu": [(10, y, 90, y) for y in (24, 50, 76)],
    "add": [(10, 50, 90, 50), (50, 10, 50, 90)],
    "close": [(14, 14, 86, 86), (14, 86, 86, 14)],
    "arrow_left": [(48, 12, 10, 50, 48, 88), (10, 50, 92, 50)],
    "arrow_right": [(52, 12, 90, 50, 52, 88), (8, 50, 90, 50)],
    "search": [(62, 62, 90, 90)],
    "mail": [(8, 20, 92, 20, 92, 80, 8, 80, 8, 20, 50, 54, 92, 20)],
}


def pictogram(name, size=32, ink="black", page="white"):
    image = Image.new("RGB", (100, 100), page)
    pen = ImageDraw.Draw(image)
    for points in STROKES[name]:
        pen.line(points, ink, 8, joint="curve")
    if name == "search":
        pen.ellipse((10, 10, 70, 70), outline=ink, width=8)
    return image.resize((size, size), Image.Resampling.LANCZOS)


def in_a_row(names, size=32, ink="black", page="white"):
    """A strip of icons, and their boxes."""
    strip = Image.new("RGB", (size * (2 * len(names) + 1), 3 * size), page)
    boxes = [(size * (2 * n + 1), size, size * (2 * n + 2), 2 * size) for n in range(len(names))]
    for name, box in zip(names, boxes, strict=True):
        strip.paste(pictogram(name, size, ink, page), box[:2])
    return strip, boxes
