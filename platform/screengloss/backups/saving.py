"""Making a backup while the site runs."""

import shutil
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone

from screengloss import hooks
from screengloss.backups import tables
from screengloss.backups.archive import MB, Manifest, Writer
from screengloss.backups.engines import engine
from screengloss.drafts import replacing
from screengloss.errors import Refused
from screengloss.schema import awaits_migrations
from screengloss.storage import store
from screengloss.storage.disk import private


def back_up(path: Path, *, overwrite: bool = False, report: tables.Report) -> dict[str, Any]:
    """Into a folder, it goes under a name with the time."""
    made_at, database = timezone.now(), engine()
    path = path / f"screengloss-{made_at:%Y%m%d-%H%M%S}.zip" if path.is_dir() else path
    if path.resolve().is_relative_to(Path(settings.MEDIA_ROOT).resolve()):
        raise Refused("A backup cannot go among the files that it holds. Choose another folder.")
    if path.exists() and not (overwrite and path.is_file()):
        raise Refused(f"{path} exists. Choose another name, or add --overwrite.")
    try:
        with replacing(path) as draft, private(draft) as out, closing((archive := Writer(out)).zip):
            # Rows first: a file is stored before any row names it, so none that they name can be missed.
            with database.snapshot():
                migrations, saved = tables.dump(database, archive, report)
                # These use today's models, whose tables an older database may lack.
                listers = [] if awaits_migrations() else hooks.load(hooks.needed_files)
                needed = {name for names in listers for name in names()}
            files = _copy_files(archive, report)
            archive.finish(Manifest(made_at, migrations, saved, len(files)), settings.SECRET_KEY)
    except OSError as error:
        raise Refused(f"The backup was not written: {error}") from None
    return {
        "path": str(path),
        "bytes": path.stat().st_size,
        "rows": sum(table.rows for table in saved.values()),
        "files": len(files),
        "missing_files": len(needed - files),
    }


def _copy_files(archive: Writer, report: tables.Report) -> set[str]:
    listed, copied = list(store().listing()), set()
    for name, content in store().open_all(listed):
        with archive.file(name) as out:
            shutil.copyfileobj(content, out, MB)
        copied.add(name)
        if len(copied) % 100 == 0:
            report(0.4 + 0.6 * len(copied) / len(listed), "Saving files")
    return copied
