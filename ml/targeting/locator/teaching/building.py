"""From the lessons to the shipped weights."""

import hashlib
import random
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import nn

from ml.targeting.icons.classes import CLASSES
from ml.targeting.locator.cues import icon_names
from ml.targeting.locator.encoder import SentenceEncoder
from ml.targeting.locator.ranker import Ranker
from ml.targeting.locator.shipped import Shipped
from ml.targeting.locator.teaching.lessons import IconLesson, Lesson, read_icons, read_screens
from ml.targeting.locator.teaching.tuning import Tuning, icon_drills
from ml.targeting.locator.teaching.weighing import examination, fitted_weights
from ml.training.devices import pick_device, seeded
from ml.training.loop import fit
from ml.training.pretrained import find_source
from ml.training.progress import Report, Tracker
from ml.training.settings import TuningConfig, setting

SEED = 0
MOST_USES = 8


@dataclass(frozen=True)
class Recipe(TuningConfig):
    encoder: str = setting("sentence-transformers/all-mpnet-base-v2", "An MPNet or BERT sentence encoder.")
    rank: int = setting(12, "Of the adapters.", between=(1, 256))
    layers: int = setting(12, "How many of the last layers get adapters.", between=(1, 48))
    held_out: int = setting(
        10, "One screen in this many is kept for weighing the evidence.", between=(2, 100)
    )
    epochs: int = setting(2, "Passes over the lessons.", between=(1, 100))
    batch_size: int = setting(4, "Screens in one step.", between=(1, 1024))
    learning_rate: float = setting(0.002, "Adam's step size for the adapters.", between=(1e-8, 1))


def build(recipe: Recipe, lessons: Path, folder: Path, report: Report) -> Shipped:
    screens = [lesson for lesson in read_screens(lessons) if any(item.intents for item in lesson.items)]
    icons = {name: icon for name, icon in read_icons(lessons).items() if name in CLASSES}
    held_out = [lesson for lesson in screens if zlib.crc32(lesson.name.encode()) % recipe.held_out == 0]
    taught = [lesson for lesson in screens if lesson not in held_out] + icon_drills(
        icons, random.Random(SEED)
    )
    source, device = find_source(recipe.encoder), pick_device()
    tracker = Tracker(report, device.type)
    encoder = SentenceEncoder(source, device, {})
    ranker = Ranker(encoder.network.config.hidden_size)
    tracker.begin("Tuning the encoder", until=0.9)
    with seeded(SEED, device):
        encoder.add_adapters(recipe.rank, recipe.layers)
    _tune(encoder, ranker, taught, icons, recipe, folder, tracker)

    tracker.begin("Weighing the evidence", until=1.0)
    uses = {name: icon.uses[:MOST_USES] for name, icon in icons.items()}
    names = {name: [*icon.names, *icon.uses] for name, icon in icons.items()}
    ranker.requires_grad_(False)
    ranker.set_uses(uses, encoder.embed([use.lower() for labels in uses.values() for use in labels]))
    evidence, right, present = examination(held_out, icons, icon_names(names), encoder.embed, ranker)
    ranker.weights.copy_(fitted_weights(evidence, right, present))
    chosen = (evidence @ ranker.weights).masked_fill(~present, -torch.inf)[:, :-1].argmax(1, keepdim=True)
    tracker.announce(
        1.0, f"Right in {right.gather(1, chosen).float().mean():.1%} of {len(right)} held-out questions"
    )
    return Shipped(source.name, source.digest, encoder.adapters(), ranker, names, uses)


def _tune(
    encoder: SentenceEncoder,
    ranker: Ranker,
    lessons: Sequence[Lesson],
    icons: Mapping[str, IconLesson],
    recipe: Recipe,
    folder: Path,
    tracker: Tracker,
) -> None:
    samples = [
        text
        for lesson in lessons
        for item in lesson.items
        for text in (item.label, *item.intents[:1])
        if text
    ]
    encoder.centre = (
        encoder.embed([text.lower() for text in samples[:: 1 + len(samples) // 300]])
        .mean(0)
        .to(encoder.centre)
    )
    # A class starts as the mean of its name and its commonest uses.
    starts = [[name.replace("_", " "), *icons.get(name, IconLesson()).uses[:3]] for name in CLASSES]
    vectors = encoder.embed([text.lower() for texts in starts for text in texts]).split(
        list(map(len, starts))
    )
    ranker.icons.data = 0.8 * nn.functional.normalize(torch.stack([each.mean(0) for each in vectors]))
    groups: list[dict[str, Any]] = [
        {"params": [p for p in encoder.parameters() if p.requires_grad]},
        {"params": [ranker.icons], "lr": 0.001},
        {"params": [ranker.leanings], "lr": 0.0003},
        {"params": [ranker.tappable], "lr": 0.001},
        {"params": [ranker.weights], "lr": 0.01},
    ]
    identity = hashlib.sha256(repr([recipe, lessons]).encode()).hexdigest()
    optimizer = torch.optim.Adam(groups, recipe.learning_rate)
    task = Tuning(encoder, ranker, lessons, icons)
    fit(task, recipe, seed=SEED, identity=identity, folder=folder, tracker=tracker, optimizer=optimizer)
