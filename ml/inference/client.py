"""Calling the inference process from the web process."""

from collections.abc import Mapping, Sequence
from functools import cache
from threading import BoundedSemaphore
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.files import File

from ml.inference import wire
from ml.inference.handlers import Files
from screengloss.errors import Refused
from screengloss.serving.processes import WEB_THREADS

if TYPE_CHECKING:
    import httpx

CONNECT_SECONDS = 3
GRACE_SECONDS = 5  # the process answers at the timeout itself, and knows better what held it up
NOT_RUNNING = (
    "The inference process is not answering. `screengloss serve` starts it within seconds; "
    "on another host, run `screengloss serve_models` and check SCREENGLOSS_INFERENCE_URL."
)

# A call holds its thread until the model answers. The other half stay free for the crowd's pages.
_places = BoundedSemaphore(WEB_THREADS // 2)


def call(name: str, options: Mapping[str, Any], files: Files) -> Any:
    """What `handlers.handle` returns there."""
    _check_size([len(data) for _, data in files])
    if not _places.acquire(blocking=False):
        raise Refused(wire.BUSY)
    try:
        return _post(name, options, files)
    finally:
        _places.release()


def _post(name: str, options: Mapping[str, Any], files: Files) -> Any:
    import httpx  # slow to load, and most pages never need it

    seconds = settings.INFERENCE_TIMEOUT
    try:
        response = _http().post(
            f"{settings.INFERENCE_URL or wire.address_file().read_text()}/{name}",
            content=wire.pack(options, files, seconds),
            headers={"Authorization": wire.authorization()},
            timeout=httpx.Timeout(seconds + GRACE_SECONDS, connect=CONNECT_SECONDS),
        )
        answer = response.json()
        if response.is_success:
            return answer["result"]
        raise Refused(answer["detail"])
    except (FileNotFoundError, httpx.TransportError, KeyError, TypeError, ValueError):
        raise Refused(NOT_RUNNING) from None


@cache
def _http() -> "httpx.Client":
    """Made once, as loading its certificates takes longer than a quick call does."""
    import httpx

    return httpx.Client(trust_env=False)  # a proxy must not see screenshots or the token


def read_uploads(uploads: Sequence[File]) -> Files:
    """Too much is refused before any of it is read."""
    _check_size([upload.size for upload in uploads])
    return [(upload.name or "image", upload.read()) for upload in uploads]


def _check_size(sizes: Sequence[int]) -> None:
    if len(sizes) > wire.MOST_FILES or sum(sizes) > wire.MOST_BYTES:
        raise Refused(
            f"Send up to {wire.MOST_FILES} files of {wire.MOST_BYTES // 2**20} MB in all at a time. "
            "The command line has no such limit."
        )
