"""The form that designs an evaluation."""

from typing import Any

from django import forms

from annotations.evaluations.defaults import TEXTS
from annotations.evaluations.publishing import USUAL_SCREENS
from annotations.evaluations.questions import MOST_QUESTIONS, OFFERED, questions_of
from annotations.evaluations.systems import CONTROLS
from annotations.models import Description, Evaluation, PredictionSet
from annotations.models.datasets import caption_datasets
from annotations.ratings.questions import DEFAULT_QUESTIONS, Question
from hits import listings, money
from hits.admin.terms import TermsForm
from hits.publishing import TERMS
from screengloss.models import Project

SPARE_QUESTIONS = 2
# These follow from the design, so a changed design inherits them only if they were typed.
DERIVED = ("answers_per_hit", "minutes_allowed", "minutes_estimated", "first_places")


class DesignForm(TermsForm):
    own_sections = {
        "What to compare": (["predictions", "controls", "name", "dataset"], ""),
        "Size": (["sample", "ratings", "items", "seed"], ""),
    }
    left_out = (
        "answers_per_hit",
        "most_republishes",
        "open_link",
        "most_per_worker",
        "hits_per_visit",
        "first_places",
    )

    name = forms.CharField(required=False, max_length=200, help_text="Raters never see it.")
    predictions = forms.ModelMultipleChoiceField(
        PredictionSet.objects.none(), label="Prediction sets", widget=forms.CheckboxSelectMultiple
    )
    controls = forms.MultipleChoiceField(
        choices=list(CONTROLS.items()),
        required=False,
        label="People's captions as controls",
        widget=forms.CheckboxSelectMultiple,
    )
    dataset = forms.ModelChoiceField(
        caption_datasets(), required=False, empty_label="The newest", help_text="Its test screens are rated."
    )
    sample = forms.IntegerField(
        required=False, min_value=1, label="Test screens", help_text=f"Leave empty for up to {USUAL_SCREENS}."
    )
    ratings = forms.IntegerField(
        initial=1,
        min_value=1,
        label="Ratings of each caption",
        help_text="Two or more also show how raters agree.",
    )
    items = forms.IntegerField(
        required=False,
        min_value=1,
        label="Screens in a HIT",
        help_text="Leave empty for one for each system.",
    )
    seed = forms.IntegerField(initial=0, help_text="The same seed gives the same design.")

    def __init__(self, project: Project, data: Any, draft: Evaluation | None) -> None:
        usual = TEXTS | {"controls": _written_levels(project), "minutes_allowed": None}
        super().__init__(project, data, usual | (_choices_of(draft) if draft else {}))
        fields: Any = self.fields
        fields["predictions"].queryset = PredictionSet.objects.filter(project=project).order_by("pk")
        fields["dataset"].queryset = caption_datasets().filter(project=project)
        fields["reward"].help_text = "For each person, such as 2.50."
        fields["minutes_allowed"].required = False
        for name in ("minutes_allowed", "minutes_estimated"):
            fields[name].help_text = "Leave empty to have it worked out from the HIT's length."

    def terms(self) -> dict[str, Any]:
        terms = super().terms()
        return terms | {"answers_per_hit": terms.pop("ratings")}


class QuestionForm(forms.Form):
    asked = forms.BooleanField(required=False)
    key = forms.CharField(required=False, label="Name")
    text = forms.CharField(required=False, label="Question", widget=forms.Textarea({"rows": 2}))
    labels = forms.CharField(required=False, label="Answers", widget=forms.Textarea({"rows": 2}))
    best = forms.ChoiceField(
        required=False,
        choices=[("", "Not a scale"), ("high", "The last"), ("low", "The first")],
        label="Best answer",
    )


QuestionForms = forms.formset_factory(QuestionForm, extra=0, max_num=2 * MOST_QUESTIONS, validate_max=True)


def question_forms(data: Any, draft: Evaluation | None) -> Any:
    asked = questions_of(draft) if draft else DEFAULT_QUESTIONS
    keys = {question.key for question in asked}
    others = [_row(question, False) for key, question in OFFERED.items() if key not in keys]
    rows = [*(_row(question, True) for question in asked), *others, *[{"asked": True}] * SPARE_QUESTIONS]
    return QuestionForms(data, initial=rows, prefix="question")


def asked_in(rows: Any) -> list[dict[str, Any]]:
    return [
        {
            "key": row["key"],
            "text": " ".join(row["text"].split()),
            "labels": [
                label for label in map(str.strip, row["labels"].replace("\n", "|").split("|")) if label
            ],
            "best": row["best"],
        }
        for row in rows.cleaned_data
        if row.get("asked") and (row["key"] or row["text"] or row["labels"])
    ]


def _written_levels(project: Project) -> list[str]:
    accepted = Description.objects.filter(project=project, status=Description.Status.ACCEPTED)
    return [
        level for level, empty in (("high", ""), ("low", [])) if accepted.exclude(**{level: empty}).exists()
    ]


def _row(question: Question, asked: bool) -> dict[str, Any]:
    best = "" if question.free else question.best
    return {
        "asked": asked,
        "key": question.key,
        "text": question.text,
        "labels": " | ".join(question.labels),
        "best": best,
    }


def _choices_of(draft: Evaluation) -> dict[str, Any]:
    batch, plan = draft.batch, draft.design["plan"]
    assert batch
    terms = {name: getattr(batch, name) for name in TERMS} | {
        n: getattr(batch.listing, n) for n in listings.TERMS
    }
    return {name: value for name, value in terms.items() if name not in DERIVED} | {
        **draft.design,
        **draft.design.get("typed", {}),
        "name": draft.name,
        "dataset": draft.dataset,
        "sample": plan["screens"],
        "ratings": plan["ratings"],
        "items": plan["items"] if plan["items"] < plan["systems"] else None,
        "reward": money.decimal(batch.reward, batch.currency),
    }
