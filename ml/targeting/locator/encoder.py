"""Short texts as unit vectors, from a sentence encoder with low-rank adapters."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, logging

from ml.training.devices import fast_dtype
from ml.training.pretrained import Source

ROW = 48  # tokens. A longer text is cut short
ROWS_AT_ONCE = 32
USUAL_WEIGHT = 0.05


class Adapted(nn.Module):
    """A frozen linear layer, plus the product of two thin matrices that are trained."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        # Layers differ in the size of their weights, and one step size must suit them all.
        self.scale = frozen.weight.float().std().item() / USUAL_WEIGHT
        self.down = nn.Parameter(torch.randn(frozen.in_features, rank) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(rank, frozen.out_features))

    def forward(self, inputs: Tensor) -> Tensor:
        flat = inputs.flatten(0, -2)
        outputs = self.frozen(flat).addmm_(
            flat @ self.down.to(flat.dtype), (self.scale * self.up).to(flat.dtype)
        )
        return outputs.unflatten(0, inputs.shape[:-1])


class SentenceEncoder(nn.Module):
    def __init__(self, source: Source, device: torch.device, adapters: Mapping[str, Tensor]) -> None:
        """`adapters` are merged into the weights, so they cost nothing in use."""
        super().__init__()
        logging.disable_progress_bar()
        self.tokenizer = AutoTokenizer.from_pretrained(source.folder, trust_remote_code=False)
        self.network = AutoModel.from_pretrained(source.folder, use_safetensors=True, trust_remote_code=False)
        self.network.requires_grad_(False).pooler = None
        # What all texts have in common, which is taken away.
        self.centre = adapters.get("centre", torch.zeros(self.network.config.hidden_size)).to(device)
        for name, layer in self.network.named_modules():
            if f"{name}.up" in adapters:
                layer.weight.addmm_(adapters[f"{name}.up"].float().T, adapters[f"{name}.down"].float().T)
        self.network.to(device, fast_dtype(device)).eval()
        # MPNet counts positions from after its padding index, and BERT from zero.
        self._first_position = getattr(self.network.embeddings, "padding_idx", -1) + 1

    def add_adapters(self, rank: int, layers: int) -> None:
        """To every linear map of the last `layers` layers."""
        for block in self.network.encoder.layer[-layers:]:
            for name, layer in list(block.named_modules()):
                if isinstance(layer, nn.Linear):
                    block.set_submodule(name, Adapted(layer, rank).to(self.network.device))

    def adapters(self) -> dict[str, Tensor]:
        found = {"centre": self.centre}
        for name, layer in self.network.named_modules():
            if isinstance(layer, Adapted):
                found |= {f"{name}.down": layer.down.detach(), f"{name}.up": layer.scale * layer.up.detach()}
        return found

    def train(self, mode: bool = True) -> "SentenceEncoder":
        return self  # dropout stays off: on a CPU its random numbers cost more than they give

    def pack(self, texts: Sequence[str]) -> Tensor:
        """(rows, ROW, 3): each token's id, its position in its text, and its text's number or -1.

        Texts share rows, because padding labels to the longest would take most of the time.
        """
        tokens = self.tokenizer(list(texts), truncation=True, max_length=ROW)["input_ids"]
        rows: list[list[tuple[int, int, int]]] = []
        with_room: list[list[list[tuple[int, int, int]]]] = [[] for _ in range(ROW + 1)]
        for number in sorted(range(len(tokens)), key=lambda number: -len(tokens[number])):
            fitting = next((rows_ for rows_ in with_room[len(tokens[number]) :] if rows_), None)
            row = fitting.pop() if fitting else []
            if not row:
                rows.append(row)
            row += [(token, place, number) for place, token in enumerate(tokens[number])]
            with_room[ROW - len(row)].append(row)
        width, padding = max(map(len, rows)), (self.tokenizer.pad_token_id, 0, -1)
        return torch.tensor([row + [padding] * (width - len(row)) for row in rows])

    def forward(self, packed: Tensor) -> Tensor:
        """(texts, width) float32: the direction of the mean of each text's tokens."""
        packed = packed.to(self.network.device)
        sums = torch.zeros(
            int(packed[..., 2].max()) + 2, self.network.config.hidden_size, device=packed.device
        )
        for rows in packed.split(ROWS_AT_ONCE):
            tokens, places, owners = rows.unbind(-1)
            apart = owners[:, None, :, None] != owners[:, None, None, :]
            states = self.network(
                input_ids=tokens,
                position_ids=places + self._first_position,
                attention_mask=(apart * -1e4).to(self.network.dtype),
            ).last_hidden_state
            sums = sums.index_add(0, owners.flatten() + 1, states.flatten(0, 1).float())
        return nn.functional.normalize(nn.functional.normalize(sums[1:]) - self.centre)

    @torch.no_grad()
    def embed(self, texts: Sequence[str]) -> Tensor:
        """(texts, width) on the CPU. An empty text gives zeros."""
        numbers = {text: number for number, text in enumerate(dict.fromkeys(["", *texts]))}
        vectors = torch.zeros(len(numbers), self.network.config.hidden_size)
        if len(numbers) > 1:
            vectors[1:] = self(self.pack(list(numbers)[1:])).cpu()
        return vectors[[numbers[text] for text in texts]]
