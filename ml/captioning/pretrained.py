"""Any transformers image-text-to-text model, asked about screens. `lora` tunes one."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image
from torch import Tensor

from ml.captioning.configs import DEFAULT_PRETRAINED
from ml.captioning.examples import Example
from ml.captioning.prompts import prompt_for
from ml.captioning.validation import chunks
from ml.training.devices import explaining_memory, fast_dtype, pick_device
from ml.training.features import read_bytes
from ml.training.images import read_square
from ml.training.pretrained import find_source
from ml.training.progress import Report, Tracker, TrainingError

IGNORED = -100  # pads answers; torch's cross-entropy skips it
SCREENS_AT_ONCE = {"cpu": 4, "cuda": 32}
MEMORY_ADVICE = "Lower image_size, or choose a smaller model."

Inputs = dict[str, Any]


class Prompted:
    def __init__(self, network: Any, processor: Any, image_size: int) -> None:
        self.network, self.processor, self.image_size = network, processor, image_size
        self.device: torch.device = network.device
        self.tokenizer = processor.tokenizer
        self.tokenizer.padding_side = "left"
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        ends = network.generation_config.eos_token_id
        ends = [self.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])]
        self.ends = [token for token in ends if token is not None]

    def predict(self, examples: Sequence[Example], report: Report) -> list[list[str]]:
        tracker = Tracker(report, self.device.type)
        tracker.begin("Writing captions", until=1.0)
        captions: list[list[str]] = []
        for some in chunks(examples, SCREENS_AT_ONCE[self.device.type]):
            squares = [read_square(read_bytes(e), self.image_size, e.key) for e in some]
            captions += self.write(self.inputs(squares, [prompt_for(e) for e in some]), max_tokens=40)
            tracker.update(len(captions) / len(examples), "Writing captions")
        tracker.announce(1.0, "Writing captions")
        return captions

    def inputs(self, squares: Sequence[np.ndarray], prompts: Sequence[str]) -> Inputs:
        """What the network takes, up to where its answer begins."""
        texts = [self._question(prompt) for prompt in prompts]
        begun = bool(self.tokenizer.bos_token) and texts[0].startswith(self.tokenizer.bos_token)
        encoded = self.processor(
            images=[[Image.fromarray(square)] for square in squares],
            text=texts,
            padding=True,
            add_special_tokens=not begun,
            return_tensors="pt",
        )
        encoded.pop("labels", None)
        return dict(encoded.to(self.device, self.network.dtype))

    def answer(self, caption: str, max_tokens: int) -> list[int]:
        """The tokens that should follow a question, through the one that ends the turn."""
        before = after = ""
        if self.processor.chat_template:
            turn = {"role": "assistant", "content": [{"type": "text", "text": "\0"}]}
            whole = self.processor.apply_chat_template([_user(""), turn], tokenize=False)
            opening, _, after = whole.partition("\0")
            before = (
                opening.removeprefix(self._question("")) if opening.startswith(self._question("")) else ""
            )
        words = self.tokenizer.encode(before + self._plain(caption), add_special_tokens=False)
        closing = self.tokenizer.encode(after, add_special_tokens=False)
        return [*words[:max_tokens], next((token for token in closing if token in self.ends), self.ends[0])]

    def logits(self, inputs: Inputs, answers: Tensor) -> Tensor:
        """For each token of `answers` (screens, length), given the question and the tokens before it."""
        if self.network.config.is_encoder_decoder:
            return self.network(**inputs, labels=answers).logits
        question, said = inputs["input_ids"], answers[:, :-1]
        longer = {
            # Masks and token types go on as they ended. Padding comes last, where no token attends to it.
            name: torch.cat([value, value[:, -1:].repeat_interleave(said.shape[1], dim=1)], dim=1)
            for name, value in inputs.items()
            if name.endswith(("attention_mask", "token_type_ids")) and not name.startswith("pixel_")
        }
        longer["input_ids"] = torch.cat([question, said.masked_fill(said == IGNORED, self.ends[0])], dim=1)
        if self.network.config.model_type == "paligemma":
            # Tokens of type 0 see each other both ways, which would give the answer away.
            longer["token_type_ids"][:, question.shape[1] :] = 1
        length = answers.shape[1]
        return self.network(**inputs | longer, use_cache=False, logits_to_keep=length).logits[:, -length:]

    @torch.no_grad()
    def write(self, inputs: Mapping[str, Any], *, max_tokens: int, beams: int = 1) -> list[list[str]]:
        with explaining_memory(MEMORY_ADVICE):
            tokens: Tensor = self.network.generate(
                **inputs,
                do_sample=False,
                num_beams=beams,
                num_return_sequences=beams,
                min_new_tokens=1,
                max_new_tokens=max_tokens,
                eos_token_id=self.ends,
                pad_token_id=self.tokenizer.pad_token_id,
            )
        if not self.network.config.is_encoder_decoder:
            tokens = tokens[:, inputs["input_ids"].shape[1] :]
        texts = [
            " ".join(text.split()) for text in self.tokenizer.batch_decode(tokens, skip_special_tokens=True)
        ]
        return [list(dict.fromkeys(texts[start : start + beams])) for start in range(0, len(texts), beams)]

    def _question(self, prompt: str) -> str:
        prompt = self._plain(prompt)
        if not self.processor.chat_template:
            return self._image_mark + prompt
        return str(
            self.processor.apply_chat_template([_user(prompt)], add_generation_prompt=True, tokenize=False)
        )

    @cached_property
    def _image_mark(self) -> str:
        """Some processors mark the image's place themselves, and others want it marked."""
        mark = str(getattr(self.processor, "image_token", ""))
        unmarked, marked = (self._count(mark, text) for text in ("?", f"{mark}?"))
        return mark if marked and unmarked in (0, marked) else ""

    def _count(self, mark: str, text: str) -> int:
        try:
            encoded = self.processor(images=[[Image.new("RGB", (self.image_size,) * 2)]], text=[text])
        except ValueError:
            return 0
        return list(encoded["input_ids"][0]).count(self.tokenizer.convert_tokens_to_ids(mark))

    def _plain(self, text: str) -> str:
        """A caption or a label that spells a control token, such as <image>, must not become one."""
        for token in self.tokenizer.added_tokens_decoder.values():
            if token.special:
                text = text.replace(token.content, " ")
        return text


