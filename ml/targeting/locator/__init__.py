"""The default targeting model: a tuned sentence encoder, and a learned mix of its verdict with other cues."""
