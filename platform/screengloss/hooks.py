"""Where the apps plug in from `ready()`. Entries are dotted paths, imported on first use."""

from collections.abc import Callable, Iterator
from typing import Any

from django.utils.module_loading import import_string

sweeps: list[str] = []  # () -> None, run every few seconds
demo_seeds: list[str] = []  # (project) -> lines to print; run at every `serve --demo`
overview_steps: list[str] = []  # (project) -> the steps on a project's page
holders: list[str] = []  # (assignments) -> the name and address of each dataset that has them
caption_scorers: list[str] = []  # (captions, references), by key -> each caption's metrics
erasers: list[str] = []  # (assignments) -> None; blanks whatever was made from them
name_holders: list[str] = []  # (worker) -> as `holders`, for rows that have their id but no assignment
name_erasers: list[str] = []  # (worker) -> None; removes those rows
status_checks = ["screengloss.storage.status.problems"]  # () -> more problems for the status page
needed_files: list[str] = []  # () -> the names of stored files without which a backup is incomplete
restorers: list[str] = []  # (time of the backup) -> notes; guards against what has happened since


def load(paths: list[str]) -> Iterator[Callable[..., Any]]:
    return map(import_string, paths)
