from django.contrib import admin
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import include, path

from screengloss.access import Access, allow

admin.autodiscover()
from screengloss.admin import jobs, projects, staff  # noqa: E402, F401 (they register their pages)


@allow(Access.PUBLIC)
def front_page(request: HttpRequest) -> HttpResponse:
    return redirect("admin:index")


@allow(Access.PUBLIC)
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


handler500 = "screengloss.outages.server_error"
urlpatterns = [
    path("work/", include("hits.urls")),
    path("hooks/", include("hits.views.webhooks")),
    path("", front_page),
    path("healthz", health),
    path("admin/", admin.site.urls),
    path("api/", include("screengloss.api.urls")),
]
handler400 = "screengloss.api.errors.bad_request"
handler404 = "screengloss.api.errors.not_found"
