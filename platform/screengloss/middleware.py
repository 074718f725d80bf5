from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from screengloss.access import Access, permits, rule_of
from screengloss.security import rates

CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
DEFAULT_HEADERS = {
    "Content-Security-Policy": CONTENT_POLICY,
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(self), payment=()",
    "Cache-Control": "no-store",  # a shared cache must keep no export or answer
    "X-Robots-Tag": "noindex",
}
LARGEST_FORM = 2 * 2**20


class GuardMiddleware:
    """Enforces each route's access rule and the limits on rates and sizes, and sets the browser's policies.

    It comes before the CSRF check, which would write a stranger's upload to disk in search of its token.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = _flood(request) or self.get_response(request)
        for name, value in DEFAULT_HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> HttpResponse | None:
        rule = rule_of(view)
        if rule is None:
            raise PermissionDenied
        # API views check the same rule themselves, once they have read the caller's token.
        if hasattr(view, "cls"):
            return None
        if not permits(request.user, rule):
            if request.user.is_authenticated:
                raise PermissionDenied
            return redirect_to_login(request.get_full_path())
        if _length(request) > LARGEST_FORM and not permits(request.user, Access.RESEARCHER):
            return _too_large(f"A form is limited to {LARGEST_FORM // 2**20} MiB.")
        return None


def _flood(request: HttpRequest) -> HttpResponse | None:
    if _length(request) > settings.MAX_UPLOAD_BYTES:
        return _too_large(
            f"Uploads are limited to {settings.MAX_UPLOAD_BYTES // 2**30} GiB. Use import_data."
        )
    return None if rates.is_private_use(request) else rates.REQUESTS.refusal(request)


def _length(request: HttpRequest) -> int:
    try:
        return int(request.META.get("CONTENT_LENGTH", 0))
    except ValueError:
        return 0  # as Django does, which then reads no body


def _too_large(reason: str) -> HttpResponse:
    return HttpResponse(reason, status=413, content_type="text/plain")
