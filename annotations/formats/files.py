"""The files of an import, whether on disk or in a zip, and the paths that rows may follow from them."""

import gzip
import io
import os
import posixpath
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, cast

from annotations.formats import limits
from annotations.formats.records import FormatError
from annotations.formats.values import BadValue, storable

_ABSOLUTE = re.compile(r"/|[a-zA-Z]:/")
_CLUTTER = frozenset(("__MACOSX", "Thumbs.db", "desktop.ini"))
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (OSError, EOFError, zipfile.BadZipFile, zlib.error, NotImplementedError, UnicodeDecodeError)


class Unrelated(FormatError):
    """Not a file of ours: passed over in a folder, an error when it is named."""


class Outside(BadValue):
    """A path that leaves the upload."""


class Disk:
    def __init__(self, root: Path, confined: bool) -> None:
        self.root, self.confined = root, confined
        self.identity = ""

    def open(self, path: str) -> IO[bytes]:
        return Path(path).open("rb")

    def packed_size(self, path: str) -> int:
        return Path(path).stat().st_size

    def locate(self, folder: str, relative: str) -> str | None:
        # Rows are read with composed accents, and macOS names files with decomposed ones.
        for spelling in (relative, unicodedata.normalize("NFD", relative)):
            path = Path(os.path.normpath(Path(folder, spelling)))
            if self.confined and (_ABSOLUTE.match(relative) or not self.holds(path)):
                raise Outside(f"the path {relative!r} leaves the uploaded folder")
            if os.path.isfile(path):  # noqa: PTH113 (Path's raises on long names)
                return path.as_posix()
        return None

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)


class Archive:
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self.archive, self.identity = archive, str(archive.filename)
        entries = archive.infolist()
        if len(entries) > limits.ZIP_ENTRIES:
            raise FormatError(f"{name}: the zip holds more than {limits.ZIP_ENTRIES:,} files")
        if limits.expands_too_far(Path(self.identity).stat().st_size, sum(e.file_size for e in entries)):
            raise FormatError(f"{name}: the zip expands to more than {limits.EXPANSION} times its size")
        self.entries: dict[str, zipfile.ZipInfo] = {}
        for entry in entries:
            written = _entry_name(entry)
            path = posixpath.normpath(written)
            if _leaves(path):
                raise FormatError(f"{name}: the entry {path!r} leaves the zip")
            if written.endswith("/") or any(map(_is_clutter, path.split("/"))):
                continue
            if stat.S_ISLNK(entry.external_attr >> 16):
                raise FormatError(f"{name}: {path} is a symbolic link; zip the file itself")
            if entry.flag_bits & _ENCRYPTED:
                raise FormatError(f"{name}: the zip needs a password; save it without one")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                # Python bounds the output of no other method, whatever size the entry declares.
                raise FormatError(f"{name}: {path} uses an unusual compression; save the zip with Deflate")
            self.entries[path] = entry

    def open(self, path: str) -> IO[bytes]:
        return self.archive.open(self.entries[path])

    def packed_size(self, path: str) -> int:
        return self.entries[path].compress_size

    def locate(self, folder: str, relative: str) -> str | None:
        path = posixpath.normpath(posixpath.join(folder, relative))
        if _ABSOLUTE.match(relative) or _leaves(path):
            raise Outside(f"the path {relative!r} leaves the zip")
        return path if path in self.entries else None


