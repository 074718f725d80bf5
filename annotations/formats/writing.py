"""Exports: a data file, a dataset card and the images, as a streamed zip or as files on disk."""

import gzip
import io
import re
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, cast

from annotations.formats import encoders
from annotations.formats.encoders import Encoder, Entry
from annotations.formats.folders import class_folder
from annotations.formats.records import DescriptionRecord, FormatError, ImageRecord, ScreenRecord

Source = Callable[[], Iterator[tuple[ScreenRecord, list[DescriptionRecord]]]]
Member = tuple[str, Iterable[bytes]]

FORMATS = {
    "jsonl": "JSON Lines: screens, elements, labels, intents and all work with its verdicts",
    "csv": "A spreadsheet with a row for each submission, label or intent, and its verdict",
    "coco": "COCO captions: accepted captions, for pycocotools",
    "karpathy": "Karpathy JSON: accepted captions with tokens and splits",
    "imagefolder": "A Hugging Face image folder: images with their accepted captions or their classes",
    "mturk": "MTurk batch results: all work with its verdicts",
}

_ENCODERS: dict[str, tuple[str, Encoder]] = {
    "jsonl": ("captions.jsonl", encoders.json_lines),
    "csv": ("captions.csv", encoders.plain_csv),
    "coco": ("captions_coco.json", encoders.coco),
    "karpathy": ("captions_karpathy.json", encoders.karpathy),
    "imagefolder": ("metadata.jsonl", encoders.image_folder),
    "mturk": ("batch_results.csv", encoders.mturk),
}
_WITHOUT_IMAGES = "without-images.jsonl"
_EXPORTED_IMAGE = re.compile(r"[0-9a-f]{64}\.\w+|\..*")
_CHUNK = 256 * 1024
# Five times as fast as the usual level, for files about a fifth larger.
_COMPRESSION = 1


@dataclass(frozen=True, slots=True)
class _Names:
    data: str
    card: str = "README.md"
    images: str = "images"


def stream_zip(format: str, source: Source, card: str, *, images: bool) -> Iterator[bytes]:
    names = _Names(_encoder(format)[0])
    return _zipped(_members(format, source, card, names, images), names)


def write(format: str, source: Source, card: str, out: Path, *, images: bool) -> list[Path]:
    """Write an export and return what was made, the data first. A failure changes nothing."""
    names, folder = _Names(_encoder(format)[0]), out.parent
    zipped = out.suffix.lower() == ".zip"
    is_folder = format == "imagefolder" and not zipped
    try:
        if is_folder:
            folder = out
            if out.exists() and _contents(out) and not (out / names.data).exists():
                raise FormatError(f"{out}: the folder holds other files; choose a new or empty one")
        elif out.is_dir():
            raise FormatError(f"{out}: this is a folder; give the name of a file")
        else:
            names = _Names(out.name, f"{out.name}.card.md", f"{out.name}.images")
        if zipped:
            return _place(
                [(out.name, stream_zip(format, source, card, images=images))], folder, names.data, []
            )
        earlier = (path.name for path in (folder / names.images).rglob("*") if not path.is_dir())
        if not all(map(_EXPORTED_IMAGE.fullmatch, earlier)):
            raise FormatError(f"{folder / names.images}: the folder holds files that no export made")
        outdated = [names.images, _WITHOUT_IMAGES] if is_folder else [names.images]
        return _place(_members(format, source, card, names, images), folder, names.data, outdated)
    except OSError as error:
        raise FormatError(f"{out}: the export cannot be written ({error})") from error


def _encoder(format: str) -> tuple[str, Encoder]:
    if format not in _ENCODERS:
        raise FormatError(f"There is no format {format!r}; choose from {', '.join(FORMATS)}.")
    return _ENCODERS[format]


