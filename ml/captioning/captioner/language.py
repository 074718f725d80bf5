"""The pretrained T5 and its tokenizer."""

from typing import Any

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from ml.training.pretrained import UNTRAINED, Source, silence_transformers
from ml.training.progress import TrainingError

FAMILIES = ("t5", "mt5")
TINY = f"{UNTRAINED}tiny"


def load_language_model(source: Source) -> tuple[Any, Tokenizer]:
    if source.name == TINY:
        return _tiny()
    if source.settings().get("model_type") not in FAMILIES:
        raise TrainingError(
            f"language_model must be a T5 model, such as google/flan-t5-small, not {source.name!r}."
        )
    silence_transformers()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source.folder, trust_remote_code=False)
        t5 = transformers.AutoModelForSeq2SeqLM.from_pretrained(
            source.folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
        )
    except Exception as error:  # a bad file is signalled with many types
        raise TrainingError(f"The language model {source.name!r} cannot be loaded: {error}") from error
    backend = tokenizer.backend_tokenizer
    backend.no_padding()
    backend.no_truncation()
    return t5, backend


def _tiny() -> tuple[Any, Tokenizer]:
    """Random weights that spell byte by byte: enough to try the pipeline with nothing to download."""
    symbols = ["<pad>", "</s>", "<unk>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    tokenizer = Tokenizer(models.BPE({symbol: number for number, symbol in enumerate(symbols)}, []))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(), decoders.ByteLevel()
    config = transformers.T5Config(
        vocab_size=len(symbols), d_model=64, d_kv=16, d_ff=128, num_layers=2, num_heads=4
    )
    t5: Any = transformers.T5ForConditionalGeneration(config)
    # Training leaves the sense of order as it is, so it must not be random: each head looks less far back.
    distances = torch.arange(config.relative_attention_num_buckets)[:, None]
    attention = t5.decoder.block[0].layer[0].SelfAttention
    attention.relative_attention_bias.weight.data = -distances * torch.tensor([0.0, 0.5, 1.5, 4.0])
    return t5, tokenizer
