"""Rebuilds the recogniser's weights from openly licensed icon sets. Nothing here runs in the product."""
