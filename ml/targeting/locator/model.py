"""`locator`: loading it, answering with it, and training it on a project's cases."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from ml.metrics.targeting import is_centred
from ml.perception import boxes
from ml.targeting.examples import Area, Case
from ml.targeting.icons.classes import CLASSES
from ml.targeting.locator import shipped
from ml.targeting.locator.adapting import Adapting, Answered, Correction, Question
from ml.targeting.locator.config import LocatorConfig
from ml.targeting.locator.cues import Cues, icon_names
from ml.targeting.locator.encoder import SentenceEncoder
from ml.targeting.locator.ranker import EVIDENCE, Sight
from ml.targeting.locator.reasons import icon_of, label_of, reason_for
from ml.targeting.locator.traits import wording
from ml.targeting.locator.wishes import for_encoder
from ml.targeting.screens import Screen, ScreenLocator, checked_intent, screen_of
from ml.training.checkpoints import load_weights
from ml.training.devices import pick_device
from ml.training.loop import fit
from ml.training.pretrained import find_source
from ml.training.progress import Tracker, TrainingError
from ml.training.runs import Run, Trained
from screengloss.drafts import replacing

BASE = "base.safetensors"  # a run's copy of the weights that it corrects, which a later release may change
SAME_AREA = 0.8  # the overlap from which a lesser candidate is not worth showing


@dataclass(frozen=True)
class Prepared:
    screen: Screen
    sight: Sight
    cues: Cues
    elements: Tensor


class RankingLocator(ScreenLocator[Prepared]):
    def __init__(self, config: LocatorConfig, weights: Path, cache: Path) -> None:
        super().__init__(cache)
        base = shipped.Shipped.read(weights)
        source, device = find_source(base.encoder), pick_device()
        if source.digest != base.encoder_digest:
            raise TrainingError(
                f"The encoder {base.encoder!r} is not the one that locator's weights were built on. "
                "Restore it, or build them again with python -m ml.targeting.locator.teaching."
            )
        self.device_name = device.type
        self.encoder, self.ranker = SentenceEncoder(source, device, base.adapters), base.ranker
        self.correction = Correction(base.ranker.icons.shape[1], config.freedom)
        self._names, self._uses, self._doubt = base.names, base.uses, config.doubt
        self._terms = icon_names(base.names)
        self._last_intent: tuple[str, Tensor] | None = None

    def anticipate(self, intent: str) -> Tensor:
        if self._last_intent is None or self._last_intent[0] != intent:
            self._last_intent = intent, self.encoder.embed([for_encoder(intent)])
        return self._last_intent[1]

    def prepare(self, screen: Screen) -> Prepared:
        sight = Sight.of(screen, self.encoder.embed([wording(each) for each in screen.candidates]))
        elements = torch.where(sight.labelled[:, None], sight.texts, sight.icons @ self.ranker.icons)
        elements = nn.functional.pad(nn.functional.normalize(elements), (0, 0, 0, 1))
        return Prepared(screen, sight, Cues(screen, self._terms), elements)

    def question(self, prepared: Prepared, intent: str) -> Question:
        vector = self.anticipate(intent)
        evidence = self.ranker.evidence(
            vector, prepared.sight, torch.from_numpy(prepared.cues.of(intent))[None]
        )
        return Question(vector[0], prepared.elements, evidence[0])

    @torch.no_grad()
    def rank(self, prepared: Prepared, intent: str, most: int) -> tuple[Sequence[Area], bool]:
        question, screen = self.question(prepared, intent), prepared.screen
        paired = self.correction.paired(question.intent, question.elements)
        parts = torch.column_stack(
            [question.evidence * self.correction.corrected(self.ranker.weights), paired]
        )
        *chances, nothing = parts.sum(1).softmax(0).tolist()
        gains = parts[:-1] - parts[:-1].median(0).values
        areas: list[Area] = []
        for number in sorted(range(len(chances)), key=chances.__getitem__, reverse=True):
            candidate = screen.candidates[number]
            if len(areas) < most and all(boxes.overlap(candidate.box, a.box) < SAME_AREA for a in areas):
                icon = icon_of(screen.icons[number])
                name = (self._names.get(icon) or [icon.replace("_", " ")])[0]
                gained = dict(zip([*EVIDENCE, "pairing"], gains[number].tolist(), strict=True))
                reason = reason_for(gained, name, self._nearest_use(icon, question.intent))
                areas.append(
                    Area(candidate.box, chances[number], candidate.kind, label_of(candidate, name), reason)
                )
        return areas, nothing <= self._doubt

    def _nearest_use(self, icon: str, intent: Tensor) -> str:
        if not self._uses.get(icon):
            return ""
        vectors = self.ranker.uses[self.ranker.use_classes == CLASSES.index(icon)]
        return self._uses[icon][int((vectors @ intent).argmax())]


def untrained(config: LocatorConfig, cache: Path) -> RankingLocator:
    return RankingLocator(config, shipped.WEIGHTS, cache)


def train(run: Run[Case]) -> Trained:
    tracker = Tracker(run.report, pick_device().type)
    tracker.begin("Loading the encoder", until=0.02)
    if not (run.folder / BASE).exists():
        with replacing(run.folder / BASE) as draft:
            shutil.copyfile(shipped.WEIGHTS, draft)
    locator = tracker.wait_for(lambda: RankingLocator(run.config, run.folder / BASE, run.cache))
    tracker.begin("Reading screens", until=0.9)
    cases = _answered(locator, [*run.train, *run.val] if run.train else [], run.cache, tracker)
    taught, val = ([cases[case] for case in split if case in cases] for split in (run.train, run.val))
    tracker.begin("Training", until=1.0)
    if taught:
        task = Adapting(locator.correction, locator.ranker.weights, taught, val)
        # Not Adam, whose equal steps in all of the pairing's many weights would drown what few cases say.
        optimizer = torch.optim.SGD(locator.correction.parameters(), run.config.learning_rate, momentum=0.9)
        fit(
            task,
            run.config,
            seed=run.seed,
            identity=run.identity,
            folder=run.folder,
            tracker=tracker,
            optimizer=optimizer,
        )
    return Trained(locator, {"cases": len(taught)}, tracker.curve, locator.device_name)


def load(config: LocatorConfig, learned: dict[str, Any], folder: Path, cache: Path) -> RankingLocator:
    locator = RankingLocator(config, folder / BASE, cache)
    if learned["cases"]:
        load_weights(locator.correction, folder)
    return locator


def _answered(
    locator: RankingLocator, cases: list[Case], cache: Path, tracker: Tracker
) -> dict[Case, Answered]:
    """A case whose target the detector missed teaches that nothing fits. Blank screens are left out."""
    found = {}
    for _, together in groupby(sorted(cases, key=lambda case: case.image_hash), lambda case: case.image_hash):
        on_screen = list(together)
        if not (screen := screen_of(on_screen[0], cache)).candidates:
            continue
        prepared = locator.prepare(screen)
        for case in on_screen:
            right = [case.box is not None and is_centred(each.box, case.box) for each in screen.candidates]
            found[case] = (
                locator.question(prepared, checked_intent(case)),
                torch.tensor([*right, not any(right)]),
            )
            tracker.update(len(found) / len(cases), f"Reading screens: case {len(found)} of {len(cases)}")
    return found
