from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_http_methods

from screengloss.access import Access, permits
from screengloss.models import Project
from screengloss.security import rates
from screengloss.status.report import current_status

# The stock pages that the product uses. The rest, such as the look-up of any object by its id, are left out.
STOCK_PAGES = {
    "login": Access.PUBLIC,
    "logout": Access.VETTER,
    "index": Access.VETTER,
    "app_list": Access.VETTER,
    "jsi18n": Access.VETTER,
    "password_change": Access.VETTER,
    "password_change_done": Access.VETTER,
}
SECTIONS = [
    ("Projects", "index", Access.VETTER),
    ("Workers", "hits_worker_changelist", Access.VETTER),
    ("Jobs", "screengloss_job_changelist", Access.RESEARCHER),
    ("Status", "status", Access.RESEARCHER),
    ("Erasures", "hits_erasure_changelist", Access.RESEARCHER),
    ("Identity log", "hits_identityview_changelist", Access.RESEARCHER),
    ("Staff", "auth_user_changelist", Access.ADMINISTRATOR),
    ("API", "api_token", Access.VETTER),
]


def _sections(request: HttpRequest) -> list[tuple[str, str, bool]]:
    """The header's links, and whether each holds this page. What no other holds belongs to Projects."""
    rules = {rule for _, _, rule in SECTIONS}
    allowed = {rule for rule in rules if permits(request.user, rule)}
    urls = {label: reverse(f"admin:{route}") for label, route, rule in SECTIONS if rule in allowed}
    current = max(filter(request.path.startswith, urls.values()), key=len, default="")
    return [(label, url, url == current) for label, url in urls.items()]


class Site(admin.AdminSite):
    site_header = site_title = "Screengloss"
    index_title = "Projects"
    site_url = None
    enable_nav_sidebar = False
    final_catch_all_view = False
    index_template = "staff/index.html"

    def has_permission(self, request: HttpRequest) -> bool:
        return permits(request.user, Access.VETTER)

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        # The lockout counts by account, and each password costs the server a third of a second.
        refusal = request.method == "POST" and rates.SIGN_INS.refusal(request)
        return refusal or super().login(request, extra_context)

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        own = {"is_researcher": permits(request.user, Access.RESEARCHER), "sections": _sections(request)}
        return super().each_context(request) | own

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        return super().index(request, {"projects": Project.objects.all()})

    def get_urls(self) -> list[Any]:
        token_page = path("api-token/", self.admin_view(self.api_token), name="api_token")
        status_page = path("status/", self.admin_view(self.status), name="status")
        rules = STOCK_PAGES | {"api_token": Access.VETTER, "status": Access.RESEARCHER}
        kept = []
        for route in [token_page, status_page, *super().get_urls()]:
            if isinstance(route, URLPattern):
                if route.name not in rules:
                    continue
                route.callback = _with_rule(route.callback, rules[route.name])
            kept.append(route)
        return kept

    def status(self, request: HttpRequest) -> TemplateResponse:
        context = {"title": "Status", "status": current_status()}
        return TemplateResponse(request, "staff/status.html", self.each_context(request) | context)

    def api_token(self, request: Any) -> TemplateResponse:
        from rest_framework.authtoken.models import Token  # this module loads before the models do

        tokens = Token.objects.filter(user=request.user)
        made = None
        if request.method == "POST":
            tokens.delete()
            made = Token.objects.create(user=request.user)
        context = {"title": "API", "made": made, "existing": tokens.first()}
        return TemplateResponse(request, "staff/api_token.html", self.each_context(request) | context)


def _with_rule(view: Any, rule: Access) -> Any:
    wrapped = require_http_methods(["GET", "HEAD", "POST"])(view)  # a bound method takes no attributes
    wrapped.access = rule
    return wrapped
