"""Recordings for tests."""

import io
import shutil
import subprocess

import av
import numpy as np
import pytest


def tone(seconds, rate=48_000, level=0.3):
    return (level * np.sin(2 * np.pi * 440 * np.arange(int(seconds * rate)) / rate)).astype(np.float32)


def recording(samples, container="wav", codec="pcm_s16le", rate=48_000, **metadata):
    out = io.BytesIO()
    with av.open(out, "w", format=container) as file:
        file.metadata.update(metadata)
        stream = file.add_stream(codec, rate=rate)
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate = rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return out.getvalue()


def speak(text, path):
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not on PATH")
    subprocess.run(["espeak-ng", "-v", "en-us", "-s", "140", "-w", path, text], check=True)
    return path
