"""The backup's format: a zip of `backup.json`, `secret-key`, `tables/NAME.jsonl` and `files/...`.

A table has a JSON array on each line. Times are UTC text, truth values 0 or 1, and JSON columns text.
"""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import IO

from screengloss.errors import Refused
from screengloss.storage.base import UPLOADS, is_safe

FORMAT = 1  # every later release must go on reading this one
MANIFEST, KEY, TABLES, FILES = "backup.json", "secret-key", "tables/", "files/"

MB = 2**20
LARGEST_MANIFEST, LARGEST_ROW = 4 * MB, 512 * MB
EXPANSION, FREE_EXPANSION = 100, 1024 * MB  # real tables pack about eight to one


class Damaged(Refused):
    def __init__(self, why: object) -> None:
        super().__init__(
            f"This is not a whole Screengloss backup: {str(why).rstrip('.')}. Nothing was changed."
        )


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: int
    last_number: int  # also of rows that were deleted


@dataclass(frozen=True)
class Manifest:
    made_at: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    files: int


class Writer:
    def __init__(self, out: IO[bytes]) -> None:
        self.zip = zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1)

    def table(self, name: str) -> IO[bytes]:
        return self.zip.open(f"{TABLES}{name}.jsonl", "w", force_zip64=True)

    def file(self, name: str) -> IO[bytes]:
        """Not packed, since images and weights do not shrink."""
        return self.zip.open(zipfile.ZipInfo(FILES + name), "w", force_zip64=True)

    def finish(self, manifest: Manifest, key: str) -> None:
        self.zip.writestr(KEY, key)
        self.zip.writestr(MANIFEST, json.dumps({"format": FORMAT, **asdict(manifest)}, default=str, indent=1))
        _check_expansion(self.zip, sum(member.compress_size for member in self.zip.infolist()))


class Reader:
    """Nothing in the archive is trusted. Each member's checksum is compared as its end is read."""

    def __init__(self, archive: zipfile.ZipFile, size: int) -> None:
        self._zip = archive
        _check_expansion(archive, size)
        self.manifest = self._manifest()
        self.key = self._small(KEY).decode()
        names = archive.namelist()
        self.files = {
            member.filename.removeprefix(FILES): member
            for member in archive.infolist()
            if member.filename.startswith(FILES)
        }
        if unsafe := [name for name in self.files if not is_safe(name) or name.split("/")[0] == UPLOADS]:
            raise Damaged(f"it names the file {unsafe[0][:100]!r}")
        expected = {MANIFEST, KEY, *(f"{TABLES}{name}.jsonl" for name in self.manifest.tables)}
        whole = len(self.files) == self.manifest.files and len(names) == len(expected) + len(self.files)
        if not (whole and self.key.strip() and expected <= set(names)):
            raise Damaged("its contents differ from its list")
        self.unpacked_size = sum(member.file_size for member in archive.infolist())

    def file(self, name: str) -> IO[bytes]:
        return self._zip.open(self.files[name])

    def rows(self, table: str) -> Iterator[list[bytes]]:
        """Lines, about a megabyte at a time."""
        count = 0
        with io.BufferedReader(self._zip.open(f"{TABLES}{table}.jsonl"), MB) as lines:  # type: ignore[type-var]
            while block := lines.read(MB):
                block += lines.readline(LARGEST_ROW)
                if not block.endswith(b"\n"):
                    raise Damaged(f"a row of {table} has no end")
                some = block[:-1].split(b"\n")
                count += len(some)
                yield some
        if count != self.manifest.tables[table].rows:
            raise Damaged(f"the rows of {table} differ from its list")

    def _small(self, name: str) -> bytes:
        if self._zip.getinfo(name).file_size > LARGEST_MANIFEST:
            raise Damaged(f"{name} is too large")
        with self._zip.open(name) as member:
            return member.read(LARGEST_MANIFEST + 1)

    def _manifest(self) -> Manifest:
        given = json.loads(self._small(MANIFEST))
        if given["format"] > FORMAT:
            raise Refused("A later version of Screengloss made this backup. Upgrade first.")
        return Manifest(
            datetime.fromisoformat(given["made_at"]).astimezone(),
            [(str(app), str(name)) for app, name in given["migrations"]],
            {
                name: Table(list(map(str, table["columns"])), int(table["rows"]), int(table["last_number"]))
                for name, table in given["tables"].items()
            },
            int(given["files"]),
        )


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    try:
        with zipfile.ZipFile(path) as archive:
            try:
                reader = Reader(archive, path.stat().st_size)
            except (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError):
                raise Damaged(f"its {MANIFEST} or its {KEY} is missing or unreadable") from None
            yield reader
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError) as error:
        raise Damaged(str(error)[:200] or "it ends early") from None


def _check_expansion(archive: zipfile.ZipFile, size: int) -> None:
    """A member is never read past the size that it declares."""
    members = archive.infolist()
    for member in members:
        known = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if not known or member.flag_bits & 1 or member.header_offset < 0:
            raise Damaged("it is packed in another way")
    overlapping = sum(member.compress_size for member in members) > size
    if overlapping or sum(member.file_size for member in members) > FREE_EXPANSION + EXPANSION * size:
        raise Damaged(f"it would grow over {EXPANSION} times when unpacked")
