from collections.abc import Collection
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError

if TYPE_CHECKING:
    from django.db.models import Model


class Refused(Exception):
    """An action that cannot be done. Pages, the API and commands show the message as it is."""


class Unconfirmed(Refused):
    """Spending that goes ahead once the caller repeats its total, in minor units."""

    def __init__(self, message: str, total: int) -> None:
        super().__init__(message)
        self.total = total


def validate(instance: "Model", exclude: Collection[str] = ()) -> None:
    """Check a row's fields and constraints, and refuse with one readable message."""
    try:
        instance.full_clean(exclude)
    except ValidationError as error:
        problems = (
            message if field == "__all__" else f"{field}: {message}"
            for field, messages in error.message_dict.items()
            for message in messages
        )
        raise Refused(" ".join(problems)) from None
