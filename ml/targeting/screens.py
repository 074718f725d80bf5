"""Reading a screenshot, which is the slow part of targeting and does not depend on the intent."""

import hashlib
import json
import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import cache as memoised
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
from PIL import Image

from ml.perception.candidates import VERSION, Candidate, detect
from ml.targeting.examples import BEST_FEW, LONGEST_INTENT, Answer, Area, Case
from ml.targeting.icons.classes import CLASSES
from ml.targeting.icons.recogniser import WEIGHTS, recognise
from ml.training.features import read_bytes
from ml.training.images import read_image
from ml.training.progress import Report, Tracker, TrainingError
from screengloss.drafts import replacing

SCREENS_IN_MEMORY = 32
# Rounded before use, so that a screen from the cache gives the same answers as one that was just read.
DECIMALS = 3

P = TypeVar("P")  # a screen as one model has prepared it


@dataclass(frozen=True)
class Screen:
    size: tuple[int, int]
    candidates: tuple[Candidate, ...]
    icons: np.ndarray  # (candidates, CLASSES) probabilities; all zero for a candidate without a graphic


def read_screen(image: Image.Image) -> Screen:
    return with_icons(image, detect(image))


def with_icons(image: Image.Image, candidates: tuple[Candidate, ...]) -> Screen:
    icons = np.zeros((len(candidates), len(CLASSES)), np.float32)
    if drawn := {row: each.icon_box for row, each in enumerate(candidates) if each.icon_box}:
        icons[list(drawn)] = recognise(image, list(drawn.values())).round(DECIMALS)
    return Screen(image.size, candidates, icons)


def screen_of(case: Case, cache: Path | None) -> Screen:
    """The case's screen, by way of the cache folder if there is one."""
    if cache is None:
        return read_screen(read_image(read_bytes(case), case.key))
    path = cache / _cache_folder() / case.image_hash[:2] / f"{case.image_hash}.json"
    try:
        return _parsed(path.read_bytes())
    except (FileNotFoundError, LookupError, TypeError, ValueError):
        screen = screen_of(case, None)
    with replacing(path, durable=False) as draft:
        draft.write_text(_written(screen))
    return screen


class ScreenLocator(ABC, Generic[P]):
    """A model that prepares a screen once, and then answers any number of intents on it."""

    device_name = "cpu"

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._prepared: dict[str, tuple[Screen, P]] = {}  # the most recently used last
        self._in_use = threading.Lock()

    @abstractmethod
    def prepare(self, screen: Screen) -> P:
        """Whatever can be worked out without the intent. The screen has at least one candidate."""

    @abstractmethod
    def rank(self, prepared: P, intent: str, most: int) -> tuple[Sequence[Area], bool]:
        """At most `most` areas, the best first, and whether anything fits."""

    def anticipate(self, intent: str) -> object:
        """Whatever can be worked out without the screen, while that is being read."""
        return None

    def locate(self, case: Case, most: int = BEST_FEW) -> Answer:
        return self._answer(case, most, None)

    def predict(self, cases: Sequence[Case], report: Report, most: int = BEST_FEW) -> list[Answer]:
        tracker = Tracker(report, self.device_name)
        tracker.begin("Locating", until=1.0)
        answers: dict[int, Answer] = {}
        for number in sorted(range(len(cases)), key=lambda number: cases[number].image_hash):
            answers[number] = self._answer(cases[number], most, self._cache)
            tracker.update(len(answers) / len(cases), f"Locating: {len(answers)} of {len(cases)}")
        return [answers[number] for number in range(len(cases))]

    def _answer(self, case: Case, most: int, cache: Path | None) -> Answer:
        intent = checked_intent(case)
        with self._in_use:
            if case.image_hash in self._prepared:
                screen, prepared = self._prepared.pop(case.image_hash)
            elif (screen := self._read(case, intent, cache)).candidates:
                prepared = self.prepare(screen)
            else:
                return Answer((), False, screen.size, ())
            self._prepared[case.image_hash] = screen, prepared
            if len(self._prepared) > SCREENS_IN_MEMORY:
                del self._prepared[next(iter(self._prepared))]
            areas, fits = self.rank(prepared, intent, most)
        return Answer(tuple(areas), fits, screen.size, screen.candidates)

    def _read(self, case: Case, intent: str, cache: Path | None) -> Screen:
        # Decoding the image leaves all cores but one idle.
        with ThreadPoolExecutor(1) as helper:
            helper.submit(self.anticipate, intent)
            return screen_of(case, cache)


def checked_intent(case: Case) -> str:
    intent = " ".join(case.intent.encode(errors="replace").decode().split())
    if not intent:
        raise TrainingError(f"The intent of {case.key} is empty.")
    if len(intent) > LONGEST_INTENT:
        raise TrainingError(f"The intent of {case.key} is longer than {LONGEST_INTENT:,} characters.")
    return intent


@memoised
def _cache_folder() -> str:
    return f"screens-{VERSION}-{hashlib.sha256(WEIGHTS.read_bytes()).hexdigest()[:8]}"


def _written(screen: Screen) -> str:
    icons = [[int(row), int(name), float(screen.icons[row, name])] for row, name in np.argwhere(screen.icons)]
    return json.dumps(
        {"size": screen.size, "candidates": list(map(asdict, screen.candidates)), "icons": icons}
    )


def _parsed(data: bytes) -> Screen:
    saved = json.loads(data)
    candidates = tuple(map(Candidate.from_row, saved["candidates"]))
    icons = np.zeros((len(candidates), len(CLASSES)), np.float32)
    for row, name, probability in saved["icons"]:
        icons[row, name] = probability
    return Screen(tuple(saved["size"]), candidates, icons)
