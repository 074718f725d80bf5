"""Times as MTurk, programs and spreadsheets write them. A time without a zone is taken as UTC."""

import re
from datetime import UTC, datetime, timedelta
from functools import partial

from dateutil import parser

from annotations.formats.values import BadValue, refuse

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MONTH_NUMBERS = {name: f"{number:02}" for number, name in enumerate(MONTHS, 1)}
_ZONE_HOURS = {"UTC": 0, "GMT": 0, "Z": 0, "PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "EST": -5, "EDT": -4}
_OFFSETS = {name: f"{hours:+03}:00" for name, hours in _ZONE_HOURS.items()}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_DAY_AND_MONTH = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-]\d\d")
_DOTTED = re.compile(r"\d\d?\.\d\d?\.\d\d")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_NO_DATE = datetime(1, 1, 1, tzinfo=UTC)
_NO_DATE_EITHER = datetime(2, 2, 2, tzinfo=UTC)
# dateutil reads GMT+2 as POSIX does, two hours behind, and stumbles on JavaScript's bracketed zone.
_AROUND_OFFSET = re.compile(r"(?:GMT|UTC)(?=[+-]\d)|(?<=[+-]\d{4}) \([^()]*\)$")


class AmbiguousDate(BadValue):
    """Either of the first two numbers could be the month."""


class Calendar:
    """Reads one file's times. A date such as 23/03/2018 shows how that file means 01/02/2018."""

    def __init__(self) -> None:
        self.day_first_seen: set[bool] = set()

    def parse(self, written: str, day_first: bool | None = None) -> datetime:
        try:
            moment = _usual(written) or self._unusual(written, day_first)
            return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
        except AmbiguousDate:
            raise
        except (ValueError, ArithmeticError, OSError):
            raise refuse("a time", written, "a date such as 2018-03-23 18:39:55 UTC") from None

    def settle(self, written: str) -> datetime:
        """An ambiguous date, once all the file's other dates have been seen and if they agree."""
        return self.parse(written, True in self.day_first_seen if len(self.day_first_seen) == 1 else None)

    def _unusual(self, written: str, day_first: bool | None) -> datetime:
        if _NUMBER.fullmatch(written):
            return _counted(float(written.replace(",", ".")))
        if found := _DAY_AND_MONTH.search(written):
            first, second = int(found[1]), int(found[2])
            if max(first, second) > 12:
                day_first = first > 12
                self.day_first_seen.add(day_first)
            elif first != second and day_first is None:
                raise AmbiguousDate(
                    f"{written!r} may have the day or the month first; write it as YYYY-MM-DD"
                )
        plain = _AROUND_OFFSET.sub("", written.upper())
        day_first = day_first or _DOTTED.match(written) is not None
        parse = partial(parser.parse, plain, dayfirst=day_first, tzinfos=_zone_seconds)
        moment = parse(default=_NO_DATE)
        # The parser fills in whichever of the year, month and day is missing.
        if 1 in (moment.year, moment.month, moment.day) and moment != parse(default=_NO_DATE_EITHER):
            raise ValueError(written)
        return moment


def _usual(written: str) -> datetime | None:
    """MTurk's two spellings and ISO 8601, fifty times as fast as the general parser."""
    parts = written.split(" ")
    try:
        if len(parts) == 6:
            _, month, day, clock, zone, year = parts
            return datetime.fromisoformat(f"{year}-{_MONTH_NUMBERS[month]}-{day}T{clock}{_OFFSETS[zone]}")
        if len(parts) == 3:
            return datetime.fromisoformat(f"{parts[0]}T{parts[1]}{_OFFSETS[parts[2]]}")
        return datetime.fromisoformat(written) if written[4:5] == "-" or len(written) == 8 else None
    except (KeyError, ValueError):
        return None


def _zone_seconds(name: str | None, offset: int | None) -> int:
    if offset is not None or name is None:
        return offset or 0
    if name not in _ZONE_HOURS:
        raise ValueError(name)
    return _ZONE_HOURS[name] * 3600


def _counted(number: float) -> datetime:
    """A spreadsheet's days, or Unix seconds or milliseconds: their ranges since 2000 do not meet."""
    if 36_000 < number < 100_000:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    if number < 9e8:
        raise ValueError(number)
    return datetime.fromtimestamp(number / 1000 if number > 1e11 else number, UTC)
