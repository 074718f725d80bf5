"""Pairs a file of predictions with its references, for scoring without a database."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Literal

from annotations.formats import keys
from annotations.formats.files import gather
from annotations.formats.merging import locate, merge, rename_predictions
from annotations.formats.parts import Findings, read_parts
from annotations.formats.records import FormatError
from annotations.formats.rows import Options, Part

Level = Literal["high", "low", "combined"]


def read_beams(
    predictions: Path, references: Path, level: Level
) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Each screen's beams and its accepted captions. Screens with none at `level` are left out."""
    if level not in ("high", "low", "combined"):
        raise FormatError(f"The level must be high, low or combined, not {level!r}.")
    predicted, parts = _read(predictions, references)
    bundle = merge(parts)
    try:
        renamed = locate(predicted, keys.Known(dict.fromkeys(bundle.screens)), parts)
    except FormatError as error:
        raise FormatError(f"{predicted.name}: {error}") from None
    if unknown := [key for key in predicted.predictions if renamed[key] not in bundle.screens]:
        raise FormatError(
            f"{predicted.name}: {len(unknown):,} of {len(renamed):,} predictions match no single screen "
            f"in {references}, such as {', '.join(unknown[:3])}"
        )
    beams = rename_predictions(predicted, renamed)

    captions: dict[str, list[str]] = {key: [] for key in beams}
    for description in bundle.descriptions:
        if description.status == "accepted" and description.screen in captions:
            if level != "low" and description.high:
                captions[description.screen].append(description.high)
            if level != "high":
                captions[description.screen] += description.low
    captions = {key: found for key, found in captions.items() if found}
    if not captions:
        raise FormatError(f"{references}: no predicted screen has an accepted caption at the level {level}")
    return {key: beams[key] for key in captions}, captions


def _read(predictions: Path, references: Path) -> tuple[Part, list[Part]]:
    options, findings = Options(scoring=True), Findings()
    with ExitStack() as stack:
        own = gather([predictions], stack, confined=False)
        sets = read_parts(own, replace(options, as_predictions=True), findings, lambda _: None)
        # Predictions that lie among their references must not be scored against themselves.
        excluded = {file.identity for file in own}
        files = [
            f for f in gather([references], stack, confined=False) if f.named or f.identity not in excluded
        ]
        if any(file.named for file in files):
            options = replace(options, as_predictions=False)
        parts = read_parts(files, options, findings, lambda _: None)
    findings.check()
    sets = [part for part in sets if part.predictions]
    if len(sets) != 1:
        raise FormatError(f"{predictions}: expected one set of predictions, found {len(sets)}")
    parts = [part for part in parts if part.screens and not part.prediction_set]
    if not parts:
        raise findings.nothing_in(str(references))
    return sets[0], parts
