"""Fits the weights of the evidence, on lessons that the encoder was not tuned on."""

import random
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import torch
from scipy.optimize import minimize
from torch import Tensor

from ml.targeting.locator.cues import CUES, Cues, IconNames
from ml.targeting.locator.ranker import (
    EVIDENCE,
    MEANINGS,
    STARTING_WEIGHTS,
    Ranker,
    Sight,
    listwise_loss,
    padded,
)
from ml.targeting.locator.teaching.commands import command
from ml.targeting.locator.teaching.lessons import IconLesson, Lesson
from ml.targeting.locator.teaching.staging import stage, stray_graphics
from ml.targeting.locator.teaching.tuning import asked, right_for
from ml.targeting.locator.traits import PRIORS, wording
from ml.targeting.locator.wishes import for_encoder

STAGINGS = 2
COMMANDS_A_SCREEN = 12
MOST_CLUTTER = 14  # texts from other lessons: real screens are busier than the lessons'
PULL = 0.002  # towards the starting weights
# The lessons mislead in a few ways. Their intents avoid their labels' words, their long texts are seldom
# controls, and their screens hold less that is not a control than real ones do.
AT_LEAST = {"exact": 3.0, "quoted": 4.0, "place": 2.5, "kind": 1.5, "field": 4.0, "words": -0.7}
AT_LEAST |= {"whole label": 0.5, "whole label, personal": 1.0}
AT_MOST = {"title": -1.5, "top middle": 0.0, "no icon": -1.0, "unknown icon": 0.0}

Embed = Callable[[Sequence[str]], Tensor]


def examination(
    lessons: Sequence[Lesson], icons: Mapping[str, IconLesson], names: IconNames, embed: Embed, ranker: Ranker
) -> tuple[Tensor, Tensor, Tensor]:
    """For each question, padded: the evidence, which rows are right, and which rows exist."""
    rng = random.Random(0)
    idle = [
        item for lesson in lessons for item in lesson.items if item.label and not (item.intents or item.place)
    ]
    scenes = []
    for lesson in list(lessons) * STAGINGS:
        clutter = [
            *rng.choices(idle, k=rng.randint(0, MOST_CLUTTER)),
            *stray_graphics(rng, rng.randint(0, 6)),
        ]
        staged = stage(lesson, rng, clutter)
        commands = [command(staged, icons, rng) for _ in range(COMMANDS_A_SCREEN)]
        if questions := [*asked(staged), *filter(None, commands)]:
            scenes.append((staged, questions))
    texts = [wording(each) for staged, _ in scenes for each in staged.screen.candidates]
    texts += [for_encoder(intent) for _, questions in scenes for intent, _ in questions]
    vectors = dict(zip(texts, embed(texts), strict=True))
    evidence: list[Tensor] = []
    right: list[Tensor] = []
    for staged, questions in scenes:
        sight = Sight.of(
            staged.screen, torch.stack([vectors[wording(each)] for each in staged.screen.candidates])
        )
        reader = Cues(staged.screen, names)
        intents = torch.stack([vectors[for_encoder(intent)] for intent, _ in questions])
        cues = torch.from_numpy(np.stack([reader.of(intent) for intent, _ in questions]))
        evidence.extend(ranker.evidence(intents, sight, cues).detach())
        right.extend(right_for(staged, [number for _, number in questions]))
    return padded(evidence), padded(right), padded([torch.ones_like(row) for row in right])


def fitted_weights(evidence: Tensor, right: Tensor, present: Tensor) -> Tensor:
    start = torch.tensor([STARTING_WEIGHTS.get(name, 0.0) for name in EVIDENCE])

    def loss_and_slope(values: np.ndarray) -> tuple[float, np.ndarray]:
        weights = torch.tensor(values, dtype=torch.float32, requires_grad=True)
        pull = PULL * (weights - start)[:-2].square().sum() / 2
        loss = listwise_loss(evidence @ weights, right, present) + pull
        return loss.item(), torch.autograd.grad(loss, weights)[0].double().numpy()

    least = dict.fromkeys((*MEANINGS, *CUES), 0.0) | AT_LEAST | PRIORS
    bounds = [(least.get(name), (AT_MOST | PRIORS).get(name)) for name in EVIDENCE]
    return torch.tensor(
        minimize(loss_and_slope, start.numpy(), jac=True, bounds=bounds).x, dtype=torch.float32
    )
