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
from screengloss.security import rates

View = Callable[..., HttpResponseBase]
SHARED_LINKS = ("join", "arrive")
LONGEST_TOKEN = 200


def worker_page(view: View) -> View:
    # No cookie authorises these pages, so another site has nothing to forge a request with.
    @allow(Access.WORKER)
    @csrf_exempt
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(view)
    def page(request: HttpRequest, **parts: Any) -> HttpResponseBase:
        try:
            response = _flood(request, parts["token"]) or view(request, **parts)
        except Http404:
            response = show("work/unknown.html", {}, status=404)
        response["Referrer-Policy"] = "no-referrer"
        return response

    return page


def _flood(request: HttpRequest, token: str) -> HttpResponse | None:
    if request.resolver_match and request.resolver_match.url_name in SHARED_LINKS:
        return rates.JOINS.refusal(request)  # each may make a worker, or call a marketplace
    return (
        None if rates.is_private_use(request) else rates.LINK_REQUESTS.refusal(request, token[:LONGEST_TOKEN])
    )


def show(template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    response = HttpResponse(render_to_string(template, context), status=status)
    batch = context.get("batch")
    if batch and batch.hits_per_visit and (origin := marketplace(batch.marketplace).frame_origin):
        framed = CONTENT_POLICY.replace("frame-ancestors 'none'", f"frame-ancestors {origin}")
        response["Content-Security-Policy"] = framed.replace(
            "form-action 'self'", f"form-action 'self' {origin}"
        )
        response.xframe_options_exempt = True
    return response


def see_other(path: str) -> HttpResponse:
    return HttpResponseRedirect(path, status=303)
