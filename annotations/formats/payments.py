"""Payment files, read back as a spreadsheet may have saved them."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from annotations.formats.files import File, gather
from annotations.formats.tables import HEAD_LINES, SEPARATORS, is_total, records, split_lines
from annotations.formats.values import BadValue

COLUMNS = ("reference", "amount", "currency")
REFERENCE = re.compile(r"screengloss-([0-9]{1,18})-([0-9]{1,18})", re.IGNORECASE)
AMOUNT = re.compile(r"[0-9]{1,10}([.,][0-9]{1,2})?")


class Payment(NamedTuple):
    file: int
    worker: int
    amount: Decimal
    currency: str


def read_payments(paths: list[Path]) -> list[Payment]:
    """Raises FormatError."""
    found: list[Payment] = []
    with ExitStack() as stack:
        for file in gather(paths, stack, confined=False):
            with file.blamed():
                found += _payments(file)
    return found


def _payments(file: File) -> Iterator[Payment]:
    lines = file.lines()
    head = list(islice(lines, HEAD_LINES))
    start, separator, header = _header(head)
    places = [[name.strip().lower() for name in header].index(name) for name in COLUMNS]
    for line, cells in records(file, chain(head[start:], lines), separator, start, header):
        reference, amount, currency = (cells[place].strip() for place in places)
        if not reference and is_total(cells):
            continue
        if not ((numbers := REFERENCE.fullmatch(reference)) and AMOUNT.fullmatch(amount)):
            raise BadValue(
                f"line {line} needs a reference such as screengloss-7-12 and an amount such as 1.50"
            )
        yield Payment(int(numbers[1]), int(numbers[2]), Decimal(amount.replace(",", ".")), currency.upper())


def _header(head: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(head, 1):
        for separator in SEPARATORS:
            cells = split_lines([line], separator)[0]
            if {cell.strip().lower() for cell in cells} >= set(COLUMNS):
                return number, separator, cells
    raise BadValue(f"a payment file has the columns {', '.join(COLUMNS)}")
