import re
from collections.abc import Sequence
from typing import Any

from django import forms

from annotations.models import Level
from annotations.models.datasets import caption_datasets
from ml.jobs import starting
from ml.models.runs import Task, finished_runs
from screengloss.models import Project


class NumbersField(forms.RegexField):
    def __init__(self, initial: Sequence[int], **options: Any) -> None:
        super().__init__(
            r"^[\s,;]*([0-9]{1,6}([\s,;]+|$))*$",
            initial=", ".join(map(str, initial)),
            max_length=300,
            error_messages={"invalid": "Give whole numbers, such as 15, 25."},
            **options,
        )

    def clean(self, value: Any) -> list[int]:
        return [int(number) for number in re.findall("[0-9]+", super().clean(value))]


def dataset_field(project: Project, **options: Any) -> forms.Field:
    return forms.ModelChoiceField(caption_datasets().filter(project=project), **options)


class ScoringForm(forms.Form):
    def __init__(self, project: Project, data: Any) -> None:
        super().__init__(data)
        runs = finished_runs(Task.CAPTIONING).filter(project=project)
        imported = project.prediction_sets.filter(source__isnull=False)
        self.fields = {
            "dataset": dataset_field(project, empty_label=None),
            "run": forms.ModelChoiceField(
                runs, required=False, help_text="Screens that it trained on are left out."
            ),
            "predictions": forms.ModelChoiceField(imported, required=False, label="Or imported predictions"),
            "level": forms.ChoiceField(
                choices=Level.choices, label="Their references", initial=Level.COMBINED
            ),
        }


class AnalysisForm(forms.Form):
    topics = NumbersField(starting.TOPIC_COUNTS, label="Numbers of topics", required=False)
    iterations = forms.IntegerField(initial=starting.ITERATIONS)
    seed = forms.IntegerField(initial=0)
    corpus = forms.FileField(
        required=False, label="A text to compare with", help_text="UTF-8, one sentence on each line."
    )

    def __init__(self, project: Project, data: Any, files: Any) -> None:
        super().__init__(data, files)
        self.fields = {
            "dataset": dataset_field(project, required=False, empty_label="Everything accepted so far")
        } | self.fields

    def analysis_options(self) -> dict[str, Any]:
        given = dict(self.cleaned_data)
        corpus = given.pop("corpus")
        return given | {"corpora": {corpus.name: corpus} if corpus else {}}
