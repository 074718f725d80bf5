"""Rebuilds the word-label table, by running the recogniser over Tabler's and Lucide's tagged icons.

python -m ml.targeting.voting.building FOLDER

FOLDER is the one that the recogniser's weights are built from. Run this again whenever they change.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from ml.corpus.words import is_content
from ml.targeting.icons.building.sets import draw, read_json, read_set
from ml.targeting.icons.classes import CLASSES, NEGATIVE, OTHER
from ml.targeting.icons.recogniser import recognise
from ml.targeting.voting.table import FILE, Table

CREDIT = """# Built by ml.targeting.voting.building from the tags of Tabler Icons (MIT, Paweł Kuna) and
# Lucide (ISC, Lucide Contributors). Each line is a word, and the classes of the icons that it tags.
"""
# Most of these icons are of no class, and the recogniser's best guess for them is noise.
LEAST_PROBABILITY = 0.5
# The sets have one plain "search", and dozens like "file-search" that look like something else.
OWN_NAME = 5
MARGIN = 8


def tagged_drawings(folder: Path) -> Iterator[tuple[list[str], np.ndarray]]:
    """An icon's name comes first among its tags."""
    tabler = read_json(folder, "@tabler/icons/icons.json")
    tags_by_set = {
        "tabler": {name: icon["tags"] for name, icon in tabler.items()},
        "lucide": read_json(folder, "lucide-static/tags.json"),
    }
    for name, tags in tags_by_set.items():
        icons = [icon for icon in read_set(folder, name) if icon.name in tags]
        for icon, pixels in zip(icons, draw(icons), strict=True):
            yield [icon.name, *map(str, tags[icon.name])], pixels


def build_table(drawings: Iterable[tuple[Sequence[str], np.ndarray]]) -> Table:
    pairs: dict[str, Counter[str]] = defaultdict(Counter)
    for tags, pixels in drawings:
        image = ImageOps.expand(Image.fromarray(pixels[..., 3]), MARGIN)
        chances = recognise(image, [(MARGIN, MARGIN, image.width - MARGIN, image.height - MARGIN)])[0]
        label = CLASSES[chances.argmax()]
        if label not in (NEGATIVE, OTHER) and chances.max() >= LEAST_PROBABILITY:
            for word in filter(is_content, set(re.findall("[a-z]+", " ".join(tags).lower()))):
                pairs[word][label] += OWN_NAME if word == tags[0] else 1
    return Table(pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, default=FILE)
    options = parser.parse_args()
    drawings = list(tagged_drawings(options.folder))
    table = build_table(drawings)
    options.out.write_text(CREDIT + table.written(), encoding="utf-8")
    tags = sum(len(tags) - 1 for tags, _ in drawings)
    print(f"{len(drawings):,} icons with {tags:,} tags gave {table.sizes.sum():,} word-label pairs")


if __name__ == "__main__":
    main()
