"""Frozen selections of accepted captions, labels or intents, and their splits."""
