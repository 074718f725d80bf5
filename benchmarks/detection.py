"""Measures how many targets element detection finds, and times it beside RapidOCR with its defaults.

python -m benchmarks.detection [CASES.jsonl ...] [--split S ...] [--timed N] [--json]

The rows need `image` and `box`, and may have a `split`. N of the first file's upright screens are timed at
1080 x 1920, on all the cores that the process may use. Without files, demo screens are timed.
"""

import argparse
import json
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from PIL import Image
from rapidocr import RapidOCR

from ml.metrics.targeting import LEAST_OVERLAP, is_centred
from ml.perception import boxes
from ml.perception.candidates import detect
from ml.training.images import read_image

DEMO = Path(__file__).parents[1] / "annotations/demo/data/screens.jsonl"
PHONE = (1080, 1920)


def rows_by_image(file, splits):
    found = defaultdict(list)
    for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        if not splits or row.get("split") in splits:
            found[file.parent / row["image"]].append(row)
    return found


def opened(path):
    return read_image(path.read_bytes(), path.name)


def recall(screens):
    """`fitting` also asks that the candidate and the target each cover a quarter of the other."""
    by_split = defaultdict(list)
    for path, rows in screens.items():
        found = [each.box for each in detect(opened(path))]
        for row in rows:
            centred = [box for box in found if is_centred(box, row["box"])]
            shares = [min(boxes.inside(box, row["box"]), boxes.inside(row["box"], box)) for box in centred]
            for split in {"all", row.get("split", "all")}:
                by_split[split].append((bool(centred), max(shares, default=0) >= LEAST_OVERLAP, len(found)))
    return {split: summary(*zip(*cases, strict=True)) for split, cases in sorted(by_split.items())}


def summary(centred, fitting, counts):
    shares = {"recall": fmean(centred), "fitting": fmean(fitting)}
    return {"cases": len(centred), **shares, "mean_candidates": fmean(counts), "most_candidates": max(counts)}


def timed(readers, images):
    """The readers take turns, so that other work on the machine slows them alike."""
    times = defaultdict(list)
    for image in [images[0], *images]:
        for name, reader in readers.items():
            time.sleep(0.2)  # until the other's threads have stopped spinning
            wall, cpu = time.perf_counter(), time.process_time()
            reader(image)
            times[name].append((time.perf_counter() - wall, time.process_time() - cpu))
    return {
        name: dict(zip(("seconds", "cpu_seconds"), map(fmean, zip(*own[1:], strict=True)), strict=True))
        for name, own in times.items()
    }


def speed(paths, count):
    upright = [image for image in map(opened, paths) if image.height > image.width]
    images = [
        image.resize(PHONE, Image.Resampling.LANCZOS) for image in upright[:: len(upright) // count or 1]
    ]
    stock = RapidOCR(params={"Global.log_level": "error"})
    times = timed({"screengloss": detect, "rapidocr": stock}, images[:count])
    ratio = times["rapidocr"]["seconds"] / times["screengloss"]["seconds"]
    return {"screens": len(images[:count]), **times, "ratio": ratio}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", type=Path)
    parser.add_argument("--split", nargs="*", default=[])
    parser.add_argument("--timed", type=int, default=10)
    parser.add_argument("--no-recall", action="store_true")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    result = {}
    if options.timed:
        result["speed"] = speed(rows_by_image([*options.cases, DEMO][0], options.split), options.timed)
    if not options.no_recall:
        result["recall"] = {file.stem: recall(rows_by_image(file, options.split)) for file in options.cases}
    print(json.dumps(result, indent=None if options.json else 1))


if __name__ == "__main__":
    main()
