"""Describing uploaded files, in the inference process."""

import base64
import io
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from annotations.formats.previews import reduced
from ml.describing.captions import as_rows, describe, in_pixels
from ml.describing.shots import Shot, read_shots
from ml.inference.handlers import Files
from ml.jobs.scoring import cache_folder
from ml.models import Run
from ml.perception import boxes
from ml.perception.words import is_wordy
from screengloss.errors import Refused

MOST_SCREENSHOTS = 12  # so that the answer comes within the timeout on a CPU
MOST_CHOICES = 150
LARGEST_WITH_ONE_LABEL = 0.1  # of the screen
PREVIEW = 1100  # pixels along the longer side
LONGEST_NAME = 250  # bytes, as file systems allow


def describe_files(options: Mapping[str, Any], files: Files) -> list[dict[str, Any]]:
    """The options are `run`, `box`, `only`, and `previews` for what the upload page shows besides."""
    run = Run.objects.select_related("project").get(pk=options["run"]) if options["run"] else None
    with TemporaryDirectory() as folder:
        paths = [_save(Path(folder), name, data) for name, data in files]
        with read_shots(paths, most=MOST_SCREENSHOTS, confined=True) as found:
            shots = [shot for shot in found if options.get("only") in (None, "", shot.name)]
            if not shots:
                raise Refused(f"No screenshot here is called {options['only']}.")
            rows = as_rows(shots, run, describe(shots, run, options.get("box")))
            if options.get("previews"):
                return [row | _preview(shot) for row, shot in zip(rows, shots, strict=True)]
            return rows


def _save(folder: Path, name: str, data: bytes) -> Path:
    own = PurePosixPath(name.replace("\0", "")).name
    if own in ("", "..") or len(own.encode()) > LONGEST_NAME:
        raise Refused(f"Give the file {name[:60]!r} a shorter, plainer name.")
    path = folder / own
    if path.exists():
        raise Refused(f"Two files are called {own}. Rename one, or send them in turn.")
    path.write_bytes(data)
    return path


def _preview(shot: Shot) -> dict[str, Any]:
    out = io.BytesIO()
    reduced(shot.image(), PREVIEW).save(out, "jpeg", quality=85)
    example, lines = shot.example, shot.lines(cache_folder())
    names = {e.box: e.text or e.description for e in example.elements or () if e.box and e.clickable}
    names |= {control.box: control.name for control in shot.outline(cache_folder()).controls}
    small = [box for box in names if boxes.area(box) < LARGEST_WITH_ONE_LABEL]
    for line in lines:
        if line.box and is_wordy(line.text) and not any(boxes.overlap(line.box, box) > 0.6 for box in small):
            names[line.box] = line.text
    # The largest first, so that what lies in them is drawn on top and can be picked.
    largest = sorted(list(names)[:MOST_CHOICES], key=boxes.area, reverse=True)
    return {
        "size": shot.size,
        "preview": base64.b64encode(out.getvalue()).decode(),
        "choices": [(names[box], in_pixels(box, shot.size)) for box in largest],
    }