def load_pretrained(name: str = DEFAULT_PRETRAINED, image_size: int = 512) -> Prompted:
    """From a hub name or a folder. Only safetensors are read, and the model's own code is never run."""
    device, folder = pick_device(), find_source(name).folder
    if folder is None:
        raise TrainingError(f"{name!r} has no weights. Give a hub name or a folder.")
    transformers.logging.disable_progress_bar()
    try:
        processor = transformers.AutoProcessor.from_pretrained(folder, trust_remote_code=False)
        network = transformers.AutoModelForImageTextToText.from_pretrained(
            folder, dtype=fast_dtype(device), use_safetensors=True, trust_remote_code=False
        )
        pictures = processor.image_processor
    except Exception as error:  # transformers signals a bad name, file or kind of model with many types
        reason = str(error).strip().partition("\n")[0]
        raise TrainingError(f"{name!r} cannot be loaded as an image-text-to-text model: {reason}") from error
    if getattr(pictures, "do_image_splitting", False):
        # SmolVLM would enlarge the screen and read it as 17 tiles.
        pictures.do_image_splitting = False
        pictures.size = getattr(pictures, "max_image_size", pictures.size)
    with explaining_memory(MEMORY_ADVICE):
        return Prompted(network.to(device).eval().requires_grad_(False), processor, image_size)


def _user(prompt: str) -> dict[str, Any]:
    return {"role": "user", "content": [{"type": "image"}, {"type": "text", "text": prompt}]}
