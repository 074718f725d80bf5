"""Reading and drawing the icon sets that npm has installed."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import resvg_py
from PIL import Image

CELL = 64
CELLS_ACROSS = 20
# Styles that screens seldom show, and sizes that repeat another.
SKIPPED = re.compile(
    r"twotone|two-tone|duotone|broken|-rtl|-(10|12|16|20|28|32|48)(-(regular|filled|solid|light))?$"
)


@dataclass(frozen=True)
class Icon:
    set: str
    name: str
    svg: str  # an element that fills the space it is put in


def read_json(folder: Path, file: str) -> Any:
    path = folder / "node_modules" / file
    if not path.is_file():
        raise SystemExit(f"{path} is missing. Copy package.json to {folder} and run `npm install` there.")
    return json.loads(path.read_bytes())


def installed_sets() -> list[str]:
    packages = json.loads(Path(__file__).with_name("package.json").read_bytes())["dependencies"]
    return [package.partition("/")[2] for package in packages if package.startswith("@iconify-json/")]


def read_set(folder: Path, name: str) -> Iterator[Icon]:
    collection = read_json(folder, f"@iconify-json/{name}/icons.json")
    for title, own in collection["icons"].items():
        if not SKIPPED.search(title):
            icon = {"left": 0, "top": 0, "width": 16, "height": 16, **collection, **own}
            space = " ".join(str(icon[edge]) for edge in ("left", "top", "width", "height"))
            yield Icon(name, title, f'<svg viewBox="{space}">{icon["body"]}</svg>')


def draw(icons: Sequence[Icon]) -> Iterator[np.ndarray]:
    """Each icon in RGBA, cut tight. It is black unless it has colours of its own."""
    for start in range(0, len(icons), CELLS_ACROSS**2):
        batch = icons[start : start + CELLS_ACROSS**2]
        corners = [(CELL * (n % CELLS_ACROSS), CELL * (n // CELLS_ACROSS)) for n in range(len(batch))]
        cells = "".join(
            f'<svg x="{x}" y="{y}" width="{CELL}" height="{CELL}"{icon.svg.removeprefix("<svg")}'
            for (x, y), icon in zip(corners, batch, strict=True)
        )
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        page = f'<svg {spaces} width="{CELL * CELLS_ACROSS}" height="{corners[-1][1] + CELL}">{cells}</svg>'
        png = resvg_py.svg_to_bytes(svg_string=page, skip_system_fonts=True)
        sheet = np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))
        for x, y in corners:
            yield tight(sheet[y : y + CELL, x : x + CELL])


def tight(glyph: np.ndarray) -> np.ndarray:
    left, top, width, height = cv2.boundingRect((glyph[..., 3] > 16).view(np.uint8))
    return glyph[top : top + height, left : left + width].copy() if width else glyph.copy()
