"""What a project's own cases teach: a correction to the shipped ranker, under a prior that keeps it small."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ml.targeting.locator.ranker import EVIDENCE, MEANINGS, listwise_loss, padded
from ml.training.steps import Batch

# The prior's standard deviations, in logits. Meanings span many logits, and the other evidence about one.
MEANING_SPREAD, OTHER_SPREAD, PAIRING_SPREAD = 0.05, 0.4, 3.0


@dataclass(frozen=True)
class Question:
    """An intent on a screen, with a row for each candidate and a last one for nothing."""

    intent: Tensor
    elements: Tensor  # a vector for each row
    evidence: Tensor


class Correction(nn.Module):
    """Zero until it is trained. Its parameters are in units of the prior's standard deviation."""

    def __init__(self, width: int, freedom: float) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(len(EVIDENCE)))
        self.pairing = nn.Parameter(torch.zeros(width, width))  # which intents go with which elements here
        self._spreads = freedom * torch.tensor(
            [MEANING_SPREAD if e in MEANINGS else OTHER_SPREAD for e in EVIDENCE]
        )
        self._pairing_spread = freedom * PAIRING_SPREAD

    def corrected(self, shipped: Tensor) -> Tensor:
        return shipped + self._spreads * self.weights

    def paired(self, intents: Tensor, elements: Tensor) -> Tensor:
        return self._pairing_spread * (elements @ (intents @ self.pairing).unsqueeze(-1)).squeeze(-1)


Answered = tuple[Question, Tensor]  # with which of its rows are right


class Adapting:
    """A task for the training loop. The encoder stays as it is, so an epoch takes a moment."""

    chosen_by, graphable = "val_log_likelihood", False

    def __init__(
        self, model: Correction, shipped: Tensor, train: Sequence[Answered], val: Sequence[Answered]
    ):
        self.model, self._shipped, self._train, self._val = model, shipped, train, val
        self.lengths = [len(right) for _, right in train]

    def batch(self, items: list[int]) -> Batch:
        return _stacked([self._train[item] for item in items])

    def loss(self, batch: Batch) -> tuple[Tensor, Tensor]:
        loss = listwise_loss(*self._judged(batch))
        prior = sum(parameter.square().sum() for parameter in self.model.parameters()) / 2
        return loss + prior / len(self._train), loss

    def validate(self, pulse: Callable[[], None]) -> dict[str, float]:
        if not self._val:
            return {}
        likelihood = hits = 0.0
        for answered in self._val:
            logits, right, present = self._judged(_stacked([answered]))
            likelihood -= listwise_loss(logits, right, present).item()
            hits += right[0, logits[0, :-1].argmax()].item()
            pulse()
        mean = likelihood / len(self._val)
        return {"val_log_likelihood": mean, "val_loss": -mean, "val_accuracy": hits / len(self._val)}

    def _judged(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        intents, elements, evidence, right, present = batch
        return (
            evidence @ self.model.corrected(self._shipped) + self.model.paired(intents, elements),
            right,
            present,
        )


def _stacked(cases: Sequence[Answered]) -> Batch:
    return (
        torch.stack([question.intent for question, _ in cases]),
        padded([question.elements for question, _ in cases]),
        padded([question.evidence for question, _ in cases]),
        padded([right for _, right in cases]),
        padded([torch.ones_like(right) for _, right in cases]),
    )
