from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from hits.marketplaces import marketplace
from screengloss.access import Access, allow
from screengloss.middleware import CONTENT_POLICY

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
    response = HttpResponse(render_to_string(template, context), status=status)
    batch = context.get("batch")
    if batch and batch.hits_per_visit and (origin := marketplace(batch.marketplace).frame_origin):
        framed = CONTENT_POLICY.replace("frame-ancestors 'none'", f"frame-ancestors {origin}")
        response["Content-Security-Policy"] = framed.replace(
            "form-action 'self'", f"form-action 'self' {origin}"
        )
    return response


def see_other(path: str) -> HttpResponse:
    return HttpResponseRedirect(path, status=303)
