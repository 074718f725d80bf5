"""The forms that start a run, a learning curve or a grid."""

import json
from collections.abc import Mapping
from dataclasses import Field, dataclass, fields
from typing import Any

from django import forms

from annotations.labels.sets import label_set_names
from annotations.models import Level
from annotations.models.datasets import intent_datasets, label_datasets
from ml.admin.forms import NumbersField, dataset_field
from ml.catalogue import MODELS
from ml.classification.curves import PAPER_SIZES
from ml.classifying.curves import FROZEN_MODELS
from ml.jobs.runs import LARGEST_SEED, parse_changes
from ml.models import Task
from ml.trained_encoders import encoder_runs, reference
from ml.training.entries import ModelEntry
from screengloss.models import Project

LATEST_ENCODERS = 50


class ImagesField(forms.ChoiceField):
    """A label set as it is now, or a frozen dataset. It cleans to the arguments that name either."""

    def __init__(self, project: Project, asked: Mapping[str, Any]) -> None:
        frozen = label_datasets().filter(project=project).select_related("label_set")
        self.datasets = {f"dataset:{dataset.pk}": dataset for dataset in frozen}
        choices = [(f"labels:{name}", f"“{name}”, as it is now") for name in label_set_names(project)]
        choices += [(key, f"{dataset}, of “{dataset.label_set}”") for key, dataset in self.datasets.items()]
        named = next((f"{kind}:{asked[kind]}" for kind in ("dataset", "labels") if asked.get(kind)), None)
        super().__init__(choices=choices, label="Labelled images", initial=named)

    def clean(self, value: Any) -> dict[str, Any]:
        chosen = super().clean(value)
        return (
            {"dataset": self.datasets[chosen]}
            if chosen in self.datasets
            else {"labels": chosen.partition(":")[2]}
        )


@dataclass(frozen=True)
class Section:
    """One model's part of the form."""

    model: str
    choices: list[forms.BoundField]  # its preset and its starting encoder
    settings: list[forms.BoundField]
    defaults: str  # as JSON: by preset, the value that each empty setting stands for

    @property
    def is_changed(self) -> bool:
        return any(field.value() for field in self.settings)


class RunForm(forms.Form):
    def __init__(self, project: Project, task: Task, data: Any, asked: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.entries = {name: entry for name, entry in MODELS.items() if entry.task == task}
        self.fields["model"] = forms.ChoiceField(
            choices=[(name, name) for name in self.entries],
            widget=forms.RadioSelect,
            initial=asked["model"] if asked.get("model") in self.entries else next(iter(self.entries)),
        )
        if task == Task.CLASSIFICATION:
            self.fields["images"] = ImagesField(project, asked)
        elif task == Task.TARGETING:
            self.fields["dataset"] = forms.ModelChoiceField(
                intent_datasets().filter(project=project),
                label="Intents",
                required=False,
                empty_label="Everything accepted so far",
                initial=asked.get("dataset"),
            )
        else:
            self.fields["dataset"] = _captions_field(project, asked)
            self.fields["level"] = forms.ChoiceField(choices=Level.choices, label="Captions")
        self.fields["seed"] = _seed_field()
        self.common = list(self.fields)[1:]
        encoders = encoder_runs().select_related("project", "dataset__label_set")[:LATEST_ENCODERS]
        starts = [
            (reference(run), f"{run}, on “{run.dataset.label_set}” of {run.project}") for run in encoders
        ]
        for name, entry in self.entries.items():
            own = _choice_fields(entry, starts, asked.get("encoder"))
            own |= {spec.name: _setting_field(spec) for spec in fields(entry.config)}
            self.fields |= {f"{name}-{key}": field for key, field in own.items()}

    def models(self) -> list[tuple[Any, ModelEntry]]:
        return list(zip(self["model"], self.entries.values(), strict=True))

    def common_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.common]

    def sections(self) -> list[Section]:
        return [
            Section(
                name,
                [self[key] for key in (f"{name}-use-preset", f"{name}-use-encoder") if key in self.fields],
                [self[f"{name}-{spec.name}"] for spec in fields(entry.config)],
                json.dumps(_defaults(entry)),
            )
            for name, entry in self.entries.items()
        ]

    def run_options(self) -> dict[str, Any]:
        given, model = self.cleaned_data, self.cleaned_data["model"]
        typed = {spec.name: given[f"{model}-{spec.name}"] for spec in fields(self.entries[model].config)}
        config = {name: value for name, value in typed.items() if value}
        if start := given.get(f"{model}-use-encoder"):
            config[_encoder_setting(self.entries[model])] = start
        options = {name: given[name] for name in self.common if name != "images"} | given.get("images", {})
        return options | {"model": model, "preset": given.get(f"{model}-use-preset", ""), "config": config}


