"""Plain values on their way into the database or a message."""

import hashlib
from collections.abc import Sequence
from typing import Any

import orjson


def whole_number(text: str) -> int | None:
    """None unless the text is a number that the database's integers can hold."""
    return int(text) if text.isdecimal() and len(text) < 19 else None


def digest(value: Any) -> str:
    return hashlib.blake2b(orjson.dumps(value, option=orjson.OPT_SORT_KEYS), digest_size=16).hexdigest()


def first_few(names: Sequence[str], most: int) -> str:
    """Such as “a, b and 3 more”."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
