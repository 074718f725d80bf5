"""The words that a masked language model suggests for the icon that an intent needs."""

from typing import Any

import torch
import transformers

from ml.corpus.words import is_content
from ml.training.devices import pick_device
from ml.training.pretrained import Source, silence_transformers
from ml.training.progress import TrainingError

ENDING = ", so the {mask} icon should be clicked."
CONSIDERED = 500  # tokens, among which enough are whole words


class MaskFiller:
    def __init__(self, source: Source) -> None:
        if source.is_timm:
            raise TrainingError(f"encoder must be a masked language model such as BERT, not {source.name!r}.")
        silence_transformers()
        try:
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
                source.folder, trust_remote_code=False, truncation_side="left"
            )
            self.network: Any = transformers.AutoModelForMaskedLM.from_pretrained(
                source.folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
            )
        except Exception as error:  # a bad file is signalled with many types
            raise TrainingError(
                f"encoder must be a masked language model such as BERT, and {source.name!r} cannot be "
                f"loaded as one ({type(error).__name__})."
            ) from error
        if self.tokenizer.mask_token is None:
            raise TrainingError(f"The encoder {source.name!r} has no mask token.")
        self.network.to(pick_device()).eval()
        # Two short, because RoBERTa counts its positions from two.
        self.longest: int = self.network.config.max_position_embeddings - 2

    @torch.inference_mode()
    def suggest(self, intent: str, count: int) -> dict[str, float]:
        """The likeliest words with their probabilities. Pieces of words and stop words are passed over."""
        sentence = intent.rstrip(" .!?") + ENDING.format(mask=self.tokenizer.mask_token)
        tokens = self.tokenizer(sentence, truncation=True, max_length=self.longest, return_tensors="pt")
        place = int((tokens.input_ids[0] == self.tokenizer.mask_token_id).nonzero()[-1])  # ours is the last
        chances = self.network(**tokens.to(self.network.device)).logits[0, place].double().softmax(0)
        words: dict[str, float] = {}
        for chance, token in zip(*chances.topk(min(CONSIDERED, len(chances))), strict=True):
            word = self.tokenizer.decode(token).strip().lower()
            if word.isalpha() and is_content(word):
                words.setdefault(word, float(chance))
            if len(words) == count:
                break
        return words
