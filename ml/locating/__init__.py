"""Targeting as its users meet it: runs, scores, and finding the area for an intent."""
