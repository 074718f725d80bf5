"""What a targeting model is given, and what it answers."""

import hashlib
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import IO, Protocol

from ml.perception.candidates import Candidate, PixelBox
from ml.training.progress import Report

BEST_FEW = 3
LONGEST_INTENT = 1000  # characters


@dataclass(frozen=True)
class Case:
    """An intent on a screenshot. `open_image` is called only if nothing is cached under `image_hash`."""

    key: str
    intent: str
    image_hash: str
    open_image: Callable[[], IO[bytes]]
    box: tuple[float, float, float, float] | None = None  # the true area, in pixels of the upright image

    @classmethod
    def of_bytes(cls, key: str, intent: str, image: bytes) -> "Case":
        return cls(key, intent, hashlib.sha256(image).hexdigest(), lambda: io.BytesIO(image))


@dataclass(frozen=True)
class Splits:
    train: list[Case]
    val: list[Case] = field(default_factory=list)
    test: list[Case] = field(default_factory=list)


@dataclass(frozen=True)
class Area:
    box: PixelBox
    score: float  # from 0 to 1. For `locator`, the chance that this is the right area
    kind: str  # a candidate's kind
    label: str  # what it is: its text, or its icon's name
    reason: str  # why it was chosen, as a sentence


@dataclass(frozen=True)
class Answer:
    areas: tuple[Area, ...]  # the best first. The best guesses are given even if nothing fits
    fits: bool  # false if probably nothing on this screen serves the intent
    size: tuple[int, int]  # of the upright image
    candidates: tuple[Candidate, ...]  # everything that was detected


class Locator(Protocol):
    def locate(self, case: Case, most: int = BEST_FEW) -> Answer:
        """The screen is remembered in memory only, so that an upload leaves nothing on disk."""
        ...

    def predict(self, cases: Sequence[Case], report: Report, most: int = BEST_FEW) -> list[Answer]:
        """An answer for each case. What is read from the screens is also cached on disk."""
        ...