@dataclass(slots=True)
class File:
    store: Disk | Archive
    path: str  # within the store
    key: str  # from the imported folder's own name down
    name: str  # for messages
    named: bool = False  # given by itself, not found in a folder
    notes: list[str] = field(default_factory=list)
    damaged: bool = False  # bytes that are not UTF-8 have been noted

    @property
    def identity(self) -> tuple[str, str]:
        return self.store.identity, self.path

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)

    @property
    def zipped(self) -> bool:
        return self.path.lower().endswith(".gz")

    @property
    def stem(self) -> str:
        return self._stem_and_suffix()[0]

    @property
    def suffix(self) -> str:
        return self._stem_and_suffix()[1].lower()

    def _stem_and_suffix(self) -> tuple[str, str]:
        name = storable(posixpath.basename(self.path))
        return posixpath.splitext(name[:-3] if self.zipped else name)

    def beside(self, relative: str) -> "File | None":
        relative = relative.replace("\\", "/")
        path = self.store.locate(self.folder, relative)
        if path is None:
            return None
        key, name = (posixpath.join(posixpath.dirname(own), relative) for own in (self.key, self.name))
        return File(self.store, path, posixpath.normpath(key), posixpath.normpath(name))

    def open(self) -> IO[bytes]:
        return self.store.open(self.path)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this file's name on whatever goes wrong while it is read."""
        try:
            yield
        except BadValue as error:
            raise FormatError(f"{self.name}: {error}") from None
        except _DAMAGE as error:
            cause = getattr(error, "strerror", None) or error
            raise FormatError(f"{self.name}: the file is damaged or cannot be read ({cause})") from None

    @contextmanager
    def _unpacked(self) -> Iterator[IO[bytes]]:
        with self.open() as stream:
            if not self.zipped:
                yield stream
                return
            # A gzip file does not state its size. Counting first is far cheaper than parsing.
            packed, unpacked = self.store.packed_size(self.path), gzip.GzipFile(fileobj=stream)
            while unpacked.read(limits.MB):
                if limits.expands_too_far(packed, unpacked.tell()):
                    raise BadValue(f"the file expands to more than {limits.EXPANSION} times its size")
            unpacked.seek(0)
            yield cast(IO[bytes], unpacked)

    def content(self, limit: int) -> bytes:
        with self._unpacked() as stream:
            data = io.BytesIO()
            while chunk := stream.read(limits.MB):
                data.write(chunk)
                if data.tell() > limit:
                    raise BadValue(f"the file is larger than {limit // limits.MB:,} MB")
        return data.getvalue()

    def text(self) -> str:
        return self._checked(self.content(limits.DOCUMENT_BYTES).decode("utf-8-sig", "replace"), 1)

    def lines(self) -> Iterator[str]:
        with self._unpacked() as stream:
            reader = io.TextIOWrapper(stream, "utf-8-sig", "replace", newline="")
            for number, line in enumerate(iter(partial(reader.readline, limits.LINE_LENGTH), ""), 1):
                if len(line) == limits.LINE_LENGTH:
                    raise BadValue(f"line {number} is longer than {limits.LINE_LENGTH // limits.MB} MB")
                yield line if line.isascii() and "\0" not in line else self._checked(line, number)

    def _checked(self, text: str, line: int) -> str:
        place = text.find("\ufffd")
        if place == 0 and line == 1:
            raise BadValue("the file is not UTF-8 text; save it as UTF-8")
        if place >= 0 and not self.damaged:
            self.damaged = True
            line += text.count("\n", 0, place)
            self.notes.append(
                f"{self.name}: characters that are not valid UTF-8, first on line {line}, were read as "
                "\ufffd; if they are accented letters, save the file as UTF-8"
            )
        # Accents are composed value by value: across a whole line, that could change its syntax.
        return text.replace("\0", "")


def gather(paths: Sequence[Path], stack: ExitStack, confined: bool) -> list[File]:
    """Every file under `paths`, once, in a stable order. Zips stay open on `stack`."""
    files: dict[tuple[str, str], File] = {}
    for path in paths:
        for found in _walk(Path(path), confined):
            for file in _unzip(found, stack) if found.path.lower().endswith(".zip") else [found]:
                files.setdefault(file.identity, file)
    return list(files.values())


def _walk(path: Path, confined: bool) -> Iterator[File]:
    path = Path(os.path.abspath(path)) if path.name in ("", "..") else path  # noqa: PTH100 (keeps a link's name)
    # Whoever uploads a file should not learn where the server keeps it.
    shown = storable(path.name if confined else path.as_posix())
    if path.is_file():
        disk = Disk(path.parent.resolve(), confined)
        _check_link(disk, path, shown)
        key = path.name if confined else posixpath.join(disk.root.name, path.name)
        yield File(disk, (disk.root / path.name).as_posix(), storable(key), shown, named=True)
        return
    if not path.is_dir():
        raise FormatError(f"{shown}: there is no such file or folder")
    disk = Disk(path.resolve(), confined)
    seen = {disk.root}

    def descend(folder: Path, below: str) -> Iterator[File]:
        try:
            children = sorted(child for child in folder.iterdir() if not _is_clutter(child.name))
        except OSError as error:
            raise FormatError(f"{shown}{below}: the folder cannot be read ({error.strerror})") from None
        for child in children:
            place = storable(f"{below}/{child.name}")
            _check_link(disk, child, shown + place)
            if child.is_file():
                yield File(disk, child.as_posix(), storable(path.name) + place, shown + place)
            elif child.is_dir() and child.resolve() not in seen:
                seen.add(child.resolve())
                yield from descend(child, place)

    yield from descend(disk.root, "")


def _check_link(disk: Disk, path: Path, name: str) -> None:
    if disk.confined and path.is_symlink() and not disk.holds(path):
        raise FormatError(f"{name}: the link leaves the uploaded folder")


def _unzip(file: File, stack: ExitStack) -> list[File]:
    with file.blamed():
        archive = Archive(stack.enter_context(zipfile.ZipFile(file.path)), file.name)
    # A folder is zipped either with its own name or as its bare contents under the zip's name.
    tops = {path.partition("/")[:2] for path in archive.entries}
    prefix = "" if len(tops) == 1 and tops.pop()[1] else f"{file.stem}/"
    return [File(archive, path, prefix + path, f"{file.name}/{path}") for path in sorted(archive.entries)]


def _entry_name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not name.isascii() and not entry.flag_bits & _UTF8_NAME:
        # macOS and Info-ZIP write UTF-8 names without saying so, and zipfile reads those as cp437.
        name = entry.orig_filename.encode("cp437").decode("utf-8", "backslashreplace").replace("\\x", "%")
    return storable(name).replace("\\", "/")


def _leaves(path: str) -> bool:
    return path.startswith("/") or path.partition("/")[0] == ".."


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _CLUTTER
