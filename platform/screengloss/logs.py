"""One format for every process, with no credential in it."""

import logging
import re
from collections.abc import Iterable
from datetime import datetime
from textwrap import indent

HIDDEN = "[hidden]"
WORKER_PATH = re.compile(r"(?<=/work/)[^\s'\"]+")
CREDENTIALS = re.compile(
    r"\b[0-9][0-9-]{0,80}\.[\w-]{43}"  # the signed part of a worker's address
    r"|(?<=://)[^\s/@]{1,300}(?=@)"  # the password in a server's address
    r"|(?:(?<=Token )|(?<=Bearer ))[\w.~+/=-]{16,}"
)
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")
SHORTEST_SECRET = 8  # a shorter one would blot out ordinary words


class RedactingFormatter(logging.Formatter):
    """Only an entry's first line starts at the margin, so a user's text cannot pass for another entry."""

    def __init__(self, process: str = "command", secrets: Iterable[str | None] = ()) -> None:
        super().__init__(f"%(asctime)s %(levelname)s {process}[%(process)d] %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if secret and len(secret) >= SHORTEST_SECRET]

    def formatTime(self, record: logging.LogRecord, datefmt: str | None = None) -> str:
        return datetime.fromtimestamp(record.created).astimezone().isoformat(timespec="milliseconds")

    def formatMessage(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        route = getattr(request, "resolver_match", None)
        where = f" ({request.method} {route.view_name})" if request and route else ""
        return WORKER_PATH.sub(HIDDEN, super().formatMessage(record)) + where

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        first, newline, rest = CONTROLS.sub("?", CREDENTIALS.sub(HIDDEN, text)).partition("\n")
        return first + newline + indent(rest, "    ")
