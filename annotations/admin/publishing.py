"""The page that publishes a caption batch."""

import secrets
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from annotations.captions.defaults import TEXTS
from annotations.captions.publishing import publish_captions
from annotations.models import Split
from hits.models import Batch
from screengloss.admin.pages import Pages
from screengloss.errors import Refused
from screengloss.models import Project

SECTIONS = {
    "Screens": ["app", "category", "split", "sample", "seed", "undescribed"],
    "Work": ["answers_per_hit", "minutes_allowed", "most_per_worker", "most_republishes"],
    "Workers": ["reward", "currency", "qualifier", "qualifying_accepts", "open_link"],
    "What workers read": ["title", "contact", "instructions", "good_examples", "bad_examples", "consent"],
}
OWN_FIELDS = {*SECTIONS["Screens"], "reward"}


class PublishForm(forms.ModelForm):
    app = forms.CharField(required=False, help_text="Leave empty for every app.")
    category = forms.CharField(required=False, help_text="Leave empty for every category.")
    split = forms.ChoiceField(required=False, choices=[("", "Any"), *Split.choices], label="Imported split")
    undescribed = forms.BooleanField(
        required=False, label="Only screens with no accepted or waiting captions"
    )
    sample = forms.IntegerField(
        required=False, min_value=1, help_text="How many to draw. Leave empty for all."
    )
    seed = forms.IntegerField(initial=0, help_text="The same seed draws the same sample.")
    reward = forms.DecimalField(
        initial=0,
        min_value=0,
        max_digits=8,
        help_text="For each HIT, such as 0.25. You pay the own crowd yourself.",
    )

    class Meta:
        model = Batch
        fields = [name for names in SECTIONS.values() for name in names if name not in OWN_FIELDS]
        labels = {"answers_per_hit": "Answers for each screen"}

    def __init__(self, project: Project, data: Any) -> None:
        initial = TEXTS | {"contact": project.contact, "open_link": True}
        super().__init__(data, instance=Batch(project=project), initial=initial)
        self.initial.pop("reward", None)
        qualifiers: Any = self.fields["qualifier"]
        qualifiers.queryset = project.batches.filter(source=None, qualifier=None)
        qualifiers.empty_label = "None"

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in SECTIONS.items()]


def remember_choice(request: HttpRequest, project_id: int, screens: list[int]) -> str:
    """Keep screens chosen in the gallery, and give the address of the form that publishes them."""
    token = secrets.token_hex(4)
    request.session["chosen_screens"] = [token, screens]
    return f"{reverse('admin:annotations_screen_publish', args=[project_id])}?chosen={token}"


def publish(pages: Pages, request: Any, project: Project) -> HttpResponse:
    screens = []
    if "chosen" in request.GET:
        token, screens = request.session.get("chosen_screens", ["", []])
        if request.GET["chosen"] != token:
            raise Refused("That choice of screens is no longer kept. Choose them again in the gallery.")
    form = PublishForm(project, request.POST or None)
    if form.is_valid():
        draft = "draft" in request.POST
        try:
            return redirect(
                publish_captions(project, by=request.user, draft=draft, screens=screens, **form.cleaned_data)
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return pages.render(
        request,
        "staff/publish.html",
        "Publish a caption batch",
        form=form,
        project=project,
        chosen=len(screens),
    )
