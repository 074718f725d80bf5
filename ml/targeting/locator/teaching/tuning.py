"""Tunes the encoder's adapters, and the ranker's vectors, to pick each intent's control from its screen."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

from ml.targeting.icons.classes import CLASSES
from ml.targeting.locator.cues import CUES
from ml.targeting.locator.encoder import SentenceEncoder
from ml.targeting.locator.ranker import SHARPNESS, Ranker, Sight, surprise
from ml.targeting.locator.teaching.commands import command
from ml.targeting.locator.teaching.lessons import IconLesson, Item, Lesson
from ml.targeting.locator.teaching.staging import Stage, stage, stray_graphics
from ml.targeting.locator.traits import wording
from ml.targeting.locator.wishes import for_encoder
from ml.training.steps import Batch

INTENTS_IN_A_DRILL = 12
COMMANDS_A_SCREEN = 2
OTHER_SCREENS = 0.5  # the weight of telling a control from those of the batch's other screens, and all icons
SMOOTHING = 0.05


def icon_drills(icons: Mapping[str, IconLesson], rng: random.Random) -> list[Lesson]:
    """The icons' own intents, dealt out to screens of nothing but icons."""
    items = [Item(name, intents=(intent,)) for name, icon in icons.items() for intent in icon.intents]
    rng.shuffle(items)
    return [
        Lesson("", False, tuple(items[start : start + INTENTS_IN_A_DRILL]))
        for start in range(0, len(items), INTENTS_IN_A_DRILL)
    ]


def asked(staged: Stage) -> list[tuple[str, int]]:
    return [(intent, number) for number, item in enumerate(staged.items) for intent in item.intents]


def right_for(staged: Stage, numbers: Sequence[int]) -> Tensor:
    """(numbers, candidates + 1): each item's candidates, and never the one that stands for nothing."""
    return torch.from_numpy(np.append(staged.owners, -1) == np.array(numbers)[:, None])


class Tuning:
    """A task for the training loop. An item is a lesson, so that its labels are encoded once."""

    chosen_by, graphable = "", False

    def __init__(
        self,
        encoder: SentenceEncoder,
        ranker: Ranker,
        lessons: Sequence[Lesson],
        icons: Mapping[str, IconLesson],
    ) -> None:
        self.model = nn.ModuleDict({"encoder": encoder, "ranker": ranker})
        self.lengths = [0] * len(lessons)
        self._encoder, self._ranker, self._lessons, self._icons = encoder, ranker, lessons, icons
        self._epoch = 0

    def begin_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def batch(self, items: list[int]) -> Batch:
        return (torch.tensor(items),)

    def loss(self, batch: Batch) -> tuple[Tensor, Tensor]:
        scenes = [self._scene(number) for number in batch[0].tolist()]
        labels = list(dict.fromkeys(wording(c) for staged, _ in scenes for c in staged.screen.candidates))
        labels = [label for label in labels if label]
        said = [for_encoder(intent) for _, questions in scenes for intent, _ in questions]
        vectors = self._encoder(self._encoder.pack([*labels, *said])).cpu()
        texts = nn.functional.pad(vectors[: len(labels)], (0, 0, 0, 1))
        rows = {label: row for row, label in enumerate([*labels, ""])}
        losses = []
        with torch.autocast("cpu", enabled=False):
            by_scene = vectors[len(labels) :].split([len(questions) for _, questions in scenes])
            for (staged, questions), intents in zip(scenes, by_scene, strict=True):
                own = torch.tensor([rows[wording(each)] for each in staged.screen.candidates])
                losses.append(self._losses(staged, [number for _, number in questions], intents, texts, own))
        on_screen, elsewhere = torch.cat(losses).mean(0)
        return on_screen + OTHER_SCREENS * elsewhere, on_screen

    def validate(self, pulse: Callable[[], None]) -> dict[str, float]:
        return {}

    def _scene(self, number: int) -> tuple[Stage, list[tuple[str, int]]]:
        lesson, rng = self._lessons[number], random.Random(f"{self._epoch} {number}")
        staged = stage(lesson, rng, stray_graphics(rng, rng.randint(0, 4)))
        commands = [command(staged, self._icons, rng, named=True) for _ in range(COMMANDS_A_SCREEN)]
        return staged, [*asked(staged), *filter(None, commands)]

    def _losses(
        self, staged: Stage, numbers: list[int], intents: Tensor, texts: Tensor, own: Tensor
    ) -> Tensor:
        """(intents, 2): against the rest of the screen, and against all labels or all icons."""
        sight, right = Sight.of(staged.screen, texts[own]), right_for(staged, numbers)[:, :-1]
        items = [staged.items[number] for number in numbers]
        if not any(item.label or item.place for item in staged.items if item.intents):
            # A drill's places are made up, and must not teach where an icon tends to be.
            sight = replace(sight, traits=torch.zeros_like(sight.traits))
        evidence = self._ranker.evidence(intents, sight, torch.zeros(*right.shape, len(CUES)))
        logits = evidence[:, :-1] @ self._ranker.weights
        on_screen = (1 - SMOOTHING) * surprise(logits, right) - SMOOTHING * logits.log_softmax(1).mean(1)
        label = own[(right & sight.labelled).byte().argmax(1)]
        icon = torch.tensor([CLASSES.index(item.icon) if item.icon in CLASSES else 1 for item in items])
        elsewhere = torch.where(
            torch.tensor([bool(item.label) for item in items]),
            nn.functional.cross_entropy(SHARPNESS * intents @ texts.T, label, reduction="none"),
            nn.functional.cross_entropy(SHARPNESS * intents @ self._ranker.icons.T, icon, reduction="none"),
        )
        return torch.stack([on_screen, elsewhere], 1)
