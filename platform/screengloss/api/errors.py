"""Errors that come before any API view. Under /api/ they are JSON too."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views import defaults


def is_api_call(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_api_call(request):
        return JsonResponse({"detail": "There is no such call. /api/docs/ lists them."}, status=404)
    return defaults.page_not_found(request, exception)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_api_call(request):
        return JsonResponse({"detail": "The request is malformed, or too large for this call."}, status=400)
    return defaults.bad_request(request, exception)
