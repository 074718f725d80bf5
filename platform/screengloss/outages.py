"""Telling a fault that passes, such as a database that is restarting, from a bug."""

import errno
import logging
import sqlite3
import sys
from collections.abc import Iterator

from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

DISK_FULL = "The disk is full."
NO_DATABASE = "The database is not answering."
NO_BUCKET = "The file store is not answering."
RETRY_SECONDS = 5

SQLITE_REASONS = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR), NO_DATABASE),
}
POSTGRES_DISK_FULL = "53100"
POSTGRES_PASSING = ("08", "40", "53", "57P", "58")  # connection, deadlock, resources, shutdown, I/O


def reason(error: BaseException | None) -> str:
    """The outage behind this error, as a sentence. Empty if there is none."""
    return next(filter(None, map(_own_reason, _with_causes(error))), "")


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _own_reason(error: BaseException) -> str:
    if isinstance(error, OSError):
        return DISK_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else ""
    if isinstance(error, sqlite3.Error):
        return SQLITE_REASONS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "")
    if type(error) in (DatabaseError, InterfaceError, OperationalError) and hasattr(
        error.__cause__, "pgcode"
    ):
        code = getattr(error.__cause__, "pgcode", None) or "08"  # a lost connection has no code
        if code.startswith(POSTGRES_PASSING):
            return DISK_FULL if code == POSTGRES_DISK_FULL else NO_DATABASE
    boto = sys.modules.get("botocore.exceptions")  # slow to load, and loaded already if it raised
    if boto and isinstance(error, boto.ClientError):
        return NO_BUCKET if error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0) >= 500 else ""
    return NO_BUCKET if boto and isinstance(error, boto.ConnectionError | boto.HTTPClientError) else ""


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's `handler500`. An outage answers 503, which asks the caller to try again."""
    if not (outage := reason(sys.exception())):
        return HttpResponse(render_to_string("500.html"), status=500)
    headers = {
        "Retry-After": str(RETRY_SECONDS),
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
    }
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{outage} Try again shortly."}, status=503, headers=headers)
    # A timed reload would be a GET, and would drop what was posted.
    if request.method != "POST":
        headers["Refresh"] = str(RETRY_SECONDS)
    page = render_to_string("503.html", {"outage": outage, "posted": request.method == "POST"})
    return HttpResponse(page, status=503, headers=headers)


class OneLine(logging.Filter):
    """In an outage every request fails alike, and their tracebacks would bury the cause."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if outage := reason(error):
            detail = str(error).strip().partition("\n")[0]
            record.msg, record.args = f"{record.getMessage()}: {outage} ({detail})", ()
            record.exc_info = record.exc_text = None
        return True
