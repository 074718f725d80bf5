"""Puts a glyph on a scrap of screen: small, coloured, on a button perhaps, blurred and compressed."""

import math
import string
from collections.abc import Sequence
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from sklearn.datasets import load_sample_images

from ml.targeting.icons.building.glyphs import Glyph
from ml.targeting.icons.building.sets import tight
from ml.targeting.icons.views import view

SIZES = (12, 56, 24)  # the least, greatest and most usual length of a glyph, in pixels
LEAST_CONTRAST = 50
# A frame around one of these makes it another class: a tick in a square is a checkbox.
NEVER_FRAMED = """user avatar check checkbox_on checkbox_off radio_on radio_off switch_on switch_off stop edit
    compose youtube minus clock"""
FACE_EITHER_WAY = """search zoom_in zoom_out chat call tag refresh edit attach pushpin key link wrench moon
    car truck cart copy people user_add file folder thumbs_up thumbs_down brush eraser flag megaphone send
    airplane walk bicycle eye_off bell_off microphone_off block unlock sliders sort swap_horizontal
    swap_vertical magic_wand fullscreen fullscreen_exit wallet contacts image palette chart_bar video other"""
LIE_ANY_WAY = (
    "attach key link sliders refresh pushpin cut wrench airplane ticket dumbbell tag battery settings"
)

RED = (240, 60, 50)

Colour = tuple[int, int, int]
Box = tuple[int, int, int, int]


