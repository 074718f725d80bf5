"""New screens, and what an import adds to known ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from annotations.formats import keys
from annotations.formats.records import ImageRecord, ScreenRecord
from annotations.models import Layout, Screen
from annotations.screens import files
from screengloss.errors import Refused
from screengloss.jobs.running import Attempt
from screengloss.models import Source
from screengloss.rows import insert_rows, update_rows
from screengloss.values import digest

LABELS = ("app", "category", "group", "split")
FILLABLE = (*LABELS, "image_hash", "image_format", "width", "height")
IMAGE_HASH = FILLABLE.index("image_hash")


@dataclass
class PlacedScreens:
    ids: dict[str, int] = field(default_factory=dict)  # by the key in the import
    added: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    completions: list[tuple[Any, ...]] = field(default_factory=list)

    def complete_known_screens(self) -> None:
        """These rows are in sight, so they change only as the import is revealed."""
        update_rows(Screen, FILLABLE, self.completions)


def write(source: Source, records: dict[str, ScreenRecord], attempt: Attempt) -> PlacedScreens:
    rows = Screen.objects.filter(project=source.project_id).values_list("key", "pk", *FILLABLE)
    known = {key: (pk, tuple(values)) for key, pk, *values in rows.iterator()}
    matched = keys.match(
        {key: record.image.sha256 if record.image else None for key, record in records.items()},
        {key: values[IMAGE_HASH] or None for key, (_, values) in known.items()},
    )
    placed = PlacedScreens()
    for key, known_key in matched.items():
        placed.ids[key], old = known[known_key]
        _complete(placed, key, old, _values(records[key]))

    files.store_images(_reported([record.image for record in records.values() if record.image], attempt))

    new = [key for key in records if key not in matched]
    ids = insert_rows(
        Screen,
        ("key", "excluded", *FILLABLE),
        ((key, records[key].excluded, *_values(records[key])) for key in new),
        project_id=source.project_id,
        source_id=source.pk,
    )
    placed.ids.update(zip(new, ids, strict=True))
    placed.added = {
        "screens": len(new),
        "completed_screens": len(placed.completions),
        "hierarchies": _write_layouts(source, records, placed.ids),
    }
    return placed


def _reported(images: list[ImageRecord], attempt: Attempt) -> Iterator[ImageRecord]:
    for count, image in enumerate(images):
        attempt.report(0.3 + 0.35 * count / len(images), f"Storing image {count + 1:,} of {len(images):,}")
        yield image


def _values(record: ScreenRecord) -> tuple[Any, ...]:
    image = record.image
    about_image = (image.sha256, image.format, image.width, image.height) if image else ("", "", 0, 0)
    return record.app, record.category, record.group, record.split, *about_image


def _complete(placed: PlacedScreens, key: str, old: tuple[Any, ...], new: tuple[Any, ...]) -> None:
    if old[IMAGE_HASH] and new[IMAGE_HASH] and old[IMAGE_HASH] != new[IMAGE_HASH]:
        raise Refused(
            f"{key}: the project has a different image under this name. Rename the new one or its folder."
        )
    for label, kept, given in zip(LABELS, old, new, strict=False):
        if kept and given and kept != given:
            placed.notes.append(f"{key} keeps its {label} {kept!r}; this import says {given!r}.")
    merged = tuple(kept or given for kept, given in zip(old, new, strict=True))
    if merged != old:
        placed.completions.append((*merged, placed.ids[key]))


def _write_layouts(source: Source, records: dict[str, ScreenRecord], ids: dict[str, int]) -> int:
    given = {
        ids[key]: (r.elements, list(r.space or ())) for key, r in records.items() if r.elements is not None
    }
    if not given:
        return 0
    known = set(Layout.objects.filter(screen__project=source.project_id).values_list("screen", "digest"))
    rows = (
        (screen, mark, any("box" in element for element in elements), elements, space)
        for screen, (elements, space) in given.items()
        if (screen, mark := digest([elements, space])) not in known
    )
    columns = ("screen_id", "digest", "has_boxes", "elements", "space")
    return len(insert_rows(Layout, columns, rows, source_id=source.pk))
