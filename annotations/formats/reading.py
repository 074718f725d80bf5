"""Reads any mix of supported files, folders and zips into one validated bundle."""

import os
import re
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from annotations.formats import folders, hierarchies, images, intents, keys, values
from annotations.formats.columns import UnknownColumns
from annotations.formats.files import File, gather
from annotations.formats.merging import merge
from annotations.formats.parts import Findings, read_parts
from annotations.formats.records import Bundle, FormatError, ImageRecord
from annotations.formats.rows import Options, Part

__all__ = ["UnknownColumns", "read"]

Progress = Callable[[str], None]
Identity = tuple[str, str]

_THREADS = min(8, os.cpu_count() or 1)
_REPORT_EVERY = 100


@contextmanager
def read(
    paths: Sequence[Path],
    *,
    columns: Mapping[str, Sequence[str]] | None = None,
    as_predictions: bool | None = None,
    subfolders: str = "",
    known_classes: Collection[str] = (),
    skip_unreadable: bool = False,
    cases: bool = False,
    set_aside: Callable[[File], bool] = lambda _: False,
    confined: bool = False,
    progress: Progress | None = None,
) -> Iterator[Bundle]:
    """Yield everything in `paths`, or raise FormatError. Images can be opened until the block ends.

    `subfolders` says what the folders of images stand for, as one of `folders.MEANINGS`.
    Tables that `set_aside` picks are left for the caller to read.
    With `confined`, no path is followed out of a given folder or zip, or out of a given file's folder.
    """
    with ExitStack() as stack:
        files, findings = gather(paths, stack, confined), Findings()
        options = Options(
            columns,
            as_predictions,
            subfolders=subfolders,
            known_classes=known_classes,
            skip_unreadable=skip_unreadable,
            cases=cases,
        )
        aside = {f.identity: f for f in files if f.suffix in (".csv", ".tsv", ".txt") and set_aside(f)}
        files = [file for file in files if file.identity not in aside]
        bundle = _bundle(files, options, findings, progress or (lambda _: None))
        bundle.set_aside = list(aside.values())
        if not (bundle.screens or aside):
            raise findings.nothing_in(
                ", ".join(Path(path).name or str(path) for path in paths) or "this import"
            )
        bundle.skipped += map(str, findings.passed_over)
        yield bundle


def _bundle(files: list[File], options: Options, findings: Findings, progress: Progress) -> Bundle:
    pictures = [file for file in files if file.suffix in keys.IMAGE_SUFFIXES and not file.zipped]
    beside = _hierarchies_beside(pictures, files)
    rare = [file for file in files if file.suffix in keys.RARE_SUFFIXES and not file.zipped]
    not_data = {file.identity for file in (*pictures, *rare, *beside.values())}
    data = [file for file in files if file.identity not in not_data]
    # Rows come first, so that the hierarchy files that they name are not taken for data files.
    parts = read_parts((f for f in data if f.suffix not in hierarchies.SUFFIXES), options, findings, progress)
    used = {file.identity for part in parts for file in part.hierarchies.values()}
    documents = (file for file in data if file.suffix in hierarchies.SUFFIXES and file.identity not in used)
    parts += read_parts(documents, options, findings, progress)
    # Keys of earlier parts win, and a prediction's key is the least deliberate.
    parts.sort(key=lambda part: bool(part.prediction_set))
    other_task = any(part.descriptions or part.predictions or part.intents for part in parts)
    in_folders = [] if other_task and not options.subfolders else pictures + rare
    places = folders.find(in_folders, options.subfolders, options.known_classes)
    if options.subfolders == "classes" or not (options.subfolders or beside):
        pictures += (file for file in rare if file.identity in places)
    parts.append(loose := _loose_images(pictures, parts))
    taken = {file.identity for part in parts for _, file in part.images}
    read_parts((file for file in rare if file.identity not in taken), options, findings, progress)

    _attach_images(parts, findings, progress, options.skip_unreadable)
    loose.screens = {key: screen for key, screen in loose.screens.items() if screen.image}
    _attach_hierarchies(parts, beside, findings, progress)
    findings.check()
    bundle = merge(parts)
    for key, screen in bundle.screens.items():
        screen.app = screen.app or keys.clarity_app(key)
    for part in parts:
        for key, app in part.apps.items():
            screen = bundle.screens[part.screens[key].key]
            screen.app = screen.app or app
        if part.intents:
            merged = {key: bundle.screens[screen.key] for key, screen in part.screens.items()}
            bundle.intents += intents.place(part.name, part.intents, merged, bundle.skipped)
    by_screen = {
        part.screens[key].key: places[file.identity]
        for part in parts
        for key, file in part.images
        if file.identity in places
    }
    folders.apply(bundle, by_screen, options.subfolders)
    return bundle


