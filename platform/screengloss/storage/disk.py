"""Files in the data folder."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from pathlib import Path
from typing import IO

from screengloss.drafts import PARTIAL, draft_of, flush, replacing
from screengloss.rows import chunks
from screengloss.storage.base import THREADS, UPLOADS, Opener, Store, Stored

BLOCK = 2**20
FLUSHED_TOGETHER = 500


class Disk(Store):
    def __init__(self, root: Path, home: Path) -> None:
        self.root, self._home = root, home

    def fetch(self, name: str) -> Path:
        return self._root_of(name) / name

    def fetch_folder(self, folder: str) -> Path:
        return self.fetch(folder)

    def open(self, name: str) -> IO[bytes]:
        return self.fetch(name).open("rb")

    def open_all(self, files: Iterable[Stored]) -> Iterator[tuple[str, IO[bytes]]]:
        for file in files:
            try:
                content = self.open(file.name)
            except FileNotFoundError:
                continue
            with content:
                yield file.name, content

    def exists(self, name: str) -> bool:
        return self.fetch(name).is_file()

    def listing(self, folder: str = "") -> Iterator[Stored]:
        return files_under(self.fetch(folder), folder and f"{folder}/")

    def folders(self, folder: str) -> dict[str, float]:
        return {f"{folder}/{path.name}": path.stat().st_mtime for path in self.fetch(folder).glob("*/")}

    def write(self, name: str, content: IO[bytes]) -> None:
        with replacing(self.fetch(name)) as draft:
            copy_to(draft, content)
        for folder in self._folders_of([name]):
            flush(folder)

    def write_all(self, files: Iterable[tuple[str, Opener]], *, keep_existing: bool = False) -> None:
        # The file system serves flushes that wait together with one write of its journal.
        folders: set[Path] = set()
        with ThreadPoolExecutor(THREADS) as pool:
            for some in chunks(files, FLUSHED_TOGETHER):
                wanted = {name: open_ for name, open_ in some if not (keep_existing and self._is_whole(name))}
                for folder in sorted(self._folders_of(wanted) - folders):
                    folder.mkdir(parents=True, exist_ok=True)
                    folders.add(folder)
                self._write_together(wanted, pool)
            list(pool.map(flush, folders))

    def delete(self, name: str) -> None:
        with suppress(FileNotFoundError, NotADirectoryError):
            self.fetch(name).unlink()

    def delete_folder(self, folder: str) -> None:
        with suppress(FileNotFoundError):
            shutil.rmtree(self.fetch(folder))

    def borrowed(self, folder: str) -> AbstractContextManager[Path]:
        return nullcontext(self.fetch(folder))

    def working_in(
        self, folder: str, allowed: Callable[[], bool]
    ) -> AbstractContextManager[Callable[[], None]]:
        return nullcontext(lambda: None)

    def _root_of(self, name: str) -> Path:
        return self._home if name.partition("/")[0] == UPLOADS else self.root

    def _folders_of(self, names: Iterable[str]) -> set[Path]:
        below = {name.rpartition("/")[0] for name in names}
        return {self._root_of(name) / above for name in below for above in (Path(name), *Path(name).parents)}

    def _is_whole(self, name: str) -> bool:
        """A power cut could leave an empty file of a release that did not flush."""
        try:
            return self.fetch(name).stat().st_size > 0
        except FileNotFoundError:
            return False

    def _write_together(self, files: dict[str, Opener], pool: ThreadPoolExecutor) -> None:
        drafts = {}
        with ExitStack() as unfinished:
            for name, open_ in files.items():
                path = self.fetch(name)
                drafts[path] = draft_of(path)
                unfinished.callback(drafts[path].unlink, missing_ok=True)
                with open_() as content:
                    copy_to(drafts[path], content)
            written = list(drafts.values())
            list(pool.map(lambda first: list(map(flush, written[first::THREADS])), range(THREADS)))
            for path, draft in drafts.items():
                draft.replace(path)
            unfinished.pop_all()


def private(path: Path) -> IO[bytes]:
    """A new file that only its owner can read."""
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))


def copy_to(path: Path, content: IO[bytes]) -> None:
    with private(path) as out:
        shutil.copyfileobj(content, out, BLOCK)


def files_under(folder: Path | str, prefix: str = "") -> Iterator[Stored]:
    """Drafts are left out, and so is whatever is deleted meanwhile."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except FileNotFoundError:
        return
    for entry in entries:
        if entry.is_dir():
            yield from files_under(entry.path, f"{prefix}{entry.name}/")
        elif not entry.name.endswith(PARTIAL):
            with suppress(FileNotFoundError):
                found = entry.stat()
                version = f"{found.st_ino} {found.st_size} {found.st_mtime_ns}"
                yield Stored(prefix + entry.name, found.st_size, found.st_mtime, version)
