"""`voting`, and the two baselines that leave one of its searches out."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ml.targeting.examples import Area, Case
from ml.targeting.screens import Screen, ScreenLocator
from ml.targeting.voting.entries import NO_MANUALS, IconsOnlyConfig, TextOnlyConfig, VotingConfig
from ml.targeting.voting.hints import MaskFiller
from ml.targeting.voting.manuals import read_manuals
from ml.targeting.voting.search import Match, area_of, search_icons, search_text
from ml.targeting.voting.table import shipped_table
from ml.targeting.voting.tuning import tune
from ml.targeting.voting.voters import elect
from ml.training.checkpoints import load_weights
from ml.training.devices import pick_device
from ml.training.pretrained import find_source, find_unchanged
from ml.training.progress import Tracker, TrainingError
from ml.training.runs import Run, Trained

NOTHING = "No elected icon and no word of the intent is on this screen. This is only its first element."


class Voting(ScreenLocator[Screen]):
    def __init__(self, config: VotingConfig, filler: MaskFiller, cache: Path) -> None:
        super().__init__(cache)
        self.device_name = filler.network.device.type
        self._config, self._filler = config, filler

    def prepare(self, screen: Screen) -> Screen:
        return screen

    def rank(self, prepared: Screen, intent: str, most: int) -> tuple[Sequence[Area], bool]:
        config = self._config
        hints = self._filler.suggest(intent, config.words)
        votes = elect(hints, shipped_table(), config.voter_seed)
        matches: list[Match] = []
        if not isinstance(config, TextOnlyConfig):
            matches += search_icons(prepared, hints, votes)
        if not isinstance(config, IconsOnlyConfig):
            matches += search_text(prepared, intent, hints, votes)
        areas: dict[int, Area] = {}
        for place, area in matches:
            areas.setdefault(place, area)
        return list(areas.values())[:most] or [area_of(prepared, 0, 0.0, NOTHING)], bool(areas)


def untrained(config: VotingConfig, cache: Path) -> Voting:
    if config.manuals != NO_MANUALS:
        raise TrainingError("Manuals are read in training. Train a run with them, and locate with that run.")
    return Voting(config, MaskFiller(find_source(config.encoder)), cache)


def train(run: Run[Case]) -> Trained:
    config: VotingConfig = run.config
    device = pick_device().type
    tracker = Tracker(run.report, device)
    tracker.begin("Loading the language model", until=0.05)
    manuals = (
        [] if config.manuals == NO_MANUALS else tracker.wait_for(lambda: read_manuals(Path(config.manuals)))
    )
    source = tracker.wait_for(lambda: find_source(config.encoder))
    filler = tracker.wait_for(lambda: MaskFiller(source))
    if manuals:
        tracker.begin("Tuning on the manuals", until=1.0)
        tune(filler, manuals, run, tracker)
    learned = {"digest": source.digest, "manuals": len(manuals)}
    return Trained(Voting(config, filler, run.cache), learned, tracker.curve, device)


def load(config: VotingConfig, learned: dict[str, Any], folder: Path, cache: Path) -> Voting:
    filler = MaskFiller(find_unchanged(config.encoder, learned["digest"]))
    if learned["manuals"]:
        load_weights(filler.network, folder)
    return Voting(config, filler, cache)
