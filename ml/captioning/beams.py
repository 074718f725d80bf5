"""Beam search over many screens at once, for any decoder that writes a word at a time."""

from collections.abc import Callable

import torch
from torch import Tensor

from ml.captioning.vocabulary import END, PAD, START, UNKNOWN

State = tuple[Tensor, ...]  # each (screens, beams, width)
# From the last words (screens, beams) and the state, to logits (screens, beams, vocabulary) and a new state.
Advance = Callable[[Tensor, State], tuple[Tensor, State]]


def beam_search(
    advance: Advance, state: State, *, width: int, max_words: int, length_penalty: float
) -> list[list[list[int]]]:
    """For each screen up to `width` different captions, best first. `state` starts with one beam."""
    screens, device = len(state[0]), state[0].device
    rows = torch.arange(screens, device=device)[:, None]
    words = torch.full((screens, 1, 1), START, device=device)  # (screens, beams, words so far)
    scores = torch.zeros(screens, 1, device=device)
    ended = torch.zeros(screens, 1, dtype=torch.bool, device=device)
    for position in range(max_words):
        logits, state = advance(words[..., -1], state)
        gains = logits.log_softmax(-1)
        gains[..., [PAD, START, UNKNOWN] if position else [PAD, START, UNKNOWN, END]] = -torch.inf
        # A beam that has ended keeps its place and its score, by padding at no cost.
        gains.masked_fill_(ended[..., None], -torch.inf)
        gains[..., PAD].masked_fill_(ended, 0.0)
        totals = (scores[..., None] + gains).flatten(1)  # (screens, beams * vocabulary)
        scores, choices = totals.topk(min(width, totals.shape[1]))
        parents, chosen = choices // gains.shape[-1], choices % gains.shape[-1]
        words = torch.cat([words[rows, parents], chosen[..., None]], dim=-1)
        state = tuple(part[rows, parents] for part in state)
        ended = (chosen == END) | (chosen == PAD) | scores.isinf()
        if ended.all():
            break
    lengths = (words[..., 1:] != PAD).sum(-1).clamp(min=1)
    ranks, order = (scores / lengths**length_penalty).sort(descending=True, stable=True)
    # A tiny vocabulary has fewer captions than beams, and the spare beams score minus infinity.
    return [
        [[word for word in beam if word > UNKNOWN] for beam, ok in zip(beams, possible, strict=True) if ok]
        for beams, possible in zip(words[rows, order].tolist(), ranks.isfinite().tolist(), strict=True)
    ]
