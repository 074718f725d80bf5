"""How often the shipped icon recogniser names icons cut from real screenshots, and how fast.

python -m benchmarks.icons ICONS_ZIP [--json]

The zip holds a folder for each class. Only its files named crop_* are used: the others are drawn from icon
sets, as the recogniser's own lessons are.
"""

import argparse
import io
import json
import statistics
import time
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image

from ml.targeting.icons.classes import CLASSES, NEGATIVE, OTHER
from ml.targeting.icons.recogniser import recognise

# Where a folder's name covers several of the recogniser's classes.
SAME = {
    "_negative": (NEGATIVE, OTHER),
    "chevron_down": ("chevron_down", "caret_down"),
    "more": ("more_vertical", "more_horizontal"),
    "toggle": ("switch_on", "switch_off"),
    "user": ("user", "avatar"),
    "check": ("check", "checkbox_on"),
    "edit": ("edit", "compose"),
    "share": ("share", "share_box"),
    "download": ("download", "cloud_download"),
}
TIMED_ICONS = 30


def read_crops(path: Path) -> list[tuple[str, Image.Image]]:
    with zipfile.ZipFile(path) as archive:
        files = [file for file in map(Path, archive.namelist()) if file.name.startswith("crop_")]
        return [
            (f.parent.name, Image.open(io.BytesIO(archive.read(f.as_posix()))).convert("RGB")) for f in files
        ]


def rank_of_truth(label: str, crop: Image.Image) -> int:
    order = np.argsort(-recognise(crop, [(0, 0, *crop.size)])[0])
    return next(rank for rank, index in enumerate(order) if CLASSES[index] in SAME.get(label, (label,)))


def milliseconds_for_a_screen(crops: list[tuple[str, Image.Image]]) -> float:
    screen = Image.new("RGB", (1080, 1920), "white")
    boxes = []
    for number, (_, crop) in enumerate(crops[-TIMED_ICONS:]):
        left, top = 200 * (number % 5), 200 * (number // 5)
        screen.paste(crop, (left, top))
        boxes.append((left, top, left + crop.width, top + crop.height))
    times = []
    for _ in range(21):
        start = time.process_time()
        recognise(screen, boxes)
        times.append(time.process_time() - start)
    return round(1000 * statistics.median(times), 1)


def measure(path: Path) -> dict[str, float]:
    crops = read_crops(path)
    ranks = np.array([rank_of_truth(label, crop) for label, crop in crops])
    is_icon = np.array([label != "_negative" for label, _ in crops])
    return {
        "icons": int(is_icon.sum()),
        "top_1": round(float((ranks[is_icon] == 0).mean()), 3),
        "top_3": round(float((ranks[is_icon] < 3).mean()), 3),
        "negatives": int((~is_icon).sum()),
        "negatives_refused": round(float((ranks[~is_icon] == 0).mean()), 3),
        f"cpu_milliseconds_for_{TIMED_ICONS}_icons": milliseconds_for_a_screen(crops),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    figures = measure(options.icons)
    print(json.dumps(figures) if options.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
