"""Rate limits. Each web process counts in its own memory, so a limit costs the crowd's path no query."""

import logging
import time
from collections import Counter
from dataclasses import dataclass, field

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from screengloss.api.errors import is_api_call
from screengloss.security.proxy import caller

WINDOW_SECONDS = 60
LOOPBACK = ("127.0.0.1", "::1", "localhost")

log = logging.getLogger(__name__)


@dataclass
class Rate:
    what: str
    per_minute: int
    _counts: Counter[str] = field(default_factory=Counter)
    _ends_at: float = 0

    def refusal(self, request: HttpRequest, key: str = "") -> HttpResponse | None:
        """Count this request, by `key` or the caller's address, and answer it if it is one too many."""
        now = time.monotonic()
        if now >= self._ends_at:
            self._counts, self._ends_at = Counter(), now + WINDOW_SECONDS
        key = key or caller(request)
        self._counts[key] += 1
        excess = self._counts[key] - int(self.per_minute * settings.RATE_FACTOR)
        if excess <= 0:
            return None
        if excess == 1:
            log.warning("Too many %s, the last from %s", self.what, caller(request))
        reason = f"There were too many {self.what}. Please wait a minute, then try again."
        return too_many(request, reason, int(self._ends_at - now) + 1)

    def forget(self) -> None:
        self._ends_at = 0


# A lecture hall of 300 behind one address stays below these, with everyone joining in the same minute.
REQUESTS = Rate("requests from this network", 20_000)
JOINS = Rate("arrivals from this network", 1_000)
LINK_REQUESTS = Rate("requests with this link", 1_800)
SIGN_INS = Rate("attempts to sign in from this network", 60)


def is_private_use(request: HttpRequest) -> bool:
    """A program on this machine, calling a site that has no public address. It may go as fast as it can."""
    return request.META["REMOTE_ADDR"] in LOOPBACK and settings.PUBLIC_HOST in LOOPBACK


def too_many(request: HttpRequest, reason: str, seconds: int) -> HttpResponse:
    headers = {"Retry-After": str(seconds)}
    if is_api_call(request):
        return JsonResponse({"detail": reason}, status=429, headers=headers)
    return HttpResponse(render_to_string("429.html", {"reason": reason}), status=429, headers=headers)
