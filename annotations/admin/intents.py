"""Intents: their list, and publishing and freezing them."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.text import Truncator

from annotations.admin.datasets import FreezeForm
from annotations.admin.publishing import SELECTION, ScreensForm, publishing_page
from annotations.intents import defaults
from annotations.intents.freezing import freeze_intents
from annotations.intents.publishing import publish_intents
from annotations.models import Intent
from screengloss.access import Access
from screengloss.admin.pages import Pages, refusal_on
from screengloss.models import Project


class IntentsForm(ScreensForm):
    own_sections = {
        "Intents": (["three_pages", "fewest_intents"], ""),
        "Screens": ([*SELECTION, "unasked"], ""),
    }

    three_pages = forms.BooleanField(
        required=False,
        label="Three pages: guess with the button labels hidden, rate the guesses, then write as usual",
        help_text="Masks are proposed where a screen has none. You can correct them first, under Masks.",
    )
    fewest_intents = forms.IntegerField(
        label="Fewest intents for a screen", initial=defaults.FEWEST_INTENTS, help_text="Besides the guesses."
    )
    unasked = forms.BooleanField(required=False, label="Only screens with no accepted or waiting intents")

    def __init__(self, project: Project, data: Any, three_pages: bool) -> None:
        super().__init__(
            project, data, defaults.TEXTS | {"three_pages": three_pages, "minutes_allowed": None}
        )
        one, three = (defaults.usual_minutes(defaults.FEWEST_INTENTS, pages) for pages in (False, True))
        self.fields[
            "reward"
        ].help_text = f"For each HIT. One page takes about {one:.0f} minutes, and three {three:.0f}."
        self.fields[
            "instructions"
        ].help_text = "Left as they are, they also explain the three pages if needed."
        self.fields["minutes_allowed"].required = False
        for name in ("minutes_allowed", "minutes_estimated"):
            self.fields[name].help_text = "Leave empty to have it worked out from the HIT's length."

    def terms(self) -> dict[str, Any]:
        terms = super().terms()
        if terms["instructions"].split() == defaults.INSTRUCTIONS.split():
            del terms["instructions"]
        return terms


@admin.register(Intent)
class IntentPages(Pages):
    access = Access.VETTER
    list_display = ["says", "on_screen", "status", "subset", "kind"]
    list_filter = ["project", "status", "subset"]
    list_related = ["screen"]
    sortable_by = ()
    search_fields = ["text"]
    search_help_text = "Words of an intent."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Intent]:
        return Intent.objects.order_by("-pk")

    @admin.display(description="intent")
    def says(self, intent: Intent) -> str:
        return Truncator(intent.text).chars(100) or f"({intent.status})"

    @admin.display(description="screen")
    def on_screen(self, intent: Intent) -> str:
        return Truncator(intent.screen.key.rpartition("/")[2]).chars(40)

    def routes(self) -> list[URLPattern]:
        return [
            self.route("publish", self.publish, on=Project, access=Access.RESEARCHER),
            self.route("freeze", self.freeze, on=Project, access=Access.RESEARCHER),
        ]

    def detail(self, request: HttpRequest, intent: Any) -> HttpResponse:
        facts = {
            "Id": intent.key,
            "Box": ", ".join(map(str, intent.box)),
            "Subset": intent.get_subset_display(),
            "The icon matched the guess": intent.get_rating_display(),
            "Kind": intent.kind,
            "Type": intent.intent_type,
            "Platform": intent.platform,
            "Language": intent.language,
            "Corrected by": intent.corrected_by,
        }
        context = {"intent": intent, "project": intent.project, "facts": facts.items()}
        return self.render(request, "staff/intents/intent.html", f"Intent {intent.pk}", **context)

    def publish(self, request: Any, project: Project) -> HttpResponse:
        form = IntentsForm(project, request.POST or None, "three_pages" in request.GET)
        return publishing_page(self, request, form, "Publish an intent batch", publish_intents)

    def freeze(self, request: Any, project: Project) -> HttpResponse:
        form = FreezeForm(project, request.POST or None)
        if form.is_valid():
            with refusal_on(form):
                return redirect(freeze_intents(project, by=request.user, **form.cleaned_data))
        intro = "A dataset holds the intents that are accepted now. Tick no import or batch to take them all."
        return self.form_page(request, "Freeze intents", form, "Freeze", project=project, intro=intro)
