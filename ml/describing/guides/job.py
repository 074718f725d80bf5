"""The job that makes a guide of one app's screens."""

import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from annotations.screens.choosing import usable
from ml.describing.captions import describe
from ml.describing.guides.captions import Captions, accepted_captions, merged
from ml.describing.guides.starting import MOST_SCREENS, zip_name
from ml.describing.guides.writing import Files, write_guide
from ml.describing.shots import Shot
from ml.inference.warm import forget_all
from ml.jobs.examples import screen_example, with_elements
from ml.models import Run
from screengloss.jobs.running import Attempt
from screengloss.storage import store


def run_guide(attempt: Attempt, app: str, title: str, run: int | None) -> dict[str, Any]:
    screens = list(usable(attempt.project).filter(app=app)[:MOST_SCREENS])
    examples = with_elements([screen_example(screen) for screen in screens])
    shots = [Shot(s.key, (s.width, s.height), example) for s, example in zip(screens, examples, strict=True)]
    chosen = Run.objects.get(pk=run) if run else None
    predicted: Captions = [None] * len(shots)
    if chosen:
        try:
            predicted = [*describe(shots, chosen, report=lambda at: attempt.report(0, at.message))]
        finally:
            forget_all()  # this worker trains too, and needs its memory
    accepted = accepted_captions(attempt.project, shots)
    while True:
        result = _write_zip(attempt, shots, title, *merged(accepted, predicted, chosen))
        used, accepted = accepted, accepted_captions(attempt.project, shots)
        # A caption that was erased meanwhile must not live on in the guide.
        if all(before in (None, now) for before, now in zip(used, accepted, strict=True)):
            return result
        store().delete(zip_name(attempt.job))


def _write_zip(
    attempt: Attempt, shots: list[Shot], title: str, captions: Captions, sources: list[str]
) -> dict[str, Any]:
    with TemporaryDirectory() as name, TemporaryFile() as packed:
        folder = Path(name)
        result = write_guide(
            shots, captions, Files.at(folder), title=title, sources=sources, report=attempt.report
        )
        with zipfile.ZipFile(packed, "w") as archive:
            for path in sorted(folder.rglob("*.*")):
                archive.write(path, path.relative_to(folder))
        packed.seek(0)
        store().write(zip_name(attempt.job), packed)
    return result
