"""The captions that the network would write for screens, with how likely each is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

import torch

from ml.captioning.captioner.batches import Target, collate_sources, collate_targets, predictions
from ml.captioning.captioner.network import Level, Network
from ml.captioning.captioner.sampling import LEAST_PROBABILITY, draw
from ml.captioning.captioner.wording import Wording
from ml.captioning.retrieval.consensus import Ballot
from ml.captioning.retrieval.reading import Screen
from ml.perception.elements import Element
from ml.training.devices import autocast, explaining_memory
from ml.training.progress import Tracker
from ml.training.threads import Pulse, side_by_side

SAMPLES_AT_ONCE = {"cpu": 2048, "cuda": 16_384}
MOST_SCREENS_AT_ONCE = 256
CHECKED_AT_ONCE = {"cpu": 8, "cuda": 64}
MEMORY_ADVICE = "Lower samples, or free some memory."

T = TypeVar("T")
Drafts = list[Ballot]  # one for each sample


@dataclass(frozen=True)
class Request:
    screen: Screen
    level: Level
    focus: Element | None = None


@dataclass(frozen=True)
class Drafter:
    network: Network
    wording: Wording
    known: list[int]  # the tokens that any caption may use, besides those on its screen

    def draft(self, requests: Sequence[Request], samples: int, tracker: Tracker) -> list[Drafts]:
        """As the tracker's current stage. Requests that the network cannot tell apart are drafted once."""
        texts = [self._text(request.screen) for request in requests]
        keys = [
            (tuple(text), r.screen.features and r.screen.position, r.level, r.focus)
            for text, r in zip(texts, requests, strict=True)
        ]
        different = dict(zip(keys, range(len(keys)), strict=True))
        size = min(max(1, SAMPLES_AT_ONCE[self._device.type] // samples), MOST_SCREENS_AT_ONCE)

        def drawn(batch: list[int], pulse: Pulse) -> list[Drafts]:
            return self._draw([requests[n] for n in batch], [texts[n] for n in batch], samples, pulse)

        drafts = self._in_batches(drawn, different.values(), texts, size, tracker)
        return [drafts[different[key]] for key in keys]

    def fluent(
        self, requests: Sequence[Request], captions: Sequence[list[str]], tracker: Tracker
    ) -> list[list[str]]:
        """Of each request's captions, those in which no token surprises the network."""
        texts = [self._text(request.screen) for request in requests]

        def checked(batch: list[int], pulse: Pulse) -> list[list[str]]:
            parts = [requests[n] for n in batch], [texts[n] for n in batch], [captions[n] for n in batch]
            least = iter(self._least_likely(*parts))
            return [[caption for caption in captions[n] if next(least) >= LEAST_PROBABILITY] for n in batch]

        wanted = [number for number, own in enumerate(captions) if own]
        passed = self._in_batches(checked, wanted, texts, CHECKED_AT_ONCE[self._device.type], tracker)
        return [passed.get(number, []) for number in range(len(requests))]

    def _in_batches(
        self,
        work: Callable[[list[int], Pulse], list[T]],
        numbers: Iterable[int],
        texts: list[list[int]],
        size: int,
        tracker: Tracker,
    ) -> dict[int, T]:
        order = sorted(numbers, key=lambda number: len(texts[number]))
        batches = [order[start : start + size] for start in range(0, len(order), size)]
        with explaining_memory(MEMORY_ADVICE):
            results = side_by_side(work, batches, self._device, tracker, "Writing captions")
        return dict(zip(order, chain.from_iterable(results), strict=True))

    @property
    def _device(self) -> torch.device:
        return self.network.levels.device

    def _text(self, screen: Screen) -> list[int]:
        return self.wording.heading(screen.app, screen.category) + self.wording.text(screen.elements)

    def _least_likely(
        self, requests: list[Request], texts: list[list[int]], captions: list[list[str]]
    ) -> list[float]:
        """For each caption in turn, the probability of its least likely token."""
        screens = [
            [Target(request.level, [], self.wording.caption(caption)) for caption in own]
            for request, own in zip(requests, captions, strict=True)
        ]
        sources = collate_sources(texts, [request.screen.picture() for request in requests], self._device)
        targets = collate_targets(screens, torch.tensor(self.known), self._device)
        with autocast(self._device):
            likely = predictions(self.network, sources, targets).softmax(-1)
        own = likely.gather(1, targets.labels[:, None]).cpu()
        return [
            part.min().item() for part in own.split([len(t.tokens) for screen in screens for t in screen])
        ]

    def _draw(
        self, requests: list[Request], texts: list[list[int]], samples: int, pulse: Pulse
    ) -> list[Drafts]:
        device = self._device
        prompts = [self.wording.prompt(request.focus) if request.focus else [] for request in requests]
        allowed = torch.zeros(len(requests), self.network.t5.config.vocab_size, dtype=torch.bool)
        allowed[:, self.known] = True
        for row, (text, prompt) in enumerate(zip(texts, prompts, strict=True)):
            allowed[row, text + prompt] = True
        sources = collate_sources(texts, [request.screen.picture() for request in requests], device)
        with autocast(device):
            drawn = draw(
                self.network,
                self.network.encode(*sources),
                torch.tensor([int(request.level) for request in requests], device=device),
                prompts,
                allowed.to(device),
                samples=samples,
                longest=self.wording.caption_tokens,
                pulse=pulse,
            )
        return [
            [
                (sentence, 1 / samples)
                for tokens, count in captions
                if (sentence := self.wording.sentence(tokens))
                for _ in range(count)
            ]
            for captions in drawn
        ]
