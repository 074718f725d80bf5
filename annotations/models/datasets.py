from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from annotations.models.descriptions import Description
from annotations.models.labels import LabelSet
from annotations.models.screens import Screen, Split
from screengloss.models import Importable, Project


class Level(models.TextChoices):
    HIGH = "high", "High-level"
    LOW = "low", "Low-level"
    COMBINED = "combined", "Both levels"


def captions_at(level: str, high: str, low: list[str]) -> list[str]:
    return [*([high] if high and level != Level.LOW else []), *(low if level != Level.HIGH else [])]


class Scheme(models.TextChoices):
    IMPORTED = "imported", "As imported"
    APP = "app", "By app"
    SCREEN = "screen", "By screen"


class Placement(models.Model):
    """A screen's split under one scheme. Made once, so no dataset tests on what an earlier one taught."""

    screen = models.ForeignKey(Screen, models.PROTECT, related_name="placements", db_index=False)
    scheme = models.CharField(max_length=8, choices=Scheme)
    split = models.CharField(max_length=5, choices=Split)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["screen", "scheme"], name="one_split_per_scheme")]

    def __str__(self) -> str:
        return self.split


class Dataset(models.Model):
    """Accepted descriptions or intents, or a label set, at one moment. Later verdicts do not change it."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="datasets")
    name = models.CharField(max_length=200)
    scheme = models.CharField("split", max_length=8, choices=Scheme)
    origin = models.TextField(blank=True)  # the sources that it was limited to, in words
    # By split: screens and images; for captions high and low; for intents their number, and each subset's.
    counts = models.JSONField(default=dict)
    of_intents = models.BooleanField(default=False)
    label_set = models.ForeignKey(LabelSet, models.PROTECT, null=True, related_name="datasets")
    classes = models.JSONField(default=list)  # of labels: name, description and the images in each split
    notes = models.JSONField(default=list)  # what was left out or assumed, in sentences
    erased = models.PositiveIntegerField(default=0)  # descriptions blanked since it was frozen
    digest = models.CharField(max_length=32, blank=True)  # of its entries; empty until all are written
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("admin:annotations_dataset_detail", args=[self.pk])

    @property
    def class_names(self) -> list[str]:
        return [entry["name"] for entry in self.classes]

    @property
    def splits(self) -> list[tuple[str, dict[str, int]]]:
        return [(split.label, self.counts[split]) for split in Split]


def all_datasets() -> models.QuerySet[Dataset]:
    return Dataset.objects.exclude(digest="").order_by("-pk")


def caption_datasets() -> models.QuerySet[Dataset]:
    return all_datasets().filter(label_set=None, of_intents=False)


def label_datasets() -> models.QuerySet[Dataset]:
    return all_datasets().exclude(label_set=None)


def intent_datasets() -> models.QuerySet[Dataset]:
    return all_datasets().filter(of_intents=True)


class Entry(models.Model):
    dataset = models.ForeignKey(Dataset, models.CASCADE, related_name="entries", db_index=False)
    description = models.ForeignKey(Description, models.PROTECT, related_name="entries", db_index=False)
    split = models.CharField(max_length=5, choices=Split)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["description", "dataset"], name="one_entry")]
        indexes = [models.Index(fields=["dataset", "split"], name="entries_by_split")]

    def __str__(self) -> str:
        return f"Entry {self.pk}"


class PredictionSet(Importable):
    """One system's captions, written by a run or imported."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="prediction_sets")
    name = models.TextField()
    digest = models.CharField(max_length=32, blank=True)  # of an imported set
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("admin:annotations_predictionset_detail", args=[self.pk])


class Prediction(Importable):
    prediction_set = models.ForeignKey(
        PredictionSet, models.PROTECT, related_name="predictions", db_index=False
    )
    screen = models.ForeignKey(Screen, models.PROTECT, related_name="predictions")
    beams = models.JSONField()  # best first

    class Meta:
        constraints = [models.UniqueConstraint(fields=["prediction_set", "screen"], name="one_prediction")]

    def __str__(self) -> str:
        return self.beams[0]
