"""Bounds on what is asked, which the web process checks too."""

AUDIO_SECONDS = 30  # as much as Whisper hears at once
AUDIO_BYTES = 20 * 2**20
MOST_AREAS = 10
