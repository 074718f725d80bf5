"""`random`: someone who taps elements blindly. Its first k areas are the paper's random-k baseline."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ml.targeting.examples import Area, Case
from ml.targeting.screens import Screen, ScreenLocator
from ml.targeting.voting.entries import RandomConfig
from ml.targeting.voting.search import area_of
from ml.targeting.voting.voters import seeded_by
from ml.training.runs import Run, Trained


class Chance(ScreenLocator[Screen]):
    def __init__(self, config: RandomConfig, cache: Path) -> None:
        super().__init__(cache)
        self._seed = config.draw_seed

    def prepare(self, screen: Screen) -> Screen:
        return screen

    def rank(self, prepared: Screen, intent: str, most: int) -> tuple[Sequence[Area], bool]:
        count = len(prepared.candidates)
        reason = f"Drawn at random from {count} elements."
        order = seeded_by(self._seed, intent).permutation(count)
        return [area_of(prepared, place, 1 / count, reason) for place in order[:most]], True


def untrained(config: RandomConfig, cache: Path) -> Chance:
    return Chance(config, cache)


def train(run: Run[Case]) -> Trained:
    return Trained(Chance(run.config, run.cache), {}, [], Chance.device_name)


def load(config: RandomConfig, learned: dict[str, Any], folder: Path, cache: Path) -> Chance:
    return Chance(config, cache)
