"""Freezing a label set into a dataset."""

from collections import Counter, defaultdict
from functools import partial

from django.contrib.auth.models import User

from annotations.datasets.freezing import saved
from annotations.datasets.placing import place
from annotations.labels.current import current_images
from annotations.labels.images import LabelledImage, group_of
from annotations.labels.sets import find_label_set
from annotations.models import Dataset, LabelEntry, LabelSet, Scheme, Split
from screengloss.errors import Refused
from screengloss.models import Project
from screengloss.rows import insert_rows
from screengloss.values import digest, first_few

MOST_NAMED = 20


def freeze_labels(
    project: Project, labels: str = "", *, name: str = "", scheme: str = "", by: User | None = None
) -> Dataset:
    """Freeze the set called `labels`, or the obvious one. Without a name, an equal dataset is reused."""
    label_set = find_label_set(project, labels)
    images, notes = current_images(label_set)
    _require_two({image.label for image in images}, f"“{label_set}” has images of", notes)
    by_screen = defaultdict(list)
    for image in images:
        by_screen[image.screen].append(image.label)
    scheme, splits = place(project, by_screen, scheme, by_screen)
    taught = {image.label for image in images if splits[image.screen] == Split.TRAIN}
    if untaught := sorted({image.label for image in images} - taught):
        notes.append(
            f"Left out, as their splits give them no training image: {first_few(untaught, MOST_NAMED)}."
        )
    _require_two(taught, f"The training split of “{label_set}” has", notes)
    images = [image._replace(split=splits[image.screen]) for image in images if image.label in taught]
    images = _with_a_test(_without_held_out_copies(images, notes), notes)
    if scheme == Scheme.SCREEN:
        alone = [image._replace(group=group_of("", "", image.image_hash)) for image in images]
        if alone != images:
            notes.append("Split by screen, so an app or group may be both taught and tested.")
        images = alone
    if untested := sorted(taught - {image.label for image in images if image.split == Split.TEST}):
        notes.append(f"Classes with no test image: {first_few(untested, MOST_NAMED)}.")
    entries = [(i.screen, list(i.box or ()), i.label, i.group, i.split) for i in images]
    classes = _classes(label_set, images)
    dataset = Dataset(
        project=project,
        name=name,
        scheme=scheme,
        label_set=label_set,
        classes=classes,
        notes=notes,
        counts={split: _counts([i for i in images if i.split == split]) for split in Split.values},
        created_by=by,
    )
    write = partial(insert_rows, LabelEntry, ("screen_id", "box", "label", "group", "split"), entries)
    return saved(dataset, digest([label_set.pk, scheme, entries, classes]), write)


def _without_held_out_copies(images: list[LabelledImage], notes: list[str]) -> list[LabelledImage]:
    """Imported splits and different groups can part the copies of one image."""
    rank = Split.values.index
    first = {image.image_hash: image.split for image in sorted(images, key=lambda i: -rank(i.split))}
    if copies := [image.screen_key for image in images if image.split != first[image.image_hash]]:
        notes.append(
            f"Validation or test images left out because a copy is in an earlier split: {len(copies):,}, "
            f"such as {copies[0]}."
        )
    return [image for image in images if image.split == first[image.image_hash]]


def _with_a_test(images: list[LabelledImage], notes: list[str]) -> list[LabelledImage]:
    """Models may learn from validation images, so `train` and `val` alone would leave no honest score."""
    if {image.split for image in images} != {"train", "val"}:
        return images
    notes.append("There are no test images, so the validation images are tested on in their place.")
    return [image._replace(split="test") if image.split == Split.VAL else image for image in images]


def _require_two(classes: set[str], subject: str, notes: list[str]) -> None:
    if len(classes) < 2:
        found = f"only the class “{min(classes)}”" if classes else "no class"
        raise Refused(" ".join([f"{subject} {found}, and a dataset needs two.", *notes]))


def _classes(label_set: LabelSet, images: list[LabelledImage]) -> list[dict[str, object]]:
    described = {entry["name"]: entry["description"] for entry in label_set.classes}
    sizes = Counter((image.label, image.split) for image in images)
    return [
        {"name": name, "description": described.get(name, ""), **{s: sizes[name, s] for s in Split.values}}
        for name in sorted({image.label for image in images})
    ]


def _counts(images: list[LabelledImage]) -> dict[str, int]:
    return {"screens": len({image.screen for image in images}), "images": len(images)}