class CurveForm(forms.Form):
    def __init__(self, project: Project, data: Any, asked: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields = {
            "images": ImagesField(project, asked),
            "models": forms.MultipleChoiceField(
                choices=[(name, name) for name, entry in MODELS.items() if entry.task == Task.CLASSIFICATION],
                widget=forms.CheckboxSelectMultiple,
                initial=FROZEN_MODELS,
                help_text=f"{' and '.join(FROZEN_MODELS)} need about one pass over the images. The others "
                "train from pixels at every point, which takes hours without a GPU.",
            ),
            "sizes": NumbersField(
                PAPER_SIZES, label="Training images a class", help_text="The curve ends where the data does."
            ),
            "draws": forms.IntegerField(
                initial=1,
                min_value=1,
                help_text="Training sets to average in each fold, for a smoother curve.",
            ),
            "seed": _seed_field(),
            "config": _changes_field("classifier.use_names=no"),
        }

    def curve_options(self) -> dict[str, Any]:
        given = dict(self.cleaned_data)
        images = given.pop("images")
        return given | images | {"config": _changes(given["config"])}


class GridForm(forms.Form):
    def __init__(self, project: Project, data: Any, asked: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields = {
            "dataset": _captions_field(project, asked),
            "seed": _seed_field(),
            "config": _changes_field("sat.batch_size=8"),
        }

    def grid_options(self) -> dict[str, Any]:
        return self.cleaned_data | {"config": _changes(self.cleaned_data["config"])}


def _captions_field(project: Project, asked: Mapping[str, Any]) -> forms.Field:
    return dataset_field(
        project, required=False, empty_label="Everything accepted so far", initial=asked.get("dataset")
    )


def _seed_field() -> forms.Field:
    return forms.IntegerField(initial=0, min_value=0, max_value=LARGEST_SEED)


def _changes_field(example: str) -> forms.Field:
    return forms.CharField(
        label="Changed settings",
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text=f"One on each line: epochs=5 for every model that has the setting, or {example} for one.",
    )


def _changes(text: str) -> dict[str, str]:
    return parse_changes([line for line in text.splitlines() if line.strip()])


def _choice_fields(
    entry: ModelEntry, starts: list[tuple[str, str]], start: str | None
) -> dict[str, forms.Field]:
    """Their names have a hyphen, which no setting's can."""
    found: dict[str, forms.Field] = {}
    if entry.presets:
        presets = [(name, f"{name}: {preset.summary}") for name, preset in entry.presets.items()]
        found["use-preset"] = forms.ChoiceField(
            choices=[("", "None"), *presets], label="Preset", required=False
        )
    if starts and _encoder_setting(entry) and entry.task != Task.TARGETING:  # those encode text
        found["use-encoder"] = forms.ChoiceField(
            choices=[("", "The one in its settings"), *starts],
            label="Encoder to start from",
            required=False,
            initial=start,
        )
    return found


def _encoder_setting(entry: ModelEntry) -> str:
    return next((spec.name for spec in fields(entry.config) if spec.name.endswith("encoder")), "")


def _setting_field(spec: Field[Any]) -> forms.Field:
    """Empty unless changed, so that a preset can stand behind it. The model's config checks the text."""
    attributes = {"data-setting": spec.name}
    options: dict[str, Any] = {"label": spec.name, "help_text": spec.metadata["help"], "required": False}
    if isinstance(spec.default, bool):
        choices = [("", f"Default ({_shown(spec.default)})"), ("yes", "yes"), ("no", "no")]
        return forms.ChoiceField(choices=choices, widget=forms.Select(attributes), **options)
    return forms.CharField(
        widget=forms.TextInput(attributes | {"placeholder": _shown(spec.default)}), **options
    )


def _defaults(entry: ModelEntry) -> dict[str, dict[str, str]]:
    presets: dict[str, Mapping[str, object]] = {"": {}} | {
        name: preset.settings for name, preset in entry.presets.items()
    }
    return {
        name: {spec.name: _shown(settings.get(spec.name, spec.default)) for spec in fields(entry.config)}
        for name, settings in presets.items()
    }


def _shown(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
