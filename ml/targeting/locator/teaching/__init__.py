"""Builds the weights that `locator` ships, from the lessons alone."""
