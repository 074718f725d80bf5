"""Replacing this installation's study with that of a backup, wholly or not at all."""

import io
import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from django.conf import settings
from django.db import DatabaseError

from screengloss import home, hooks
from screengloss.backups import tables
from screengloss.backups.archive import MB, Reader, reading
from screengloss.backups.engines import engine
from screengloss.errors import Refused
from screengloss.storage import store
from screengloss.storage.base import Opener, Stored
from screengloss.storage.disk import Disk

UNDONE = (
    "Erasures, withdrawals and blocks since then are undone, and so are changes to staff accounts, passwords "
    "and API tokens. Repeat them."
)


def restore(
    path: Path, *, replace: bool = False, moved: bool = False, report: tables.Report
) -> dict[str, Any]:
    """`moved` promises that the old site has not run since the backup, so nothing can have been forgotten."""
    try:
        with reading(path) as archive:
            return _restore(archive, replace, moved, report)
    except OSError as error:
        raise Refused(f"The backup was not restored: {error}") from None
    except DatabaseError as error:
        raise Refused(
            f"The backup was not restored, as the database failed: {str(error).strip()}. "
            "If it is damaged, restore into a new data folder or database."
        ) from None


def _restore(archive: Reader, replace: bool, moved: bool, report: tables.Report) -> dict[str, Any]:
    if settings.GIVEN_KEY not in ("", archive.key):
        raise Refused(
            "SCREENGLOSS_SECRET_KEY is not the backup's key, so every worker's link would stop working. "
            "Unset it, and the backup's key goes into the data folder."
        )
    database, notes = engine(), []
    present = {file.name: file for file in store().listing()}
    _check_room(archive, present)
    with TemporaryDirectory(dir=settings.HOME, prefix="restoring-") as aside, ExitStack() as undo:
        with database.alone():
            if not replace and (present or tables.has_study()):
                raise Refused("There is a study here already. Add --replace to overwrite it for good.")
            tables.load(database, archive, report)
            if not moved:
                made_at = archive.manifest.made_at
                notes = [UNDONE, *(note for guard in hooks.load(hooks.restorers) for note in guard(made_at))]
            _write_files(archive, present, Disk(Path(aside), Path(aside)), undo, report)
            data_folder = Disk(settings.HOME, settings.HOME)
            undo.callback(data_folder.write, home.KEY_FILE, io.BytesIO(settings.SECRET_KEY.encode()))
            data_folder.write(home.KEY_FILE, io.BytesIO(archive.key.encode()))
        undo.pop_all()
    # A later run's folder would be taken for that of the next run with its number.
    try:
        for name in present.keys() - archive.files.keys():
            store().delete(name)
    except (OSError, Refused) as error:
        notes.append(f"Files of the replaced study are left ({error}). Restore again to remove them.")
    if database.replaced:
        notes.append(
            f"{database.replaced:,} characters that PostgreSQL cannot hold, such as NUL, became \ufffd."
        )
    return {
        "made_at": archive.manifest.made_at.isoformat(timespec="seconds"),
        "rows": sum(table.rows for table in archive.manifest.tables.values()),
        "files": len(archive.files),
        "notes": notes,
    }


def _check_room(archive: Reader, present: dict[str, Stored]) -> None:
    elsewhere = (member for name, member in archive.files.items() if settings.FILES_URL or name in present)
    needed = archive.unpacked_size - sum(member.file_size for member in elsewhere)
    if needed > shutil.disk_usage(settings.HOME).free:
        raise Refused(f"This backup needs at least {needed // MB:,} MB in {settings.HOME}, which has less.")


def _write_files(
    archive: Reader, present: dict[str, Stored], aside: Disk, undo: ExitStack, report: tables.Report
) -> None:
    """Files that are there already stay, if they are the same. Any other is kept aside until the end."""
    report(0.5, "Comparing files")
    same = set()
    for name, content in store().open_all(present[name] for name in archive.files if name in present):
        if _checksum(content) == archive.files[name].CRC:
            same.add(name)
        else:
            content.seek(0)
            aside.write(name, content)
    tried: list[str] = []

    def take_back() -> None:
        for name in tried:
            if aside.exists(name):
                with aside.open(name) as earlier:
                    store().write(name, earlier)
            else:
                store().delete(name)

    def wanted() -> Iterator[tuple[str, Opener]]:
        for count, name in enumerate(archive.files):
            if count % 100 == 0:
                report(0.5 + 0.5 * count / len(archive.files), "Restoring files")
            if name not in same:
                tried.append(name)
                yield name, partial(archive.file, name)

    undo.callback(take_back)
    store().write_all(wanted())


def _checksum(content: IO[bytes]) -> int:
    checksum = 0
    while block := content.read(MB):
        checksum = zlib.crc32(block, checksum)
    return checksum
