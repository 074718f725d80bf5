"""The lines of text on a screenshot, read with the models in RapidOCR's wheel."""

import json
import os
import threading
import unicodedata
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache as memoised
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
from PIL import Image

from ml.perception.elements import Element, PixelBox, in_reading_order, share_of
from ml.training.images import read_image
from screengloss.drafts import replacing

CACHE_FOLDER = "ocr-1"  # renamed whenever a change here changes what is read
# Lines are found on a reduced copy and read from the original. A desktop's text is smaller than a phone's.
PORTRAIT_WIDTH, LANDSCAPE_HEIGHT, MOST_DETECTION_PIXELS = 448, 896, 2_500_000
STRIDE, MOST_STRIDES = 32, 512  # the detector's sides are multiples of the stride
LINE_HEIGHT, LONGEST_LINE = 48, 3200
SQUEEZE = 0.75  # of a line's width: rendered text reads as well, in less time
MARGIN = 2
LEAST_CONFIDENCE = 0.5
MOST_LINES = 500
SCRIPTS = ("LATIN", "GREEK", "CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH", "FULLWIDTH")  # that the model knows

MOST_THREADS = 8

_finding = threading.Lock()  # the detector keeps state during a call


class Letter(NamedTuple):
    place: int  # in its line's text
    x: float  # roughly its centre, in pixels of the image
    confidence: float


@dataclass(frozen=True)
class Reading:
    text: str
    box: PixelBox
    letters: tuple[Letter, ...]  # all but the spaces


def cached_text(image_hash: str, open_image: Callable[[], IO[bytes]], cache: Path) -> tuple[Element, ...]:
    """`open_image` is called only if nothing is cached under `image_hash`."""
    path = cache / CACHE_FOLDER / image_hash[:2] / f"{image_hash}.json"
    try:
        return tuple(Element("text", text, tuple(box)) for text, box in json.loads(path.read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        with open_image() as file:
            lines = read_lines(read_image(file.read(), image_hash[:12]))
    with replacing(path, durable=False) as draft:
        draft.write_text(json.dumps([(line.text, line.box) for line in lines]))
    return lines


def is_legible(text: str) -> bool:
    """Whether most of its letters are in a script that OCR reads. Others come out garbled, or not at all."""
    known = [unicodedata.name(letter, "").startswith(SCRIPTS) for letter in text[:100] if letter.isalpha()]
    return 2 * sum(known) >= len(known)


def read_lines(image: Image.Image) -> tuple[Element, ...]:
    """An RGB image's lines in reading order, each with the type `text`."""
    scale = PORTRAIT_WIDTH / image.width if image.width < image.height else LANDSCAPE_HEIGHT / image.height
    lines = read_boxes(image, find_lines(image, scale))
    return in_reading_order(Element("text", line.text, share_of(line.box, *image.size)) for line in lines)


def largest_scale(width: int, height: int) -> float:
    return min(1.0, (MOST_DETECTION_PIXELS / (width * height)) ** 0.5)


def find_lines(image: Image.Image, scale: float) -> list[PixelBox]:
    """Where text is, as seen on a copy at this scale, or at the largest that is allowed."""
    width, height = image.size
    scale = min(scale, largest_scale(width, height))
    size = [min(max(1, round(side * scale / STRIDE)), MOST_STRIDES) * STRIDE for side in image.size]
    small = image.resize((size[0], size[1]), Image.Resampling.BILINEAR, reducing_gap=2)
    with _finding:
        found = _engine(finds=True)(small).boxes
    lines = []
    for corners in [] if found is None else found[:MOST_LINES]:
        corners = corners * (width / size[0], height / size[1])
        (left, top), (right, bottom) = np.floor(corners.min(0)), np.ceil(corners.max(0))
        box = max(0, int(left) - MARGIN), int(top), min(width, int(right) + MARGIN), min(height, int(bottom))
        if box[0] < box[2] and box[1] < box[3]:
            lines.append(box)
    return lines


def read_boxes(image: Image.Image, boxes: Iterable[PixelBox]) -> list[Reading]:
    """Those that hold a legible line."""
    image.load()
    # A line is too small to share among cores, so each core takes lines of its own.
    with ThreadPoolExecutor(_threads()) as pool:
        return list(filter(None, pool.map(partial(_recognise, _engine(finds=False), image), boxes)))


def _recognise(engine: Any, image: Image.Image, box: PixelBox) -> Reading | None:
    width = round(SQUEEZE * LINE_HEIGHT * (box[2] - box[0]) / (box[3] - box[1]))
    line = image.resize((min(max(width, 16), LONGEST_LINE), LINE_HEIGHT), Image.Resampling.BICUBIC, box)
    read = engine(line)
    if not (read.txts and read.scores[0] >= LEAST_CONFIDENCE and (text := read.txts[0].strip())):
        return None
    words = read.word_results[0]
    step = (box[2] - box[0]) / words.line_txt_len
    letters = zip(
        (place for place, letter in enumerate(text) if not letter.isspace()),
        (box[0] + (column + 0.5) * step for word in words.word_cols for column in word),
        (confidence for word in words.char_confs for confidence in word),
        strict=True,
    )
    return Reading(text, box, tuple(map(Letter._make, letters)))


def _threads() -> int:
    given = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(int(given) if given.isdecimal() else os.cpu_count() or 1, MOST_THREADS))


@memoised
def _engine(*, finds: bool) -> Any:
    """One that finds lines, or one that reads a line."""
    from rapidocr import RapidOCR  # a second to import, and not needed while the cache answers

    engine: Any = RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.use_det": finds,
            "Global.use_rec": not finds,
            "Global.return_word_box": not finds,
            "Global.use_cls": False,  # screenshots are upright
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_type": "min",
            "Det.limit_side_len": STRIDE,
            "Rec.rec_img_shape": [3, LINE_HEIGHT, LINE_HEIGHT],  # by default, short lines are padded to 320
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
            "EngineConfig.onnxruntime.intra_op_num_threads": _threads() if finds else 1,
        }
    )
    if finds:
        engine(Image.new("RGB", (STRIDE, STRIDE)))  # loads its model
        _stop_spinning(engine.text_det.session)
    return engine


def _stop_spinning(runner: Any) -> None:
    """An idle thread would keep a core from the next step, and RapidOCR has no setting for that."""
    from onnxruntime import InferenceSession

    options = runner.session.get_session_options()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    runner.session = InferenceSession(runner.session._model_path, options, runner.session.get_providers())
