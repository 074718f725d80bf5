"""Screenshots to describe, each with the hierarchy that lies beside it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from PIL import Image

from annotations.formats import hierarchies, images
from annotations.formats.files import File, Unrelated, gather
from annotations.formats.keys import IMAGE_SUFFIXES
from annotations.formats.records import FormatError
from ml.captioning.examples import Example
from ml.perception.controls import Outline
from ml.perception.elements import Element, placed
from ml.perception.ocr import cached_text
from ml.perception.outline import outline_of
from ml.training.images import read_image
from screengloss.errors import Refused

DRAWN = "Screengloss guide"  # the software that a guide's PNG files name in their first bytes


@dataclass(frozen=True)
class Shot:
    name: str
    size: tuple[int, int]
    example: Example  # with an image

    def image(self) -> Image.Image:
        assert self.example.open_image
        with self.example.open_image() as file:
            return read_image(file.read(), self.name)

    def lines(self, cache: Path) -> tuple[Element, ...]:
        """The text that OCR finds."""
        assert self.example.image_hash and self.example.open_image
        return cached_text(self.example.image_hash, self.example.open_image, cache)

    def outline(self, cache: Path) -> Outline:
        lines = self.lines(cache)
        return outline_of(self.image(), lines, self.example.elements)


@contextmanager
def read_shots(paths: Sequence[Path], *, most: int, confined: bool = False) -> Iterator[list[Shot]]:
    """The images among files, folders and zips, which can be opened until the block ends."""
    with ExitStack() as stack:
        try:
            pictures = [
                file
                for path in paths
                for file in sorted(gather([path], stack, confined), key=_as_people_count)
                if _is_picture(file)
            ]
            if not pictures:
                raise Refused("There is no screenshot here. Give PNG, JPEG or WebP images.")
            if len(pictures) > most:
                raise Refused(f"Give up to {most:,} screenshots at a time, not {len(pictures):,}.")
            shots = list(map(_shot, pictures))
        except FormatError as error:
            raise Refused(str(error)) from None
        yield shots


def is_drawn(image: IO[bytes]) -> bool:
    """Whether it is one of a guide's pictures."""
    return DRAWN.encode() in image.read(200)


def _is_picture(file: File) -> bool:
    """A file that was named must be an image, unless it is a hierarchy."""
    if file.named:
        return file.suffix not in hierarchies.SUFFIXES
    if file.suffix not in (*IMAGE_SUFFIXES, ".gif", ".bmp"):
        return False
    with file.blamed(), file.open() as image:
        return not is_drawn(image)


def _as_people_count(file: File) -> list[str]:
    """`step2` comes before `step10`."""
    return [part.zfill(20) if part.isdigit() else part.casefold() for part in re.split(r"(\d+)", file.name)]


def _shot(file: File) -> Shot:
    image = images.inspect(file)
    size = image.width, image.height
    hierarchy = _hierarchy_beside(file, size)
    elements = placed(hierarchy.elements, *hierarchy.space) if hierarchy else None
    app = hierarchy.app if hierarchy else ""
    return Shot(file.name, size, Example(file.name, (), image.sha256, image.open, app=app, elements=elements))


def _hierarchy_beside(picture: File, size: tuple[int, int]) -> hierarchies.Hierarchy | None:
    own = picture.stem
    for stem in dict.fromkeys((own, re.sub("(?i)^screenshot", "hierarchy", own), own + picture.suffix)):
        for suffix in (".xml", ".json", ".xml.gz", ".json.gz", ".XML", ".JSON"):
            if file := picture.beside(stem + suffix):
                try:
                    return hierarchies.read(file, size)
                except Unrelated:
                    continue
    return None
