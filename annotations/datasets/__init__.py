"""Frozen selections of accepted captions, and their splits."""
