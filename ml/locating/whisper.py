"""Speech to English text."""

from typing import Any

import numpy as np
import torch
import transformers

from ml.locating.audio import RATE
from ml.training.devices import fast_dtype, pick_device
from ml.training.pretrained import find_source, silence_transformers
from ml.training.progress import TrainingError

MOST_TOKENS = 128
NO_SPEECH = 0.6  # Whisper's own threshold. Given noise, it would otherwise make words up


class Whisper:
    def __init__(self, name: str) -> None:
        source, device = find_source(name), pick_device()
        if source.settings().get("model_type") != "whisper":
            raise TrainingError(f"{name} is not a Whisper model. Check SCREENGLOSS_SPEECH_MODEL.")
        silence_transformers()
        try:
            self.processor: Any = transformers.WhisperProcessor.from_pretrained(
                str(source.folder), trust_remote_code=False
            )
            network: Any = transformers.WhisperForConditionalGeneration.from_pretrained(
                str(source.folder), dtype=fast_dtype(device), use_safetensors=True, trust_remote_code=False
            )
        except Exception as error:  # transformers signals a missing or damaged file with many types
            raise TrainingError(
                f"{name} cannot be loaded ({type(error).__name__}). Fetch it again."
            ) from error
        self.network = network.to(device).eval()

    @torch.inference_mode()
    def transcribe(self, samples: np.ndarray) -> str:
        """Empty if nobody speaks."""
        network, settings = self.network, self.network.generation_config
        features = self.processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
        heard = network.get_encoder()(features.to(network.device, network.dtype))
        start = torch.tensor([[settings.decoder_start_token_id]], device=network.device)
        first = network(encoder_outputs=heard, decoder_input_ids=start).logits[0, 0].float().softmax(0)
        if first[settings.no_timestamps_token_id - 1] > NO_SPEECH:  # that token's name differs by version
            return ""
        english = {"language": "en", "task": "transcribe"} if settings.is_multilingual else {}
        tokens = network.generate(encoder_outputs=heard, max_new_tokens=MOST_TOKENS, **english)
        return str(self.processor.decode(tokens[0], skip_special_tokens=True)).strip()
