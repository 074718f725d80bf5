"""What a place for files does. A name is a relative path with slashes, such as `runs/7/model.json`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, NamedTuple

from screengloss.errors import Refused

UPLOADS = "uploads"  # the folder of files that wait for their import
THREADS = 16  # that wait for the disk or the network together

Opener = Callable[[], IO[bytes]]


class BucketFailed(Refused):
    """Not an OSError, which a caller could take for one unreadable file and skip."""


class Stored(NamedTuple):
    name: str
    size: int
    modified: float
    version: str  # changes whenever the content does


class Store(ABC):
    """A file is whole or absent, and it is durable once the call that wrote it returns."""

    @abstractmethod
    def open(self, name: str) -> IO[bytes]:
        """Raises FileNotFoundError. It leaves no copy on this host, so it suits what may be erased."""

    @abstractmethod
    def open_all(self, files: Iterable[Stored]) -> Iterator[tuple[str, IO[bytes]]]:
        """Each stays open until the next is asked for. Those that were deleted meanwhile are left out."""

    @abstractmethod
    def fetch(self, name: str) -> Path:
        """Where this host has a file that never changes. If there is no such file, nothing is at the path."""

    @abstractmethod
    def exists(self, name: str) -> bool: ...

    @abstractmethod
    def listing(self, folder: str = "") -> Iterator[Stored]:
        """Every file under the folder, at any depth. Uploads are listed only when asked for."""

    @abstractmethod
    def folders(self, folder: str) -> dict[str, float]:
        """The folders directly in this one, each with the time of its last new file."""

    @abstractmethod
    def write(self, name: str, content: IO[bytes]) -> None: ...

    @abstractmethod
    def write_all(self, files: Iterable[tuple[str, Opener]], *, keep_existing: bool = False) -> None:
        """Much faster than one at a time. Only the calling thread opens and reads the sources."""

    @abstractmethod
    def delete(self, name: str) -> None: ...

    @abstractmethod
    def delete_folder(self, folder: str) -> None: ...

    @abstractmethod
    def fetch_folder(self, folder: str) -> Path:
        """Where this host has the folder, brought up to date."""

    @abstractmethod
    def borrowed(self, folder: str) -> AbstractContextManager[Path]:
        """The folder to read, for as long as the block lasts. It leaves no copy on this host."""

    @abstractmethod
    def working_in(
        self, folder: str, allowed: Callable[[], bool]
    ) -> AbstractContextManager[Callable[[], None]]:
        """During the block, what is written to `fetch_folder(folder)` is stored, as long as `allowed()`.

        That takes a few seconds, or happens at once when the function that this yields is called.
        """


def is_safe(name: str) -> bool:
    """Whether a name from outside stays within its folder."""
    return not {"", ".", ".."} & set(name.split("/")) and not {"\0", "\\"} & set(name)
