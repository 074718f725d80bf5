"""Builds the weights that `locator` ships, from its lessons alone.

python -m ml.targeting.locator.teaching FOLDER [--out FILE]

FOLDER keeps the checkpoint, so that a second call resumes, or only fits the weights of the evidence again.
"""

import argparse
import sys
from pathlib import Path

from ml.targeting.locator.shipped import WEIGHTS
from ml.targeting.locator.teaching.building import Recipe, build
from ml.targeting.locator.teaching.lessons import FOLDER
from ml.training.settings import parse_config

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("folder", type=Path)
parser.add_argument("--out", type=Path, default=WEIGHTS)
parser.add_argument("--lessons", type=Path, default=FOLDER)
parser.add_argument(
    "--set", action="append", default=[], metavar="NAME=VALUE", help="a setting of the recipe"
)
options = parser.parse_args()
recipe = parse_config(Recipe, dict(setting.split("=", 1) for setting in options.set))
shipped = build(
    recipe,
    options.lessons,
    options.folder,
    lambda progress: print(f"{progress.fraction:4.0%} {progress.message}", file=sys.stderr),
)
shipped.save(options.out)
