"""Weighs the evidence for each candidate, and for none of them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ml.targeting.icons.classes import CLASSES
from ml.targeting.locator.cues import CUES
from ml.targeting.locator.traits import LEANINGS, PRIORS, TRAITS, traits_of
from ml.targeting.screens import Screen

SHARPNESS = 16.0  # turns a cosine into a logit
RELATED = 0.25  # the cosine from which a row's text speaks for an icon in it
UNANSWERABLE = 0.1  # the share of intents that are taken to have no control on their screen
MEANINGS = (
    "label",
    "row",
    "bare icon",
    "icon's use",
    "icon by label",
    "icon over label",
    "leaning",
    "tappable",
)
EVIDENCE = (*MEANINGS, *TRAITS, *CUES, "nothing", "crowd")
STARTING_WEIGHTS = {
    "label": 1.0,
    "row": 0.3,
    "bare icon": 1.0,
    "icon over label": 0.3,
    "leaning": 1.0,
    "tappable": 1.0,
    **PRIORS,
}


@dataclass(frozen=True)
class Sight:
    """A screen as the ranker sees it, with a row for each candidate."""

    texts: Tensor  # the vector of its wording, or zeros
    icons: Tensor
    traits: Tensor
    labelled: Tensor  # whether the wording is its own, and not that of its row

    @classmethod
    def of(cls, screen: Screen, texts: Tensor) -> "Sight":
        labelled = [bool(each.text) or each.kind in ("field", "toggle") for each in screen.candidates]
        traits = torch.from_numpy(traits_of(screen))
        return cls(texts, torch.from_numpy(screen.icons), traits, torch.tensor(labelled))


class Ranker(nn.Module):
    uses: Tensor
    use_classes: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.icons = nn.Parameter(torch.zeros(len(CLASSES), width))  # what intents for each class are like
        self.leanings = nn.Parameter(torch.zeros(len(LEANINGS), width))
        self.tappable = nn.Parameter(torch.zeros(width))  # how a label differs from a heading or a remark
        self.weights = nn.Parameter(torch.tensor([STARTING_WEIGHTS.get(name, 0.0) for name in EVIDENCE]))
        # The labels that icons stand for, so that what is learned of a label holds for its icon too.
        self.register_buffer("uses", torch.zeros(0, width))
        self.register_buffer("use_classes", torch.zeros(0, dtype=torch.long))

    def set_uses(self, uses: Mapping[str, Sequence[str]], vectors: Tensor) -> None:
        self.uses = vectors
        self.use_classes = torch.tensor(
            [CLASSES.index(icon) for icon, labels in uses.items() for _ in labels]
        )

    def evidence(self, intents: Tensor, sight: Sight, cues: Tensor) -> Tensor:
        """(intents, candidates + 1, EVIDENCE). The last row stands for none of the candidates."""
        labelled, bare, drawn = sight.labelled, ~sight.labelled, sight.icons.any(1)
        text = SHARPNESS * intents @ sight.texts.T
        icon = _expected(SHARPNESS * intents @ self.icons.T, sight.icons) * drawn
        use = _expected(self.best_uses(intents), sight.icons) * drawn
        meanings = [
            text * labelled,
            (text - SHARPNESS * RELATED).relu() * bare,
            icon * bare,
            use * bare,
            icon * labelled,
            (icon - text).relu() * labelled * drawn,
            SHARPNESS * intents @ self.leanings.T @ sight.traits[:, : len(LEANINGS)].T,
            (SHARPNESS * sight.texts @ self.tappable * labelled).expand_as(text),
        ]
        found = torch.cat([torch.stack(meanings, -1), sight.traits.expand(len(intents), -1, -1), cues], -1)
        found = nn.functional.pad(found, (0, 2, 0, 1))
        found[:, -1, -2:] = torch.tensor([1.0, math.log(len(labelled) / 20)])
        return found

    def best_uses(self, intents: Tensor) -> Tensor:
        """(intents, CLASSES): how like the intent each class's nearest use is."""
        likeness = SHARPNESS * intents @ self.uses.T
        classes = self.use_classes.expand_as(likeness)
        return torch.zeros(len(intents), len(CLASSES)).scatter_reduce(1, classes, likeness, "amax")


def surprise(logits: Tensor, right: Tensor) -> Tensor:
    """Minus the log of the probability that goes to the right ones, for each row."""
    return logits.logsumexp(-1) - logits.masked_fill(~right, -torch.inf).logsumexp(-1)


def listwise_loss(logits: Tensor, right: Tensor, present: Tensor) -> Tensor:
    """Of padded rows. Each also counts a little without its right answer, to teach when nothing fits."""
    logits = logits.masked_fill(~present, -torch.inf)
    nothing = torch.zeros_like(right)
    nothing[:, -1] = True
    without = surprise(logits.masked_fill(right & ~nothing, -torch.inf), nothing)
    return ((1 - UNANSWERABLE) * surprise(logits, right) + UNANSWERABLE * without).mean()


def padded(rows: Sequence[Tensor]) -> Tensor:
    """Padded at the start, so that the last row still stands for nothing."""
    return nn.utils.rnn.pad_sequence(list(rows), batch_first=True, padding_side="left")


def _expected(logits: Tensor, probabilities: Tensor) -> Tensor:
    """Averages the odds, not the logits: an icon that may be a cart is a fair bet for a cart."""
    return (logits.exp() @ probabilities.T + 1e-6).log()