def _members(format: str, source: Source, card: str, names: _Names, images: bool) -> Iterator[Member]:
    """Each member's bytes must be consumed before the next member is asked for."""
    encode, is_folder = _encoder(format)[1], format == "imagefolder"
    promised: set[str] = set()
    lacks_images = False

    def pictures(screen: ScreenRecord) -> dict[str, ImageRecord]:
        """By their paths, the screen's own first."""
        label = next(iter(screen.labels.values()), "") if is_folder else ""
        folder = f"{names.images}/{class_folder(label)}" if label else names.images
        own = (screen.image, *(intent.masked_image for intent in screen.intents))
        return {encoders.image_path(folder, image): image for image in own if image}

    def entries() -> Iterator[Entry]:
        nonlocal lacks_images
        for screen, descriptions in source():
            # MTurk results have no row for a screen without work, so nothing would name its image.
            if screen.image and (images or is_folder) and (descriptions or format != "mturk"):
                promised.update(paths := pictures(screen))
                yield screen, descriptions, next(iter(paths))
            elif is_folder:
                lacks_images = True
            else:
                yield screen, descriptions, ""

    yield names.card, [card.encode()]
    yield names.data, _batched(encode(entries()))
    if lacks_images:
        # Hugging Face refuses a metadata row without an image.
        yield _WITHOUT_IMAGES, _batched(encode((s, found, "") for s, found in source() if not s.image))
    for screen, _ in source() if promised else ():
        for path, image in pictures(screen).items():
            if path in promised:
                promised.remove(path)
                yield path, _image_bytes(image)
    if promised:
        raise FormatError("A screen was removed while it was being exported; export again.")


def _image_bytes(image: ImageRecord) -> Iterator[bytes]:
    with image.open() as stream:
        yield from iter(partial(stream.read, _CHUNK), b"")


def _batched(pieces: Iterable[bytes]) -> Iterator[bytes]:
    batch = bytearray()
    for piece in pieces:
        batch += piece
        if len(batch) >= _CHUNK:
            yield bytes(batch)
            batch.clear()
    yield bytes(batch)


class _Pipe(io.RawIOBase):
    """Holds what zipfile writes until it is sent. As it cannot seek, sizes follow each member."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []

    def write(self, data: Any) -> int:
        self.pieces.append(bytes(data))
        return len(data)

    def drain(self) -> Iterator[bytes]:
        data, self.pieces = b"".join(self.pieces), []
        if data:
            yield data


def _zipped(members: Iterable[Member], names: _Names) -> Iterator[bytes]:
    pipe = _Pipe()
    with zipfile.ZipFile(cast(IO[bytes], pipe), "w") as archive:
        for name, chunks in members:
            is_image = name.startswith(f"{names.images}/")
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.external_attr = 0o644 << 16
            entry.compress_type = zipfile.ZIP_DEFLATED
            # Images are compressed already, but streaming unzippers cannot find the end of a stored
            # member. The attribute is public only from Python 3.13, and keeps this name too.
            entry._compresslevel = 0 if is_image else _COMPRESSION  # type: ignore[attr-defined]
            with archive.open(entry, "w", force_zip64=name == names.data) as member:
                for chunk in chunks:
                    member.write(chunk)
                    yield from pipe.drain()
    yield from pipe.drain()


def _contents(folder: Path) -> list[str]:
    return [path.name for path in folder.iterdir()] if folder.exists() else []


def _place(members: Iterable[Member], folder: Path, data: str, outdated: list[str]) -> list[Path]:
    """Write everything under a hidden name, then move it into `folder`, the data file last."""
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    with TemporaryDirectory(prefix=".export-", dir=existing) as temporary:
        new, old = Path(temporary, "new"), Path(temporary, "old")
        for name, chunks in members:
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            gzipped = name.lower().endswith(".gz")
            with gzip.open(new / name, "wb", _COMPRESSION) if gzipped else (new / name).open("wb") as stream:
                for chunk in chunks:
                    stream.write(chunk)
        made = sorted(_contents(new), key=lambda name: (name != data, name))
        folder.mkdir(parents=True, exist_ok=True)
        old.mkdir()
        for name in {*outdated, *(name for name in made if (new / name).is_dir())}:
            if (folder / name).exists():
                (folder / name).rename(old / name)
        for name in reversed(made):
            (new / name).replace(folder / name)
    return [folder / name for name in made]
