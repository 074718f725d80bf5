"""This host's copy of a folder in the bucket, for code that needs real paths."""

import fcntl
import json
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from django.db import connection

from screengloss.drafts import replacing
from screengloss.storage.base import BucketFailed, Stored
from screengloss.storage.disk import files_under

if TYPE_CHECKING:
    from screengloss.storage.bucket import Bucket

SECONDS_BETWEEN_SENDS = 2.0

logger = logging.getLogger(__name__)
_being_written: set[Path] = set()  # by this process, whose copy is then ahead of the bucket


class Mirror:
    def __init__(self, bucket: "Bucket", folder: str, path: Path) -> None:
        self._bucket, self._prefix, self._path = bucket, f"{folder}/", path
        self._record, self._lock = path.with_suffix(".json"), path.with_suffix(".lock")
        self._agreed: dict[str, list[str]] = {}  # by name: the versions here and there that were last alike
        self._sending = threading.Lock()

    def fetched(self) -> Path:
        if self._path not in _being_written:
            with self._locked():
                self._receive()
        return self._path

    @contextmanager
    def sending(self, allowed: Callable[[], bool]) -> Iterator[Callable[[], None]]:
        finished = threading.Event()

        def send() -> None:
            with self._sending:
                while not self._send(allowed):
                    pass

        def keep_sending() -> None:
            while not finished.wait(SECONDS_BETWEEN_SENDS):
                try:
                    with self._sending:
                        self._send(allowed)
                except Exception as error:
                    logger.warning("%s has not reached the bucket yet: %s", self._prefix, error)
                finally:
                    connection.close()

        with self._locked():
            self._receive()
            _being_written.add(self._path)
            sender = threading.Thread(target=keep_sending, daemon=True)
            sender.start()
            try:
                yield send
            except Exception:
                with suppress(BucketFailed):
                    send()  # a job that was cancelled or failed resumes from here
                raise
            else:
                send()
            finally:
                finished.set()
                sender.join()
                _being_written.remove(self._path)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Against the other processes of this host."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock.open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            with suppress(FileNotFoundError):
                self._agreed = json.loads(self._record.read_bytes())
            yield

    def _receive(self) -> None:
        listed = self._bucket.listing(self._prefix.rstrip("/"))
        there = {file.name.removeprefix(self._prefix): file.version for file in listed}
        here = self._here()
        for name in here.keys() - there.keys():
            (self._path / name).unlink()
        for name, version in there.items():
            if name not in here or self._agreed.get(name) != [here[name].version, version]:
                self._bucket.download(self._prefix + name, self._path / name)
        agreed = {name: [file.version, there[name]] for name, file in self._here().items()}
        if agreed != self._agreed:
            self._agreed = agreed
            self._save()

    def _send(self, allowed: Callable[[], bool]) -> bool:
        """False if the folder changed under it.

        Files go in the order in which they were written, and deletions last. The bucket then has a run's
        manifest only with its weights, and always either that or its checkpoint.
        """
        if (here := self._here()) != self._here():
            return False
        if not self._lock.exists():
            # Its files would otherwise be deleted from the bucket too.
            raise BucketFailed("This host's cache was emptied while the job worked in it. Run the job again.")
        for name, file in sorted(here.items(), key=lambda item: item[1].modified):
            if self._agreed.get(name, [""])[0] != file.version:
                if not allowed():
                    return True
                try:
                    content = (self._path / name).open("rb")
                except FileNotFoundError:
                    return False
                with content:
                    self._bucket.write(self._prefix + name, content)
                self._agreed[name] = [file.version, self._bucket.version(self._prefix + name)]
                self._save()
        for name in self._agreed.keys() - here.keys():
            if allowed():
                self._bucket.delete(self._prefix + name)
                del self._agreed[name]
                self._save()
        return True

    def _here(self) -> dict[str, Stored]:
        return {file.name: file for file in files_under(self._path)}

    def _save(self) -> None:
        with replacing(self._record) as draft:
            draft.write_text(json.dumps(self._agreed))
