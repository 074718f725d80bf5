"""Rebuilds the icon recogniser's weights.

python -m ml.targeting.icons.building FOLDER

FOLDER holds a copy of the package.json beside this file, and the node_modules that `npm install` made of it.
"""

import argparse
import sys
from pathlib import Path
from random import Random

from ml.targeting.icons.building.glyphs import read_glyphs
from ml.targeting.icons.building.lessons import make_lessons
from ml.targeting.icons.building.scenes import Scenes
from ml.targeting.icons.building.training import train
from ml.targeting.icons.recogniser import WEIGHTS
from ml.training.progress import Progress


def show(progress: Progress) -> None:
    print(f"\r{progress.fraction:4.0%} {progress.message}", end="", file=sys.stderr, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lessons", type=int, default=400_000, help="each takes 3 kB of memory")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    random = Random(options.seed)
    glyphs = read_glyphs(options.folder, random)
    print(f"Drew {len(glyphs):,} glyphs", file=sys.stderr)
    lessons = make_lessons(glyphs, Scenes(options.folder, random), options.lessons, random)
    train(lessons, options.epochs, options.seed, options.out, show)
    print(f"\nWrote {options.out}", file=sys.stderr)


if __name__ == "__main__":
    main()
