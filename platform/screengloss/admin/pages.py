"""The base of every model's admin: a list, a page for each row, and actions that may be refused."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.db.models import Model, QuerySet
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.views.decorators.http import require_http_methods

from screengloss.access import Access, permits
from screengloss.errors import Refused
from screengloss.models import Project


def list_url(model: type[Model], project: Project | None = None, **filters: Any) -> str:
    query = urlencode(({"project__id__exact": project.pk} if project else {}) | filters)
    return f"{reverse(f'admin:{model._meta.app_label}_{model._meta.model_name}_changelist')}?{query}"


def back(request: HttpRequest) -> HttpResponse:
    origin = request.headers.get("Referer", "")
    return redirect(
        origin if url_has_allowed_host_and_scheme(origin, {request.get_host()}) else "admin:index"
    )


@contextmanager
def refusal_on(form: BaseForm, field: str | None = None) -> Iterator[None]:
    """Show a refusal as the form's error, so that what was typed is kept."""
    try:
        yield
    except Refused as refusal:
        form.add_error(field, str(refusal))


class DetailLinks(ChangeList):
    def url_for_result(self, result: Any) -> str:
        return result.get_absolute_url()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title = str(self.opts.verbose_name_plural).capitalize()

    def get_results(self, request: HttpRequest) -> None:
        """Ids first: the database then sorts and skips through an index, and reads only one page of rows."""
        super().get_results(request)
        places = {pk: place for place, pk in enumerate(self.result_list.values_list("pk", flat=True))}
        rows = self.model_admin.for_page(self.root_queryset.filter(pk__in=places))  # type: ignore[attr-defined]
        self.result_list = sorted(rows, key=lambda row: places[row.pk])


class Pages(admin.ModelAdmin):
    access = Access.RESEARCHER
    editable = False  # by researchers, through the stock form
    view_on_site = False
    list_per_page = 50
    list_max_show_all = 0
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    ordering = ["-pk"]
    list_select_related = ()
    list_related: list[str] = []

    def routes(self) -> list[URLPattern]:
        return []

    def for_page(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        """Adds what the list's columns need, to the rows of one page."""
        return rows.select_related(*self.list_related) if self.list_related else rows

    def detail(self, request: HttpRequest, row: Any) -> HttpResponseBase:
        raise NotImplementedError

    def route(
        self,
        name: str,
        view: Callable[..., HttpResponseBase],
        *,
        on: type[Model] | QuerySet[Any] | None = None,
        methods: tuple[str, ...] = ("GET", "POST"),
        access: Access | None = None,
    ) -> URLPattern:
        """A page about one row of this model, or about one row of `on`. The view is given that row."""

        @require_http_methods(methods)
        def page(request: HttpRequest, pk: int) -> HttpResponseBase:
            row = get_object_or_404(self.get_queryset(request) if on is None else on, pk=pk)
            try:
                return view(request, row)
            except Refused as refusal:
                messages.error(request, str(refusal))
                return back(request) if request.method == "POST" else redirect("admin:index")

        guarded = self.admin_site.admin_view(page)
        guarded.access = access or self.access  # type: ignore[attr-defined]
        pattern = (
            f"{name}/<int:pk>/"
            if on is not None
            else "<int:pk>/"
            if name == "detail"
            else f"<int:pk>/{name}/"
        )
        return path(pattern, guarded, name=f"{self.opts.app_label}_{self.opts.model_name}_{name}")

    def button(
        self,
        name: str,
        act: Callable[[Any], object],
        access: Access | None = None,
        on: type[Model] | None = None,
    ) -> URLPattern:
        """A POST that does one thing to a row and returns to the page that it came from."""

        def press(request: HttpRequest, row: Any) -> HttpResponse:
            act(row)
            return back(request)

        return self.route(name, press, on=on, methods=("POST",), access=access)

    def render(
        self, request: HttpRequest, template: str | list[str], title: str, **context: Any
    ) -> TemplateResponse:
        shell = self.admin_site.each_context(request) | {"title": title, "opts": self.opts}
        return TemplateResponse(request, template, shell | context)

    def form_page(
        self, request: HttpRequest, title: str, form: BaseForm, action: str, **context: Any
    ) -> TemplateResponse:
        return self.render(request, "staff/form.html", title, form=form, action=action, **context)

    def get_urls(self) -> list[URLPattern]:
        return [self.route("detail", self.detail, methods=("GET",)), *self.routes(), *super().get_urls()]

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return DetailLinks

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        chosen = next(
            (str(pk) for name, pk in request.GET.items() if name.endswith("project__id__exact")), ""
        )
        project = Project.objects.filter(pk=chosen).first() if chosen.isdecimal() else None
        return super().changelist_view(request, {"project": project})

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise Http404
        return super().change_view(request, object_id, *args, **kwargs)

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> Any:
        row = context["original"]
        context |= {
            "title": f"Edit “{row}”" if row else f"New {self.opts.verbose_name}",
            "subtitle": None,
            "project": getattr(row, "project", row),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def response_post_save_add(self, request: HttpRequest, obj: Any) -> Any:
        return redirect(obj)

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> Any:
        return redirect(obj)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return permits(request.user, self.access)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return permits(request.user, self.access)

    def has_research_permission(self, request: HttpRequest) -> bool:
        return permits(request.user, Access.RESEARCHER)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.editable and self.has_research_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
