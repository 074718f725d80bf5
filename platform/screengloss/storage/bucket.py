"""Files as private objects in an S3 bucket. Browsers get them only through the site."""

import io
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO
from urllib.parse import urlsplit

from boto3.exceptions import Boto3Error
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from storages.backends.s3 import S3Storage

from screengloss.drafts import replacing
from screengloss.rows import chunks
from screengloss.storage.base import THREADS, UPLOADS, BucketFailed, Opener, Store, Stored, is_safe
from screengloss.storage.disk import BLOCK, copy_to
from screengloss.storage.mirror import Mirror

DEFAULT_FOLDER = "screengloss"  # never the whole bucket, since unknown files are deleted
LARGEST_BUFFERED = 8 * 2**20  # a larger file is sent in parts, which go side by side anyway


class Bucket(Store):
    def __init__(self, url: str, copies: Path) -> None:
        parts = urlsplit(url)
        self._url, self._copies = url, copies
        self._prefix = f"{parts.path.strip('/') or DEFAULT_FOLDER}/"
        retries = {"mode": "standard", "total_max_attempts": 3}
        self._storage = S3Storage(
            bucket_name=parts.netloc,
            location=self._prefix,
            object_parameters={"ContentType": "application/octet-stream"},
            client_config=Config(
                connect_timeout=5, read_timeout=30, retries=retries, max_pool_connections=2 * THREADS
            ),
        )
        with self._explained():
            self._bucket = self._storage.bucket  # its one client serves every thread

    def open(self, name: str) -> IO[bytes]:
        with ExitStack() as failed, self._explained():
            copy = failed.enter_context(TemporaryFile())
            copy.writelines(self._bucket.Object(self._prefix + name).get()["Body"].iter_chunks(BLOCK))
            copy.seek(0)
            failed.pop_all()
        return copy

    def open_all(self, files: Iterable[Stored]) -> Iterator[tuple[str, IO[bytes]]]:
        with ThreadPoolExecutor(THREADS) as pool:
            for some in chunks(files, 4 * THREADS):
                for name, opening in [(file.name, pool.submit(self.open, file.name)) for file in some]:
                    if not isinstance(opening.exception(), FileNotFoundError):
                        with opening.result() as content:
                            yield name, content

    def fetch(self, name: str) -> Path:
        path = self._copies / name
        if not path.exists():
            with suppress(FileNotFoundError):
                self.download(name, path)
        return path

    def download(self, name: str, path: Path) -> None:
        with self._explained():
            body = self._bucket.Object(self._prefix + name).get()["Body"]
            with closing(body), replacing(path) as draft:
                copy_to(draft, body)

    def version(self, name: str) -> str:
        with self._explained():
            return str(self._bucket.Object(self._prefix + name).e_tag)

    def exists(self, name: str) -> bool:
        try:
            return bool(self.version(name))
        except FileNotFoundError:
            return False

    def listing(self, folder: str = "") -> Iterator[Stored]:
        with self._explained():
            for found in self._bucket.objects.filter(Prefix=self._prefix + (folder and f"{folder}/")):
                name = found.key.removeprefix(self._prefix)
                if is_safe(name) and (folder or not name.startswith(f"{UPLOADS}/")):
                    yield Stored(name, found.size, found.last_modified.timestamp(), found.e_tag)

    def folders(self, folder: str) -> dict[str, float]:
        oldest_first = sorted(self.listing(folder), key=lambda file: file.modified)
        return {
            "/".join(file.name.split("/")[: folder.count("/") + 2]): file.modified for file in oldest_first
        }

    def write(self, name: str, content: IO[bytes]) -> None:
        with self._explained():
            self._storage.save(name, content)

    def write_all(self, files: Iterable[tuple[str, Opener]], *, keep_existing: bool = False) -> None:
        def put(name: str, content: bytes) -> None:
            if not (keep_existing and self.exists(name)):
                self.write(name, io.BytesIO(content))

        under_way: deque[Future[None]] = deque()
        with ThreadPoolExecutor(THREADS) as pool:
            for name, open_ in files:
                with open_() as source:
                    if len(content := source.read(LARGEST_BUFFERED)) < LARGEST_BUFFERED:
                        under_way.append(pool.submit(put, name, content))
                    elif not (keep_existing and self.exists(name)):
                        self._write_large(name, content, source)
                if len(under_way) > THREADS:
                    under_way.popleft().result()
            for sent in under_way:
                sent.result()

    def delete(self, name: str) -> None:
        with self._explained():
            self._storage.delete(name)

    def delete_folder(self, folder: str) -> None:
        for file in list(self.listing(folder)):
            self.delete(file.name)

    def fetch_folder(self, folder: str) -> Path:
        return Mirror(self, folder, self._copies / folder).fetched()

    @contextmanager
    def borrowed(self, folder: str) -> Iterator[Path]:
        with TemporaryDirectory(prefix="screengloss-") as room:
            yield Mirror(self, folder, Path(room, "copy")).fetched()

    def working_in(
        self, folder: str, allowed: Callable[[], bool]
    ) -> AbstractContextManager[Callable[[], None]]:
        return Mirror(self, folder, self._copies / folder).sending(allowed)

    def _write_large(self, name: str, start: bytes, rest: IO[bytes]) -> None:
        # The source may be a member of an archive, which the upload's threads could not seek in cheaply.
        with TemporaryFile() as whole:
            whole.write(start)
            whole.writelines(iter(lambda: rest.read(BLOCK), b""))
            self.write(name, whole)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except ClientError as error:
            code = error.response["Error"].get("Code", "")
            if code in ("404", "NoSuchKey"):
                raise FileNotFoundError(f"{self._url} has no such file.") from None
            # Its own message may quote a key.
            raise BucketFailed(f"The bucket {self._url} answered {code}.") from None
        except (BotoCoreError, Boto3Error) as error:
            raise BucketFailed(f"The bucket {self._url} cannot be used ({type(error).__name__}).") from error