class Scenes:
    def __init__(self, folder: Path, random: Random) -> None:
        self._random = random
        fonts = folder / "node_modules" / "@fontsource"
        latin = [fonts / "roboto" / "files" / f"roboto-latin-{weight}00-normal.woff" for weight in "3457"]
        chinese = fonts / "noto-sans-sc" / "files" / "noto-sans-sc-chinese-simplified-400-normal.woff"
        letters = string.ascii_letters * 2 + string.digits * 3 + ".,:%/"
        hanzi = [chr(code) for code in range(0x4E00, 0x9FA0) if chr(code).encode("gb2312", "ignore")]
        self._words = [
            *(word for file in latin for word in self._write(file, letters, 300, longest=6)),
            *self._write(chinese, hanzi, 200, longest=2),
        ]
        self._initials = self._write(latin[1], string.ascii_uppercase, 100, longest=1)
        self._photos = load_sample_images().images

    def of_glyph(self, glyph: Glyph) -> np.ndarray:
        random, pixels, label = self._random, glyph.pixels, glyph.label
        if label in FACE_EITHER_WAY.split() and random.random() < 0.25:
            pixels = cv2.flip(pixels, 1)
        if label in LIE_ANY_WAY.split() and random.random() < 0.25:
            pixels = _turned(pixels, 45 * random.randrange(8))
        plate = random.random() < 0.25 and label != "avatar"
        return self._shown(pixels, plate, whole=label not in NEVER_FRAMED.split() and random.random() < 0.5)

    def initial(self) -> np.ndarray:
        """A letter on a disc, as address books show for a person without a picture."""
        return self._shown(self._random.choice(self._initials), plate=True, whole=True, round_share=1)

    def negative(self, glyphs: Sequence[Glyph]) -> np.ndarray:
        random = self._random
        if (kind := random.random()) < 0.4:
            return self._shown(random.choice(self._words), plate=random.random() < 0.1, whole=True)
        size = random.randint(16, 72)
        scene = self._photo(size)
        if kind < 0.65:  # a piece of an illustration
            for _ in range(random.randint(2, 6)):
                pixels = random.choice(glyphs).pixels
                side = random.randint(size // 2, 2 * size)
                at = (
                    random.randint(-side // 2, size - side // 2),
                    random.randint(-side // 2, size - side // 2),
                )
                _paint(scene, cv2.resize(pixels, (side, side)), *at, self._colour())
        if random.random() < 0.4:  # a thumbnail on a page
            mask = np.zeros((size + 12, size + 12), np.uint8)
            _plate(mask, size // 2 + 6, size // 2, random.random() < 0.5, (255, 255, 255), cv2.FILLED)
            page = np.full((*mask.shape, 3), self._colour(), np.uint8)
            cv2.copyTo(cv2.resize(scene, mask.shape), mask, page)
            return view(self._degraded(page), (6, 6, size + 6, size + 6))
        width, height = (round(size * min(1, random.uniform(0.4, 1.6))) for _ in "xy")
        return view(self._degraded(scene), (2, 2, width - 2, height - 2))

    def _shown(self, pixels: np.ndarray, plate: bool, whole: bool, round_share: float = 0.65) -> np.ndarray:
        """`whole` says whether the box takes in the plate, if there is one."""
        random = self._random
        smallest, largest, usual = map(math.log, SIZES)
        size = round(math.exp(random.triangular(smallest, largest, usual)))
        radius = round(size * random.triangular(0.68, 1.45, 0.8))
        centre = (radius if plate else size * 3 // 4) + 5
        page = self._colour()
        scene: np.ndarray = np.full((2 * centre, 2 * centre, 3), page, np.uint8)
        if random.random() < 0.12:
            strength = random.uniform(0.05, 0.5)
            scene = cv2.addWeighted(scene, 1 - strength, self._photo(2 * centre), strength, 0)
        ink = self._colour(unlike=page)
        if plate and random.random() < 0.3:
            _plate(scene, centre, radius, random.random() < round_share, ink, 1 + size // 24)
        elif plate:
            _plate(scene, centre, radius, random.random() < round_share, ink, cv2.FILLED)
            ink = page if random.random() < 0.6 else self._colour(unlike=ink)
        small = self._sized(pixels, size)
        height, width = small.shape[:2]
        left, top = centre - width // 2, centre - height // 2
        self._paint_in_style(scene, small, left, top, ink)
        box = self._cluttered(scene, (left, top, left + width, top + height), ink)
        if plate and whole:
            box = (centre - radius, centre - radius, centre + radius, centre + radius)
        slack = 0.5 + size * (0.25 if random.random() < 0.2 else 0.03)
        edges = zip(box, (-1, -1, 1, 1), strict=True)
        return view(self._degraded(scene), [edge + way * random.uniform(-1, slack) for edge, way in edges])

    def _paint_in_style(self, scene: np.ndarray, glyph: np.ndarray, left: int, top: int, ink: Colour) -> None:
        """Icon sets are flat and of one colour. Apps also shade their icons, fill them and tint parts."""
        random, (height, width) = self._random, glyph.shape[:2]
        if (style := random.random()) < 0.04:  # a shadow
            _paint(scene, glyph, left + 1, top + 1, (60, 60, 60))
        elif style < 0.11:  # an outline with a filling
            filled = np.zeros_like(glyph)
            solid = (glyph[..., 3] > 100).view(np.uint8)
            outlines = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
            cv2.drawContours(filled, outlines, -1, (0, 0, 0, random.randint(60, 255)), cv2.FILLED)
            _paint(scene, filled, left, top, self._colour(unlike=ink))
        elif style < 0.19:  # a gradient
            above, below = random.sample((1, random.uniform(0.35, 0.8)), 2)
            fading = np.linspace(above, below, height)
            glyph = np.dstack([glyph[..., :3], (glyph[..., 3] * fading[:, None]).astype(np.uint8)])
        _paint(scene, glyph, left, top, ink)
        if style > 0.94:  # a second colour
            part = glyph[: random.randint(1, height), : random.choice((width, 1 + width // 2))]
            _paint(scene, part, left, top, _between(ink, self._colour()))

    def _cluttered(self, scene: np.ndarray, box: Box, ink: Colour) -> Box:
        """Sometimes adds what a detector's box catches besides the icon."""
        random, (left, top, right, bottom) = self._random, box
        size = max(right - left, bottom - top)
        if (extra := random.random()) < 0.05:  # a badge
            radius = max(2, round(size * random.uniform(0.15, 0.3)))
            x, y = (
                random.choice((right - 2, right - 2, left + 2)),
                random.choice((top + 1, top + 1, bottom - 2)),
            )
            cv2.circle(scene, (x, y), radius, random.choice((self._colour(), RED)), cv2.FILLED, cv2.LINE_AA)
            if random.random() < 0.6:
                mark = self._sized(random.choice(self._initials), radius)
                _paint(scene, mark, x - radius // 2, y - radius // 2, (255, 255, 255))
            return (
                min(left, x - radius),
                min(top, y - radius),
                max(right, x + radius),
                max(bottom, y + radius),
            )
        gap = random.randint(1, 1 + size // 5)
        if extra < 0.09:  # the edge of a label
            word = self._sized(random.choice(self._words), size)
            _paint(scene, word, *random.choice(((left, bottom + gap), (right + gap, top))), ink)
        elif extra < 0.14:  # the edge of a bar
            beyond = (
                scene[: top - gap],
                scene[bottom + gap :],
                scene[:, : left - gap],
                scene[:, right + gap :],
            )
            random.choice(beyond)[:] = self._colour()
            return left - gap, top - gap, right + gap, bottom + gap
        return box

    def _sized(self, pixels: np.ndarray, size: int) -> np.ndarray:
        random = self._random
        if random.random() < 0.3 and not pixels[..., :3].any():  # a heavier or a lighter pen
            padded = cv2.copyMakeBorder(pixels, 2, 2, 2, 2, cv2.BORDER_CONSTANT, value=(0, 0, 0, 0))
            changed = random.choice((cv2.dilate, cv2.erode))(
                padded, np.ones((random.randint(2, 3),) * 2, np.uint8)
            )
            pixels = tight(changed) if changed.sum() > 0.45 * pixels.sum() else pixels
        scale = size / max(pixels.shape[:2])
        height, width = (
            max(1, round(side * scale * random.uniform(0.88, 1.08))) for side in pixels.shape[:2]
        )
        return cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA)

    def _degraded(self, scene: np.ndarray) -> np.ndarray:
        random = self._random
        if random.random() < 0.4:
            scene = cv2.GaussianBlur(scene, (3, 3), random.uniform(0.3, 0.8))
        if random.random() < 0.6:
            jpeg = cv2.imencode(".jpg", scene, [cv2.IMWRITE_JPEG_QUALITY, random.randint(50, 95)])[1]
            scene = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
        return scene

    def _colour(self, unlike: Colour | None = None) -> Colour:
        random = self._random
        while True:
            red, green, blue = random.randbytes(3)
            grey = random.choice((255, 255, 240, 30, red, red))
            colour = (red, green, blue) if random.random() < 0.4 else (grey, grey, grey)
            if unlike is None or abs(sum(colour) - sum(unlike)) >= 3 * LEAST_CONTRAST:
                return colour

    def _photo(self, size: int) -> np.ndarray:
        random = self._random
        photo, step = random.choice(self._photos), random.randint(1, min(5, 400 // size))
        top, left = (random.randint(0, length - size * step) for length in photo.shape[:2])
        piece = photo[top : top + size * step : step, left : left + size * step : step]
        return np.ascontiguousarray(np.rot90(piece[..., random.sample(range(3), 3)], random.randrange(4)))

    def _write(self, file: Path, letters: Sequence[str], count: int, longest: int) -> list[np.ndarray]:
        font, words = ImageFont.truetype(file, 40), []
        for _ in range(count):
            word = "".join(self._random.choices(letters, k=self._random.randint(min(2, longest), longest)))
            page = Image.new("RGBA", (44 * len(word), 64))
            ImageDraw.Draw(page).text((2, 0), word[: self._random.choice((1, 9, 9, 9))], "black", font)
            words.append(tight(np.asarray(page)))
        return words


def _paint(scene: np.ndarray, pixels: np.ndarray, left: int, top: int, colour: Colour) -> None:
    """A glyph without colours of its own gets `colour`."""
    target = scene[max(0, top) : max(0, top + len(pixels)), max(0, left) : max(0, left + pixels.shape[1])]
    pixels = pixels[max(0, -top) :, max(0, -left) :][: len(target), : target.shape[1]]
    paint = pixels[..., :3] if pixels[..., :3].any() else np.array(colour, np.float32)
    target[:] = target + (pixels[..., 3:] * np.float32(1 / 255)) * (paint - target.astype(np.float32))


def _between(one: Colour, other: Colour) -> Colour:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2, (one[2] + other[2]) // 2


def _plate(scene: np.ndarray, centre: int, radius: int, is_round: bool, colour: Colour, stroke: int) -> None:
    if is_round:
        cv2.circle(scene, (centre, centre), radius, colour, stroke, cv2.LINE_AA)
    else:
        cv2.rectangle(scene, (centre - radius,) * 2, (centre + radius,) * 2, colour, stroke)


def _turned(pixels: np.ndarray, degrees: int) -> np.ndarray:
    return tight(np.asarray(Image.fromarray(pixels).rotate(degrees, Image.Resampling.BILINEAR, expand=True)))
