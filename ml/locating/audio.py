"""A recording as the samples that Whisper hears."""

import io

import av
import numpy as np

from ml.locating.limits import AUDIO_BYTES, AUDIO_SECONDS
from ml.training.progress import TrainingError

RATE = 16_000
# FFmpeg also reads playlists and scripts, which make it open other files and addresses.
CONTAINERS = "aac,aiff,amr,caf,flac,matroska,mov,mp3,ogg,wav"
WINDOW = RATE // 50
QUIETEST = 0.001  # the root mean square of a window that holds sound: 60 dB below full scale
SHORTEST = 8  # such windows in a word


def read_audio(data: bytes, name: str) -> np.ndarray:
    """Mono float32 at `RATE`."""
    if len(data) > AUDIO_BYTES:
        raise TrainingError(f"{name} is larger than {AUDIO_BYTES // 2**20} MB. Record only the intent.")
    try:
        samples = _decode(data, name)
    except (av.FFmpegError, OSError, ValueError):
        raise TrainingError(f"{name} is not a WAV, MP3, M4A, Ogg, WebM or FLAC recording.") from None
    windows = samples[: len(samples) // WINDOW * WINDOW].reshape(-1, WINDOW)
    if np.count_nonzero(windows.std(axis=1) > QUIETEST) < SHORTEST:
        raise TrainingError(f"{name} is silent. Check the microphone, or type the intent.")
    return samples


def _decode(data: bytes, name: str) -> np.ndarray:
    options = {"format_whitelist": CONTAINERS, "protocol_whitelist": "none"}
    # Whole numbers, so that no sample is infinite or undefined.
    resampler = av.AudioResampler("s16", "mono", RATE)
    parts, count = [np.zeros(0, np.int16)], 0
    with av.open(io.BytesIO(data), "r", container_options=options) as container:
        if not container.streams.audio:
            raise TrainingError(f"{name} has no sound track.")
        # Counted as it is decoded: a header may lie, and a browser's recording states no length.
        for frame in container.decode(audio=0):
            count += frame.samples * RATE // frame.sample_rate
            if count > AUDIO_SECONDS * RATE:
                raise TrainingError(f"{name} is longer than {AUDIO_SECONDS} seconds. Record only the intent.")
            parts += [part.to_ndarray()[0] for part in resampler.resample(frame)]
    parts += [part.to_ndarray()[0] for part in resampler.resample(None)]
    return np.concatenate(parts).astype(np.float32) / 2**15
