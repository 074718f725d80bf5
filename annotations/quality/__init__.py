"""Checks on answers that need neither Django nor a model: standard library only."""
