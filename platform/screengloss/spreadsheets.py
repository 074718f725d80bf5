"""Small tables for people to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """An apostrophe keeps text from running as a formula. The byte order mark makes Excel read UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(FORMULA_STARTS) else c for c in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


def csv_download(name: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.csv")}
    return HttpResponse(as_csv(rows), content_type="text/csv; charset=utf-8", headers=headers)
