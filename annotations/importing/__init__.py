"""Writes what `formats` has read into a project, all or nothing."""
