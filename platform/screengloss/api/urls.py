from typing import Any

from django.urls import path
from django.utils.module_loading import autodiscover_modules
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.response import Response

from screengloss.access import Access
from screengloss.api import resources  # noqa: F401 (registers its resources)
from screengloss.api.base import router
from screengloss.middleware import CONTENT_POLICY
from screengloss.status.api import SiteStatus

autodiscover_modules("api")


class Schema(SpectacularAPIView):
    access = Access.VETTER


class Documentation(SpectacularSwaggerSplitView):
    access = Access.VETTER

    def finalize_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().finalize_response(*args, **kwargs)
        response["Content-Security-Policy"] = f"{CONTENT_POLICY}; style-src 'self' 'unsafe-inline'"
        return response


app_name = "api"
urlpatterns = [
    path("schema/", Schema.as_view(), name="schema"),
    path("docs/", Documentation.as_view(url_name="api:schema"), name="docs"),
    path("status/", SiteStatus.as_view(), name="status"),
    *router.urls,
]
