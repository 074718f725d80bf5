"""The page that publishes a caption batch."""

import secrets
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from annotations.captions.defaults import TEXTS
from annotations.captions.publishing import TERMS, publish_captions
from annotations.models import Split
from hits import listings
from hits.marketplaces import MARKETPLACES
from hits.models import OWN_CROWD, Batch, Listing
from screengloss.admin.pages import Pages, refusal_on
from screengloss.errors import Refused
from screengloss.models import Project

LINKED, RECRUITING = "connect sona link", "prolific mturk"
# Each section's fields, and the marketplaces that it applies to if not all.
SECTIONS = {
    "Screens": (["app", "category", "split", "sample", "seed", "undescribed"], ""),
    "Work": (["answers_per_hit", "minutes_allowed", "most_republishes"], ""),
    "Workers and pay": (["marketplace", "reward", "currency", "budget", "target_hourly", "grace_hours"], ""),
    "Own crowd": (["most_per_worker", "qualifier", "qualifying_accepts", "open_link"], "own"),
    "Visits": (["hits_per_visit", "first_places", "minutes_estimated"], f"{LINKED} {RECRUITING}"),
    "Requirements": (["countries", "least_tasks", "least_approval"], RECRUITING),
    "The link": (["id_parameter", "completion_code", "completion_url", "fee_percent"], LINKED),
    "What workers read": (["title", "contact", "instructions", "good_examples", "bad_examples"], ""),
    "Ethics": (["protocol_number", "minimum_age", "retain_until", "consent", "questions", "debrief"], ""),
}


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
    marketplace = forms.ChoiceField(
        choices=[(name, label) for name, (label, _) in MARKETPLACES.items()], initial=OWN_CROWD
    )
    reward = forms.DecimalField(initial=0, min_value=0, max_digits=8, help_text="For each HIT, such as 0.25.")
    budget = forms.DecimalField(
        required=False, min_value=0, help_text="With fees. Leave empty for the cost and a quarter more."
    )
    target_hourly = forms.DecimalField(
        required=False, min_value=0, label="Target hourly rate", help_text="Leave empty for about 12 USD."
    )

    class Meta:
        model = Batch
        fields = [name for name in TERMS if name != "marketplace"]
        labels = {"answers_per_hit": "Answers for each screen"}
        widgets = {"retain_until": forms.DateInput({"type": "date"})}

    def __init__(self, project: Project, data: Any) -> None:
        initial = TEXTS | {
            "contact": project.contact,
            "open_link": True,
            "hits_per_visit": listings.HITS_PER_VISIT,
        }
        super().__init__(data, instance=Batch(project=project), initial=initial)
        self.fields |= forms.fields_for_model(Listing, listings.TERMS)
        self.fields["open_link"].help_text = "Anyone with the link may work. Paid work never has one."
        qualifiers: Any = self.fields["qualifier"]
        qualifiers.queryset = project.batches.filter(source=None, qualifier=None, marketplace=OWN_CROWD)
        qualifiers.empty_label = "None"

    def sections(self) -> list[tuple[str, list[forms.BoundField], str]]:
        return [(title, [self[name] for name in names], only) for title, (names, only) in SECTIONS.items()]

    def terms(self) -> dict[str, Any]:
        """Without the sections that the chosen marketplace hides."""
        given = self.cleaned_data
        shown = (
            names for names, only in SECTIONS.values() if not only or given["marketplace"] in only.split()
        )
        terms = {name: given[name] for names in shown for name in names if given[name] is not None}
        return terms | ({"open_link": False} if given["reward"] else {})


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
        with refusal_on(form):
            return redirect(
                publish_captions(project, by=request.user, draft=draft, screens=screens, **form.terms())
            )
    return pages.render(
        request,
        "staff/publish.html",
        "Publish a caption batch",
        form=form,
        project=project,
        chosen=len(screens),
    )
