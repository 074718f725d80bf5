"""Ranks unvetted submissions by their risk of being discarded."""
