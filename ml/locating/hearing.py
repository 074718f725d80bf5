"""A spoken intent as text."""

from typing import TYPE_CHECKING

from django.conf import settings

from ml.inference.warm import warm
from screengloss.errors import Refused

if TYPE_CHECKING:
    from ml.locating.whisper import Whisper


def hear(name: str, recording: bytes) -> str:
    from ml.locating.audio import read_audio  # slow to load, and a typed intent does not need it

    samples = read_audio(recording, name)
    said = warm(settings.SPEECH_MODEL, _load).transcribe(samples)
    if not any(map(str.isalnum, said)):
        raise Refused(f"No speech was heard in {name}. Speak closer to the microphone, or type the intent.")
    return said


def _load() -> "Whisper":
    from ml.locating.whisper import Whisper  # imports torch

    return Whisper(settings.SPEECH_MODEL)
