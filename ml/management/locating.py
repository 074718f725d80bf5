"""Locating on files, as the command does it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from annotations.formats.cases import FileCase
from annotations.formats.limits import IMAGE_BYTES
from ml.inference.handlers import explaining_failures
from ml.locating.answering import as_row, locator_for
from ml.locating.choosing import Choice
from ml.locating.hearing import hear
from ml.locating.limits import AUDIO_BYTES
from ml.locating.scoring import outcome_of
from ml.management.options import read_file
from ml.metrics.targeting import judge, score
from ml.targeting.examples import Answer, Case
from ml.training.images import read_image
from ml.training.progress import Report

AUDIO_SUFFIXES = (
    *(".3gp", ".aac", ".aif", ".aiff", ".amr", ".caf", ".flac", ".m4a", ".mka"),
    *(".mp3", ".mp4", ".oga", ".ogg", ".opus", ".wav", ".weba", ".webm"),
)

Rows = list[dict[str, Any]]


def locate_one(image: Path, intent: str, choice: Choice, most: int, report: Report) -> Rows:
    """The intent is text, or the path of a recording."""
    with explaining_failures():
        data = read_file(image, IMAGE_BYTES)
        read_image(data, str(image), at_least=1)  # so that a bad file does not wait for a model
        if _names_recording(intent):
            intent = hear(intent, read_file(Path(intent), AUDIO_BYTES))
        (answer,) = _answers([Case.of_bytes(str(image), intent, data)], choice, most, report)
    return [{"id": str(image), **as_row(intent, answer, choice)}]


def locate_cases(
    cases: Sequence[FileCase], folder: Path, choice: Choice, most: int, report: Report
) -> tuple[Rows, dict[str, Any] | None]:
    """A row for each case, and the scores of those with a box. Recordings are looked for in `folder`."""
    with explaining_failures():
        asked = [Case(f"case {c.id}", _said(c.intent, folder), c.image.sha256, c.image.open) for c in cases]
        # The best three are scored, however few are shown.
        answers = _answers(asked, choice, max(most, 3), report)
    rows, outcomes = [], []
    for case, question, answer in zip(cases, asked, answers, strict=True):
        row = {"id": case.id, **as_row(question.intent, answer, choice)}
        del row["alternatives"][most - 1 :]
        if case.box:
            outcomes.append(outcome_of(case, answer, screen=case.image.sha256, app=case.group or case.app))
            row["right"] = judge(outcomes[-1])["centre"]
        rows.append(row)
    return rows, score(outcomes) if outcomes else None


def _answers(cases: Sequence[Case], choice: Choice, most: int, report: Report) -> list[Answer]:
    from ml.targeting.screens import checked_intent  # needs the ml extra

    for case in cases:  # all before the first is answered
        checked_intent(case)
    return locator_for(choice).predict(cases, report, most)


def _names_recording(intent: str) -> bool:
    """“search” stays text beside a file of that name, and “play intro.mp3” where there is no such file."""
    is_named_so = intent.lower().endswith(AUDIO_SUFFIXES)
    if _is_file(Path(intent)):
        return is_named_so or os.sep in intent or bool(Path(intent).suffix)
    return is_named_so and len(intent.split()) == 1


def _said(intent: str, folder: Path) -> str:
    """In a file of cases, a name such as “intro.mp3” may well be the text on a button."""
    path = folder / intent
    if intent.lower().endswith(AUDIO_SUFFIXES) and _is_file(path):
        return hear(intent, read_file(path, AUDIO_BYTES))
    return intent


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (pathlib's raises on a sentence too long to be a name)
