"""The gallery, and a screen's own page."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.html import format_html

from annotations.admin import masks, publishing, transfers
from annotations.intents.mosaics import as_shown
from annotations.labels.votes import labels_of
from annotations.models import Description, Screen
from annotations.screens import files
from annotations.screens.elements import elements_of
from annotations.screens.exclusion import set_excluded
from hits.admin.batches import count_of
from screengloss.access import Access
from screengloss.admin.pages import Pages
from screengloss.models import Project
from screengloss.values import whole_number

MOST_DESCRIPTIONS = 200


class ContentsFilter(admin.SimpleListFilter):
    title = parameter_name = "contents"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [
            ("image", "With an image"),
            ("no-image", "Without an image"),
            ("captions", "With accepted captions"),
            ("no-captions", "Without accepted captions"),
        ]

    def queryset(self, request: HttpRequest, screens: QuerySet[Any]) -> QuerySet[Any]:
        described = Exists(_accepted().filter(screen=OuterRef("pk")))
        return {
            "image": screens.exclude(image_hash=""),
            "no-image": screens.filter(image_hash=""),
            "captions": screens.filter(described),
            "no-captions": screens.exclude(described),
        }.get(self.value() or "", screens)


@admin.register(Screen)
class ScreenPages(Pages):
    access = Access.VETTER
    list_display = ["picture", "about"]
    list_filter = ["project", ContentsFilter, "excluded", "split", "category"]
    search_fields = ["key", "app"]
    search_help_text = "Part of a screen's or an app's name."
    ordering = ["pk"]
    list_per_page = 48
    actions = ["exclude_screens", "include_screens", "publish_screens", "label_screens", "intent_screens"]

    def for_page(self, screens: QuerySet[Any]) -> QuerySet[Any]:
        return screens.annotate(accepted=count_of(_accepted(), "screen"))

    def picture(self, screen: Screen) -> str:
        if not screen.image_hash:
            return format_html('<span class="no-image">{}</span>', "No image yet")
        state = "excluded" if screen.excluded else ""
        return format_html(
            '<img src="{}" alt="{}" class="{}" loading="lazy">', screen.thumbnail_url, screen, state
        )

    def about(self, screen: Any) -> str:
        facts = [
            screen.app,
            screen.split,
            "excluded" if screen.excluded else f"{screen.accepted or 0} accepted",
        ]
        name = screen.key.rpartition("/")[2]
        return format_html('<b title="{}">{}</b>{}', screen.key, name, " · ".join(filter(None, facts)))

    @admin.action(description="Exclude: nothing to describe", permissions=["research"])
    def exclude_screens(self, request: HttpRequest, screens: QuerySet[Screen]) -> None:
        changed = set_excluded(screens.values_list("pk", flat=True), True)
        messages.success(request, f"Excluded: {changed:,}. Workers and new datasets no longer get them.")

    @admin.action(description="Include again", permissions=["research"])
    def include_screens(self, request: HttpRequest, screens: QuerySet[Screen]) -> None:
        messages.success(
            request, f"Included again: {set_excluded(screens.values_list('pk', flat=True), False):,}."
        )

    @admin.action(description="Publish a batch about these", permissions=["research"])
    def publish_screens(self, request: HttpRequest, screens: QuerySet[Screen]) -> HttpResponse | None:
        return self._publish(request, screens, "annotations_screen_publish")

    @admin.action(description="Publish a label batch about these", permissions=["research"])
    def label_screens(self, request: HttpRequest, screens: QuerySet[Screen]) -> HttpResponse | None:
        return self._publish(request, screens, "annotations_labelset_publish")

    @admin.action(description="Publish an intent batch about these", permissions=["research"])
    def intent_screens(self, request: HttpRequest, screens: QuerySet[Screen]) -> HttpResponse | None:
        return self._publish(request, screens, "annotations_intent_publish")

    def _publish(self, request: HttpRequest, screens: QuerySet[Screen], route: str) -> HttpResponse | None:
        chosen = dict(screens.values_list("pk", "project"))
        project, *others = set(chosen.values())
        if others:
            messages.error(request, "These screens are in several projects. Filter by one first.")
            return None
        return redirect(publishing.remember_choice(request, route, project, list(chosen)))

    def routes(self) -> list[URLPattern]:
        def about_project(name: str, view: Any, on: Any = Project) -> URLPattern:
            return self.route(
                name, lambda request, row: view(self, request, row), on=on, access=Access.RESEARCHER
            )

        return [
            self.route("image", self.image, methods=("GET",)),
            self.route("thumbnail", self.thumbnail, methods=("GET",)),
            self.button("exclude", lambda screen: set_excluded([screen.pk], True), Access.RESEARCHER),
            self.button("include", lambda screen: set_excluded([screen.pk], False), Access.RESEARCHER),
            about_project("import", transfers.upload),
            about_project("columns", transfers.map_columns, transfers.IMPORT_JOBS),
            about_project("export", transfers.export),
            about_project("publish", publishing.publish_caption_batch),
            about_project("mosaics", masks.gallery),
            about_project("masks", masks.editor, None),
        ]

    def image(self, request: HttpRequest, screen: Screen) -> HttpResponseBase:
        screen = as_shown(screen, whole_number(request.GET.get("mosaic", "")))
        if box := request.GET.get("box"):
            return files.crop_response(screen, box)
        return files.image_response(screen.image_hash, screen.image_format)

    def thumbnail(self, request: HttpRequest, screen: Screen) -> HttpResponseBase:
        if request.GET.get("box"):
            return self.image(request, screen)
        return files.thumbnail_response(as_shown(screen, whole_number(request.GET.get("mosaic", ""))))

    def detail(self, request: HttpRequest, screen: Any) -> HttpResponse:
        descriptions = screen.descriptions.exclude(status__in=Description.NOT_STANDING).order_by(
            "status", "pk"
        )
        return self.render(
            request,
            "staff/screen.html",
            screen.key,
            screen=screen,
            project=screen.project,
            labels=labels_of(screen),
            elements=elements_of(screen.pk, screen.width, screen.height),
            descriptions=descriptions.select_related("assignment__worker")[:MOST_DESCRIPTIONS],
            intents=screen.intents.exclude(status__in=Description.NOT_STANDING).order_by("pk")[
                :MOST_DESCRIPTIONS
            ],
            predictions=screen.predictions.select_related("prediction_set").order_by("-pk")[
                :MOST_DESCRIPTIONS
            ],
        )


def _accepted() -> QuerySet[Description]:
    return Description.objects.filter(status=Description.Status.ACCEPTED)
