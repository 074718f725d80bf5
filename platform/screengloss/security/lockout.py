"""How django-axes counts failed sign-ins, and what it answers."""

import unicodedata
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from screengloss.security.rates import too_many

LONGEST_NAME = 150


def account_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """As the sign-in form reads it, so that another spelling of a name does not get attempts of its own."""
    name = (credentials or request.POST).get("username") or ""
    return unicodedata.normalize("NFKC", name).strip().replace("\0", "")[:LONGEST_NAME]


def locked_out(request: HttpRequest, *details: Any) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    reason = (
        f"The password was wrong {settings.AXES_FAILURE_LIMIT} times, so this account cannot sign in "
        f"from this network for {seconds // 60} minutes."
    )
    return too_many(request, reason, seconds)
