"""Plain values on their way into the database."""

import hashlib
from typing import Any

import orjson


def whole_number(text: str) -> int | None:
    """None unless the text is a number that the database's integers can hold."""
    return int(text) if text.isdecimal() and len(text) < 19 else None


def digest(value: Any) -> str:
    return hashlib.blake2b(orjson.dumps(value, option=orjson.OPT_SORT_KEYS), digest_size=16).hexdigest()
