"""Which folder of manuals a run may learn from."""

from pathlib import Path

from django.conf import settings

from screengloss.errors import Refused

SETTING = "manuals"


def find_folder(given: str, *, anywhere: bool) -> str:
    """In full, as a worker has another working folder.

    A model gives away what it learned, so staff on the site are kept to one folder of the server.
    """
    root = (settings.HOME / SETTING).resolve()
    if anywhere and Path(given).expanduser().is_dir():
        return str(Path(given).expanduser().resolve())
    offered = {path.name: path for path in root.iterdir() if path.is_dir()} if root.is_dir() else {}
    if given in offered:
        return str(offered[given])
    known = f"one of: {', '.join(sorted(offered))}" if offered else "there is none yet"
    where = "a folder, or the name of one" if anywhere else "the name of a folder"
    raise Refused(f"{SETTING} must be {where} in `{SETTING}` of the data folder ({known}), not {given!r}.")
