"""Checks on captions that need neither Django nor a model: standard library only."""
