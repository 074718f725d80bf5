"""Tuning the language model on manuals as BERT was trained: by guessing tokens that are hidden."""

import hashlib
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ml.targeting.voting.hints import MaskFiller
from ml.training.devices import send
from ml.training.loop import fit
from ml.training.progress import Tracker, TrainingError
from ml.training.runs import Run
from ml.training.steps import Batch

PASSAGE = 126  # tokens
HIDDEN_SHARE = 0.15
MASKED, SWAPPED = 0.8, 0.1  # of the hidden tokens. The rest stay as they are
VALIDATED_EVERY = 20  # passages
IGNORED = -100
PIECE = 10_000  # words that are tokenised at once


def tune(filler: MaskFiller, manuals: Sequence[str], run: Run[Any], tracker: Tracker) -> None:
    passages = tracker.wait_for(lambda: [part for manual in manuals for part in _passages(filler, manual)])
    if not passages:
        raise TrainingError("The manuals hold no text that the encoder can read.")
    task = MaskedTask(filler, passages, run.config.batch_size, run.seed)
    # The folder's name is among the settings, but its contents can change under a run that is resumed.
    identity = run.identity + hashlib.sha256("\n".join(manuals).encode()).hexdigest()
    fit(task, run.config, seed=run.seed, identity=identity, folder=run.folder, tracker=tracker)


def _passages(filler: MaskFiller, manual: str) -> list[np.ndarray]:
    words = manual.split()
    pieces = (" ".join(words[start : start + PIECE]) for start in range(0, len(words), PIECE))
    tokens = np.concatenate([filler.tokenizer.encode(piece, add_special_tokens=False) for piece in pieces])
    size = min(PASSAGE, filler.longest - 2)
    return [tokens[start : start + size].astype(np.int32) for start in range(0, len(tokens), size)]


class MaskedTask:
    chosen_by = "val_likelihood"
    graphable = False

    def __init__(self, filler: MaskFiller, passages: list[np.ndarray], batch_size: int, seed: int) -> None:
        self.model = filler.network
        self._tokenizer, self._batch_size, self._seed = filler.tokenizer, batch_size, seed % 2**63
        self._val = passages[VALIDATED_EVERY - 1 :: VALIDATED_EVERY]
        self._train = [passage for number, passage in enumerate(passages, 1) if number % VALIDATED_EVERY]
        self.lengths = [len(passage) for passage in self._train]
        self._epoch = 0

    def begin_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def batch(self, items: list[int]) -> Batch:
        return self._masked(self._train, items, draw=self._epoch + 1)

    def loss(self, batch: Batch) -> tuple[Tensor, Tensor]:
        tokens, present, answers = batch
        loss = self.model(input_ids=tokens, attention_mask=present, labels=answers).loss
        return loss, loss

    def validate(self, pulse: Callable[[], None]) -> dict[str, float]:
        total, hidden = 0.0, 0
        for start in range(0, len(self._val), self._batch_size):
            batch = self._masked(self._val, range(len(self._val))[start : start + self._batch_size], draw=0)
            count = int((batch[2] != IGNORED).sum())
            total, hidden = total + count * float(self.loss(batch)[0]), hidden + count
            pulse()
        return {"val_loss": total / hidden, "val_likelihood": math.exp(-total / hidden)} if hidden else {}

    def _masked(self, passages: list[np.ndarray], items: Sequence[int], draw: int) -> Batch:
        tokenizer = self._tokenizer
        shape = len(items), 2 + max(len(passages[item]) for item in items)
        tokens, answers = np.full(shape, tokenizer.pad_token_id), np.full(shape, IGNORED)
        present = np.zeros(shape, np.int64)
        for row, item in enumerate(items):
            random, length = np.random.default_rng([self._seed, draw, item]), len(passages[item])
            tokens[row, : length + 2] = [tokenizer.cls_token_id, *passages[item], tokenizer.sep_token_id]
            present[row, : length + 2] = 1
            hidden = 1 + random.permutation(length)[: math.ceil(HIDDEN_SHARE * length)]
            answers[row, hidden] = tokens[row, hidden]
            fate = random.random(len(hidden))
            swapped = hidden[fate > 1 - SWAPPED]
            tokens[row, hidden[fate < MASKED]] = tokenizer.mask_token_id
            tokens[row, swapped] = random.integers(len(tokenizer), size=len(swapped))
        return tuple(send(torch.from_numpy(array), self.model.device) for array in (tokens, present, answers))