def _hierarchies_beside(pictures: list[File], files: list[File]) -> dict[Identity, File]:
    candidates = {
        (file.store.identity, file.folder, file.stem.lower()): file
        for file in files
        if file.suffix in hierarchies.SUFFIXES
    }
    found = {}
    for picture in pictures:
        stem = picture.stem.lower()
        for name in (stem, re.sub("^screenshot", "hierarchy", stem), stem + picture.suffix):
            if file := candidates.get((picture.store.identity, picture.folder, name)):
                found[picture.identity] = file
                break
    return found


def _loose_images(pictures: list[File], parts: list[Part]) -> Part:
    """The images that no row names."""
    named = {file.identity for part in parts for _, file in part.images}
    loose = Part("The images")
    for file in pictures:
        if file.identity not in named:
            with file.blamed():
                key = keys.normal(values.name(file.key, "the path"))
            loose.images.append((loose.screen(key).key, file))
    return loose


def _attach_images(parts: list[Part], findings: Findings, progress: Progress, skip_unreadable: bool) -> None:
    files = {file.identity: file for part in parts for _, file in part.images}
    records: dict[Identity, ImageRecord] = {}
    for count, (identity, outcome) in enumerate(_inspections(files)):
        if count % _REPORT_EVERY == 0:
            progress(f"Checking image {count + 1:,} of {len(files):,}")
        try:
            records[identity] = outcome.result()
        except FormatError as error:
            findings.unreadable_image(error, skip=skip_unreadable)
    for part in parts:
        part.images = [(key, file) for key, file in part.images if file.identity in records]
        first: dict[str, File] = {}
        for key, file in part.images:
            screen, record = part.screens[key], records[file.identity]
            earlier = first.setdefault(key, file)
            screen.image = screen.image or record
            if record.sha256 != screen.image.sha256:
                with findings.about(required=True):
                    raise FormatError(f"{file.name}: {key} has a different image already, {earlier.name}")


def _inspections(files: dict[Identity, File]) -> Iterator[tuple[Identity, Future[ImageRecord]]]:
    """In order and only a few ahead, so that a failed or cancelled import stops at once."""
    with ThreadPoolExecutor(_THREADS) as pool:
        running: deque[tuple[Identity, Future[ImageRecord]]] = deque()
        for identity, file in files.items():
            running.append((identity, pool.submit(images.inspect, file)))
            if len(running) > 4 * _THREADS:
                yield running.popleft()
        yield from running


def _attach_hierarchies(
    parts: list[Part], beside: dict[Identity, File], findings: Findings, progress: Progress
) -> None:
    wanted: list[tuple[Part, str, File]] = []
    for part in parts:
        found = {key: beside[file.identity] for key, file in part.images if file.identity in beside}
        wanted += ((part, key, file) for key, file in (found | part.hierarchies).items())
    for count, (part, key, file) in enumerate(wanted):
        if count % _REPORT_EVERY == 0:
            progress(f"Reading hierarchy {count + 1:,} of {len(wanted):,}")
        screen = part.screens[key]
        if screen.elements is None:
            with findings.about(required=file.named or key in part.hierarchies):
                size = (screen.image.width, screen.image.height) if screen.image else None
                hierarchy = hierarchies.read(file, size)
                screen.elements, screen.space = hierarchy.elements, screen.space or hierarchy.space
                part.apps[key] = hierarchy.app
