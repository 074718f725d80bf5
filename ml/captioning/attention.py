"""The decoder of Show, Attend and Tell (Xu et al., 2015), with soft attention."""

from functools import partial

import torch
from torch import Tensor, nn

from ml.captioning.beams import Advance, State
from ml.captioning.configs import SatConfig
from ml.captioning.vocabulary import UNKNOWN


class AttentionDecoder(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, config: SatConfig, channels: int, vocabulary: int) -> None:
        super().__init__()
        embedding, hidden = config.embedding_size, config.hidden_size
        self.word_dropout = config.word_dropout
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))
        self.dropout = nn.Dropout(config.dropout)
        self.embed = nn.Embedding(vocabulary, embedding)
        self.first_state = nn.Linear(channels, 2 * hidden)
        self.key = nn.Linear(channels, config.attention_size)
        self.query = nn.Linear(hidden, config.attention_size, bias=False)
        self.match = nn.Linear(config.attention_size, 1, bias=False)
        self.gate = nn.Linear(hidden, 1)
        self.lstm = nn.LSTMCell(embedding + channels, hidden)
        self.mix = nn.Linear(hidden + channels, embedding)
        self.choose = nn.Linear(embedding, vocabulary)
        nn.init.uniform_(self.embed.weight, -0.1, 0.1)

    def calibrate(self, features: Tensor) -> None:
        """Standardise by these training features (screens, regions, channels).

        To a network trained on photographs all screens look alike, and their differences are what matters.
        """
        spread, mean = torch.std_mean(features, dim=(0, 1), correction=0)
        self.mean.copy_(mean)
        # The floor keeps a channel that was silent in training from swamping the rest later.
        self.spread.copy_(spread + 0.1 * spread.mean() + 1e-6)

    def forward(self, features: Tensor, words: Tensor) -> tuple[Tensor, Tensor]:
        """From words (screens, steps): logits for each next word, and attention (screens, steps, regions)."""
        regions, keys, state = self._look(features)
        if self.training and self.word_dropout:
            words = words.masked_fill(
                torch.rand(words.shape, device=words.device) < self.word_dropout, UNKNOWN
            )
        embedded = self.dropout(self.embed(words))  # (screens, steps, embedding)
        steps = []
        for word in embedded.split(1, dim=1):
            state, context, attention = self._step(regions, keys, word, state)
            steps.append((state[0], context, attention))
        hidden, context, attention = (torch.cat(parts, dim=1) for parts in zip(*steps, strict=True))
        return self._logits(embedded, hidden, context), attention

    def start(self, features: Tensor) -> tuple[Advance, State]:
        """What `beam_search` needs. Beams share their screen's regions, which are never copied."""
        regions, keys, state = self._look(features)
        return partial(self._advance, regions, keys), state

    def _advance(self, regions: Tensor, keys: Tensor, words: Tensor, state: State) -> tuple[Tensor, State]:
        embedded = self.embed(words)
        state, context, _ = self._step(regions, keys, embedded, state)
        return self._logits(embedded, state[0], context), state

    def _look(self, features: Tensor) -> tuple[Tensor, Tensor, State]:
        regions = self.dropout((features - self.mean) / self.spread)  # (screens, regions, channels)
        state = (
            self.first_state(regions.mean(1, keepdim=True)).tanh().chunk(2, dim=-1)
        )  # (screens, 1, hidden)
        return regions, self.key(regions)[:, None], state  # keys: (screens, 1, regions, attention)

    def _step(
        self, regions: Tensor, keys: Tensor, word: Tensor, state: State
    ) -> tuple[State, Tensor, Tensor]:
        hidden, cell = state  # (screens, beams, hidden)
        matches = self.match((keys + self.query(hidden)[:, :, None]).tanh())
        attention = matches.squeeze(-1).softmax(-1)  # (screens, beams, regions)
        context = self.gate(hidden).sigmoid() * (attention @ regions)  # (screens, beams, channels)
        inputs = torch.cat([word, context], dim=-1).flatten(0, 1)  # (screens * beams, embedding + channels)
        updated = self.lstm(inputs, (hidden.flatten(0, 1), cell.flatten(0, 1)))
        return tuple(part.view(hidden.shape) for part in updated), context, attention

    def _logits(self, embedded: Tensor, hidden: Tensor, context: Tensor) -> Tensor:
        mixed = embedded + self.mix(torch.cat([self.dropout(hidden), context], dim=-1))
        return self.choose(self.dropout(mixed.tanh()))
