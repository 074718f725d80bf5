from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from screengloss.access import Access, allow

View = Callable[..., HttpResponseBase]


def worker_page(view: View) -> View:
    # No cookie authorises these pages, so another site has nothing to forge a request with.
    @allow(Access.WORKER)
    @csrf_exempt
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(view)
    def page(request: HttpRequest, **parts: Any) -> HttpResponseBase:
        try:
            response = view(request, **parts)
        except Http404:
            response = show("work/unknown.html", {}, status=404)
        response["Referrer-Policy"] = "no-referrer"
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return page


def show(template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    return HttpResponse(render_to_string(template, context), status=status)


def see_other(path: str) -> HttpResponse:
    return HttpResponseRedirect(path, status=303)
