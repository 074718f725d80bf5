import random
import socket

import numpy as np
import pytest

from ml.locating.audio import RATE, read_audio
from ml.locating.hearing import hear
from ml.training.progress import TrainingError
from screengloss.errors import Refused
from tests.ml.locating.sounds import recording, speak, tone

FORMATS = [
    ("wav", "pcm_s16le"),
    ("webm", "libopus"),
    ("ogg", "libopus"),
    ("mp4", "aac"),
    ("mp3", "libmp3lame"),
    ("flac", "flac"),
]


@pytest.mark.parametrize(("container", "codec"), FORMATS)
def test_what_browsers_and_phones_record_gives_the_same_sound(container, codec):
    data = recording(tone(1), container, codec, title="Café").replace(
        "é".encode(), b"\xe9\xff", container == "wav"
    )

    samples = read_audio(data, "mine")

    assert len(samples) == pytest.approx(RATE, rel=0.06)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: recording(tone(1, level=0)), "is silent"),
        (lambda: recording(tone(0.05)), "is silent"),
        (lambda: recording(tone(31, 8000), "flac", "flac", 8000), "longer than 30 seconds"),
        (lambda: bytes(21 * 2**20), "larger than 20 MB"),
        (lambda: b"", "is not a WAV"),
        (lambda: b"I want to see my basket", "is not a WAV"),
    ],
)
def test_an_unusable_recording_is_refused_with_its_cause(make, message):
    with pytest.raises(TrainingError, match=f"mine .*{message}"):
        read_audio(make(), "mine")


def test_a_playlist_opens_no_file_and_no_address(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.mp3").write_bytes(recording(tone(1), "mp3", "libmp3lame"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/private.mp3"
        streamed = (
            "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:1,\n{}\n#EXT-X-ENDLIST\n"
        )
        for playlist in (
            "ffconcat version 1.0\nfile private.mp3\n",
            streamed.format(tmp_path / "private.mp3"),
            streamed.format(address),
        ):
            with pytest.raises(TrainingError, match="is not a WAV"):
                read_audio(playlist.encode(), "list.m3u8")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(("container", "codec"), FORMATS)
def test_a_damaged_recording_is_read_or_refused(container, codec):
    whole, rng = recording(tone(0.3), container, codec), random.Random(0)
    for _ in range(15):
        data = bytearray(whole[: rng.choice([len(whole), rng.randrange(len(whole))])] or b"x")
        for _ in range(4):
            data[rng.randrange(min(len(data), 400))] = rng.randrange(256)
        try:
            assert np.isfinite(read_audio(bytes(data), "mine")).all()
        except TrainingError as error:
            assert str(error).startswith("mine ")


@pytest.mark.slow
def test_whisper_hears_speech_and_makes_nothing_of_noise(settings, tmp_path):
    said = speak("Search for a recipe", tmp_path / "said.wav").read_bytes()
    noise = np.random.default_rng(0).normal(0, 0.02, 96_000).astype(np.float32)

    assert hear("said.wav", said).lower().strip(".") == "search for a recipe"
    with pytest.raises(Refused, match="No speech was heard in noise"):
        hear("noise", recording(noise))
