import logging
import re

WORKER_PATH = re.compile(r"/work/[^\s'\"]+")


class RedactingFormatter(logging.Formatter):
    """A worker's address is their credential, so it never reaches a log."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def formatMessage(self, record: logging.LogRecord) -> str:
        return WORKER_PATH.sub("/work/[hidden]", super().formatMessage(record))
