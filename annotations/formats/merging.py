"""Joins the parts of one import: one record for each screen, and each assignment once."""

from collections import defaultdict
from collections.abc import Sequence

from annotations.formats import keys
from annotations.formats.records import (
    Bundle,
    DescriptionRecord,
    FormatError,
    IntentRecord,
    ScreenRecord,
    VoteRecord,
)
from annotations.formats.rows import Part, plain_id, set_label, set_split
from annotations.formats.values import BadValue


def merge(parts: Sequence[Part]) -> Bundle:
    bundle, known = Bundle(), keys.Known()
    work: dict[tuple[str, str], int] = {}
    for part in parts:
        try:
            renamed = locate(part, known, parts)
            for key, screen in part.screens.items():
                screen.key = renamed.get(key, key)
                kept = bundle.screens.setdefault(screen.key, screen)
                if kept is not screen:
                    _fill(kept, screen)
                known.add(kept.key, _image_hash(kept))
            for description in part.descriptions:
                description.screen = renamed.get(description.screen, description.screen)
                _add(bundle.descriptions, work, description)
        except (BadValue, FormatError) as error:
            raise FormatError(f"{part.name}: {error}") from None
        if part.predictions:
            name = part.name if part.prediction_set in bundle.predictions else part.prediction_set
            bundle.predictions[name] = rename_predictions(part, renamed)
        bundle.skipped += part.notes
    return bundle


def locate(part: Part, known: keys.Known, parts: Sequence[Part]) -> dict[str, str]:
    """The known key of each screen of `part` that has one."""
    # COCO results name a screen by an id that only the matching captions file explains.
    meanings: dict[str, set[str]] = defaultdict(set)
    for other in parts if part.bare_ids else ():
        for image_id, key in other.image_ids.items():
            meanings[image_id].add(key)
    spelled = {key: key for key in part.screens}
    for key in part.bare_ids:
        found = sorted(meanings.get(plain_id(key), [key]))
        if len(found) > 1:
            raise FormatError(f"the image id {key} stands for both {found[0]} and {found[1]}")
        spelled[key] = found[0]
    matched = known.match({spelled[key]: _image_hash(s) for key, s in part.screens.items()})
    return {key: matched.get(name, name) for key, name in spelled.items()}


def rename_predictions(part: Part, renamed: dict[str, str]) -> dict[str, list[str]]:
    predictions: dict[str, list[str]] = {}
    for key, beams in part.predictions.items():
        if predictions.setdefault(renamed[key], beams) is not beams:
            raise FormatError(f"{part.name}: {renamed[key]} has two predictions")
    return predictions


def _image_hash(screen: ScreenRecord) -> str | None:
    return screen.image.sha256 if screen.image else None


def _fill(kept: ScreenRecord, other: ScreenRecord) -> None:
    if kept.image and other.image and kept.image.sha256 != other.image.sha256:
        raise BadValue(f"another file of this import gives {kept.key} a different image")
    set_split(kept, other.split)
    for label_set, label in other.labels.items():
        set_label(kept, label_set, label)
    kept.votes += other.votes
    kept.image = kept.image or other.image
    kept.app = kept.app or other.app
    kept.category = kept.category or other.category
    kept.group = kept.group or other.group
    kept.masks = other.masks if kept.masks is None else kept.masks
    kept.excluded |= other.excluded
    # Elements with boxes can be drawn and clicked, so they beat a list of texts.
    if other.elements is not None and (kept.elements is None or _has_boxes(other) > _has_boxes(kept)):
        kept.elements, kept.space = other.elements, other.space


def _has_boxes(screen: ScreenRecord) -> bool:
    return any("box" in element for element in screen.elements or ())


def _add(kept: list[DescriptionRecord], places: dict[tuple[str, str], int], new: DescriptionRecord) -> None:
    place = places.setdefault((new.work.marketplace, new.work.id), len(kept)) if new.work else len(kept)
    if place == len(kept):
        kept.append(new)
        return
    old = kept[place]
    if new.work and old.screen != new.screen:
        raise BadValue(f"the assignment {new.work.id} is about both {old.screen} and {new.screen}")
    if finality(new) > finality(old):
        kept[place] = new


def finality(record: DescriptionRecord | IntentRecord | VoteRecord) -> tuple[bool, float]:
    """Results are often downloaded twice, before and after they are judged."""
    decided_at = record.work and record.work.decided_at
    return record.status != "pending", decided_at.timestamp() if decided_at else 0
