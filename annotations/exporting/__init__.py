"""Hands a project or a dataset to `formats`, a few screens at a time."""
