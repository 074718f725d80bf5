"""Giving screens their split under a scheme, once and for every later dataset."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from django.db import transaction

from annotations.datasets.splits import deal
from annotations.models import Placement, Scheme, Screen, Split
from screengloss.errors import Refused
from screengloss.models import Project
from screengloss.rows import insert_rows

SPLITS = Split.values


def place(
    project: Project,
    wanted: Collection[int],
    scheme: str,
    classes: Mapping[int, Sequence[str]] | None = None,
) -> tuple[str, dict[int, str]]:
    """The scheme, which is chosen here if none is named, and the split of each screen."""
    wanted = set(wanted)
    columns = ("pk", "key", "image_hash", "group", "app", "split")
    rows = list(Screen.objects.filter(project=project).values_list(*columns))
    # Copies of one image stay together, or a model would be tested on what it was taught.
    names = {image: key if classes is None else image for _, key, image, *_ in sorted(rows, reverse=True)}
    alone = {pk: names[image] if image else key for pk, key, image, *_ in rows}
    by_app = {
        pk: f"app {group or app}" if group or app else f"screen {alone[pk]}" for pk, *_, group, app, _ in rows
    }
    given = {pk: split for pk, *_, split in rows if split}
    if scheme == Scheme.IMPORTED and wanted.isdisjoint(given):
        raise Refused("None of these screens came with a split. Split them by app or by screen.")
    if not scheme:
        enough_apps = len({by_app[pk] for pk in wanted}) >= len(Split) and _spread(classes or {}, by_app)
        scheme = (
            Scheme.IMPORTED if not wanted.isdisjoint(given) else Scheme.APP if enough_apps else Scheme.SCREEN
        )
    groups = alone if scheme == Scheme.SCREEN else by_app
    given = given if scheme == Scheme.IMPORTED else {}
    placements = Placement.objects.filter(screen__project=project, scheme=scheme)
    while True:
        # Dealing is slow, so it holds no lock, and starts again if another freeze came between.
        placed = dict(placements.values_list("screen", "split"))
        new = deal(
            {pk: groups[pk] for pk in sorted(wanted | ((placed.keys() | given.keys()) & groups.keys()))},
            placed,
            given,
            classes,
        )
        with transaction.atomic():
            # One freeze at a time, or two could put one app in two splits.
            Project.objects.select_for_update(no_key=True).get(pk=project.pk)
            if placements.count() == len(placed):
                insert_rows(Placement, ("screen_id", "split"), new.items(), scheme=str(scheme))
                return str(scheme), placed | new


def place_apart(
    project: Project, wanted: Collection[int], scheme: str
) -> tuple[str, dict[int, str], list[str]]:
    """As `place`, with notes, and without any screen that we put in another split than its image's copy.

    That happens when two apps show one image. Joining such apps could chain most of a project together.
    """
    scheme, placed = place(project, wanted, scheme)
    splits = {pk: placed[pk] for pk in wanted}
    copies = defaultdict(list)
    pictured = Screen.objects.filter(project=project).exclude(image_hash="").order_by("pk")
    for pk, key, image, given in pictured.values_list("pk", "key", "image_hash", "split"):
        if pk in splits:
            copies[image].append((pk, key, given if scheme == Scheme.IMPORTED else ""))
    left_out: list[tuple[int, str]] = []
    for screens in copies.values():
        imported = {splits[pk] for pk, _, given in screens if given}
        kept = min(imported or (splits[pk] for pk, *_ in screens), key=SPLITS.index)
        left_out += ((pk, key) for pk, key, given in screens if not given and splits[pk] != kept)
    if not left_out:
        return scheme, splits, []
    for pk, _ in left_out:
        del splits[pk]
    note = f"Screens left out because their image is in another split too: {len(left_out):,}, such as "
    return scheme, splits, [f"{note}{left_out[0][1]}."]


def _spread(classes: Mapping[int, Sequence[str]], apps: Mapping[int, str]) -> bool:
    """Whether most classes are in several apps. One that is in a single app cannot be tested on another."""
    found = Counter(name for name, _ in {(name, apps[pk]) for pk, names in classes.items() for name in names})
    return 2 * sum(count > 1 for count in found.values()) >= len(found)
