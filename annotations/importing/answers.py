"""Which parts of an imported raw answer are captions, and which may say who the worker is."""

import re
from functools import lru_cache
from typing import Any

from annotations.formats.records import DescriptionRecord
from annotations.quality.wording import is_filler

CAPTION_FIELD = re.compile(r"((high|low)[\W_]*(level)?|captions?|summary)[\W_]*\d*|boxes|pasted", re.I)


def split_answer(record: DescriptionRecord, answer: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The fields that vetters and exports may show, and the rest, such as an e-mail address."""
    private = {
        name: value
        for name, value in answer.items()
        if not _is_caption_field(name)
        and not (
            isinstance(value, str)
            and (is_filler(value) or value.split() in map(str.split, (record.high, *record.low)))
        )
    }
    return {
        name: value for name, value in answer.items() if name not in private
    } if private else answer, private


@lru_cache(maxsize=1000)
def _is_caption_field(name: str) -> bool:
    return CAPTION_FIELD.fullmatch(name) is not None
