"""The page that publishes a batch about screens, and its forms for captions and labels."""

import secrets
from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from annotations.captions import defaults as caption_defaults
from annotations.captions.publishing import publish_captions
from annotations.labels import classes
from annotations.labels import defaults as label_defaults
from annotations.labels.publishing import publish_labels
from annotations.labels.sets import LONGEST_NAME, class_names, project_classes
from annotations.models import LabelSet, Split
from hits.admin.terms import TermsForm
from hits.models import Batch
from screengloss.admin.pages import Pages, refusal_on
from screengloss.errors import Refused
from screengloss.models import Project

SELECTION = ["app", "category", "split", "sample", "seed"]


class ScreensForm(TermsForm):
    app = forms.CharField(required=False, help_text="Leave empty for every app.")
    category = forms.CharField(required=False, help_text="Leave empty for every category.")
    split = forms.ChoiceField(required=False, choices=[("", "Any"), *Split.choices], label="Imported split")
    sample = forms.IntegerField(
        required=False, min_value=1, help_text="How many to draw. Leave empty for all."
    )
    seed = forms.IntegerField(initial=0, help_text="The same seed draws the same sample.")


class CaptionsForm(ScreensForm):
    own_sections = {"Screens": ([*SELECTION, "undescribed"], "")}

    undescribed = forms.BooleanField(
        required=False, label="Only screens with no accepted or waiting captions"
    )


class LabelsForm(ScreensForm):
    own_sections = {
        "Labels": (["classes", "labels", "images_per_hit", "checks"], ""),
        "Screens": ([*SELECTION, "again"], ""),
    }

    classes = forms.CharField(
        widget=forms.Textarea({"rows": 4, "placeholder": "Sign-in: asks for a name or a password\nMap"}),
        help_text="One on each line. A description for workers may follow a colon.",
    )
    labels = forms.CharField(
        label="Label set",
        required=False,
        max_length=LONGEST_NAME,
        help_text="Leave empty for the one that has these classes, or else a new one.",
    )
    images_per_hit = forms.IntegerField(
        label="Images in a HIT", initial=label_defaults.IMAGES_PER_HIT, help_text="Besides the checks."
    )
    checks = forms.IntegerField(
        label="Checks in a HIT",
        required=False,
        help_text="Images whose class is known. Leave empty for one, if there are any.",
    )
    again = forms.BooleanField(required=False, label="Also ask about images that have a class")


def remember_choice(request: HttpRequest, route: str, project_id: int, screens: list[int]) -> str:
    """Keep screens chosen in the gallery, and give the address of the form that publishes them."""
    token = secrets.token_hex(4)
    request.session["chosen_screens"] = [token, screens]
    return f"{reverse(f'admin:{route}', args=[project_id])}?chosen={token}"


def publishing_page(
    pages: Pages,
    request: Any,
    form: TermsForm,
    title: str,
    publish: Callable[..., tuple[Batch, list[str]]],
) -> HttpResponse:
    """`publish` is given the project and the form's terms, and returns the batch with its notes."""
    project, asked = form.instance.project, _asked_on_page(request)
    if form.is_valid():
        with refusal_on(form):
            batch, notes = publish(project, **asked, **form.terms())
            for note in notes:
                messages.info(request, note)
            return redirect(batch)
    context = {"form": form, "project": project, "chosen": len(asked["screens"])}
    return pages.render(request, "staff/publish.html", title, **context)


def publish_caption_batch(pages: Pages, request: Any, project: Project) -> HttpResponse:
    def publish(project: Project, **terms: Any) -> tuple[Batch, list[str]]:
        return publish_captions(project, **terms), []

    form = CaptionsForm(project, request.POST or None, caption_defaults.TEXTS)
    return publishing_page(pages, request, form, "Publish a caption batch", publish)


def publish_label_batch(pages: Pages, request: Any, project: Project) -> HttpResponse:
    initial = dict(label_defaults.TERMS)
    sets = LabelSet.objects.filter(project=project, origin=LabelSet.Origin.GIVEN)
    if label_set := sets.filter(name=request.GET.get("labels", "").replace("\0", "")).first():
        initial |= {"labels": label_set.name, "classes": classes.as_text(class_names(label_set))}

    def publish(project: Project, **terms: Any) -> tuple[Batch, list[str]]:
        offered = classes.parse(terms.pop("classes"), project_classes(project.pk))
        return publish_labels(project, classes=offered, **terms)

    form = LabelsForm(project, request.POST or None, initial)
    return publishing_page(pages, request, form, "Publish a label batch", publish)


def _asked_on_page(request: Any) -> dict[str, Any]:
    screens = []
    if "chosen" in request.GET:
        token, screens = request.session.get("chosen_screens", ["", []])
        if request.GET["chosen"] != token:
            raise Refused("That choice of screens is no longer kept. Choose them again in the gallery.")
    return {"by": request.user, "draft": "draft" in request.POST, "screens": screens}
