from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from annotations.models.datasets import Dataset
from annotations.models.descriptions import Description
from annotations.models.screens import Screen, Split
from annotations.models.vetting import Review
from hits.models import Assignment
from screengloss.models import Importable, Project

LONGEST_INTENT = 300


class Subset(models.TextChoices):
    ORIGINAL = "original"
    MOSAIC_POSITIVE = "mosaic_positive", "Mosaic positive"
    MOSAIC_NEGATIVE = "mosaic_negative", "Mosaic negative"


class Match(models.IntegerChoices):
    """How well an icon matched a guess, once its label was shown."""

    STRONGLY_MISALIGNED = 0, "Not at all"
    MISALIGNED = 1, "Poorly"
    ALIGNED = 2, "Well"
    STRONGLY_ALIGNED = 3, "Exactly"


class Mosaic(Importable):
    """One version of a screen's masks. A correction is a new row, so published work keeps its own."""

    class Origin(models.TextChoices):
        HIERARCHY = "hierarchy", "Proposed from the hierarchy"
        PIXELS = "pixels", "Proposed from the pixels"
        DRAWN = "drawn", "Set by a researcher"
        IMPORTED = "imported", "Imported"
        PAST = "past", "Imported with the guesses made on it"  # never a screen's current masks

    screen = models.ForeignKey(Screen, models.PROTECT, related_name="mosaics")
    boxes = models.JSONField()  # none, if the screen has no label to hide
    origin = models.CharField(max_length=10, choices=Origin)
    drawn_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    image_hash = models.CharField(max_length=64, blank=True)  # of the masked PNG, once it has been needed
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Masks {self.pk}"


def picture_url(screen: Screen, mosaic_id: int | None, route: str = "image") -> str:
    """The staff address of a screen's `image` or `thumbnail`, with a mosaic's masks if one is named."""
    address = screen.file_url(route)
    return f"{address}&mosaic={mosaic_id}" if address and mosaic_id else address


class Intent(Importable):
    """What somebody would want, and the area to tap for it. Only erasure changes its text or box."""

    Status = Description.Status
    NOT_STANDING = Description.NOT_STANDING

    project = models.ForeignKey(Project, models.PROTECT, related_name="intents", db_index=False)
    screen = models.ForeignKey(Screen, models.PROTECT, related_name="intents")
    key = models.TextField("id")  # a correction keeps its original's
    status = models.CharField(max_length=10, choices=Description.Status, default=Description.Status.PENDING)
    text = models.TextField("intent", blank=True)  # empty once erased, and in a correction that drops it
    box = models.JSONField()  # left, top, right and bottom, in pixels of the image as a viewer shows it
    subset = models.CharField(max_length=15, choices=Subset, default=Subset.ORIGINAL)
    mosaic = models.ForeignKey(Mosaic, models.PROTECT, null=True, related_name="+", db_index=False)
    rating = models.PositiveSmallIntegerField(choices=Match, null=True)
    kind = models.TextField(blank=True)
    intent_type = models.TextField(blank=True)
    platform = models.TextField(blank=True)
    language = models.TextField(blank=True)
    assignment = models.ForeignKey(
        Assignment, models.PROTECT, null=True, related_name="intents", db_index=False
    )
    corrected_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    review = models.ForeignKey(Review, models.PROTECT, null=True, related_name="intents", db_index=False)

    class Meta:
        indexes = [
            models.Index(fields=["project", "status", "source"], name="intents_by_project"),
            models.Index(
                fields=["assignment"], condition=Q(assignment__isnull=False), name="intents_by_assignment"
            ),
        ]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        return reverse("admin:annotations_intent_detail", args=[self.pk])

    @property
    def image_url(self) -> str:
        return picture_url(self.screen, self.mosaic_id)

    @property
    def thumbnail_url(self) -> str:
        return picture_url(self.screen, self.mosaic_id, "thumbnail")


class Guesses(models.Model):
    """The first of three pages, as the worker committed it. It is kept until the whole answer is in."""

    assignment = models.OneToOneField(Assignment, models.CASCADE, related_name="+")
    guesses = models.JSONField()

    class Meta:
        verbose_name_plural = "guesses"

    def __str__(self) -> str:
        return f"Guesses of {self.assignment}"


class IntentEntry(models.Model):
    dataset = models.ForeignKey(Dataset, models.CASCADE, related_name="intent_entries", db_index=False)
    intent = models.ForeignKey(Intent, models.PROTECT, related_name="entries", db_index=False)
    split = models.CharField(max_length=5, choices=Split)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["intent", "dataset"], name="one_intent_entry")]
        indexes = [models.Index(fields=["dataset", "split"], name="intent_entries_by_split")]

    def __str__(self) -> str:
        return f"Entry {self.pk}"
