from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from annotations.models.descriptions import Description
from annotations.models.screens import Screen, Split
from hits.models import Assignment
from screengloss.models import Importable, Project


class LabelSet(Importable):
    """One way to sort a project's images into classes."""

    class Origin(models.TextChoices):
        GIVEN = "given", "Imported, or given by people"
        WIDGETS = "widgets", "Widget types, from the hierarchies"
        CATEGORIES = "categories", "App categories"

    project = models.ForeignKey(Project, models.PROTECT, related_name="label_sets", db_index=False)
    name = models.CharField(max_length=100)
    origin = models.CharField("labels", max_length=10, choices=Origin, default=Origin.GIVEN)
    # The `name` and `description` of each class that workers were offered. HITs name them by position, so
    # the list only grows. Imported labels may name other classes.
    classes = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "name"], name="one_label_set_per_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("admin:annotations_labelset_detail", args=[self.pk])


class Label(Importable):
    """One opinion of an image's class: a worker's vote, an author's decision, or an imported label."""

    Status = Description.Status
    STANDING = (Status.PENDING, Status.ACCEPTED, Status.DISCARDED)

    label_set = models.ForeignKey(LabelSet, models.PROTECT, related_name="labels", db_index=False)
    screen = models.ForeignKey(Screen, models.PROTECT, related_name="labels")
    name = models.TextField("class", blank=True)  # empty once erased
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    assignment = models.ForeignKey(
        Assignment, models.PROTECT, null=True, related_name="labels", db_index=False
    )
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    expected = models.TextField(blank=True)  # the known answer, if this was a check. A check is no vote
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["label_set", "status", "source"], name="labels_by_set"),
            models.Index(
                fields=["assignment"], condition=Q(assignment__isnull=False), name="labels_by_assignment"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class LabelEntry(models.Model):
    """An image of a frozen dataset, with the class that it had then. Only erasure empties `label`."""

    dataset = models.ForeignKey("Dataset", models.CASCADE, related_name="label_entries", db_index=False)
    screen = models.ForeignKey(Screen, models.PROTECT, related_name="label_entries")
    box = models.JSONField(default=list)  # empty for the whole image
    label = models.TextField()
    group = models.TextField()  # what must stay together in a split or a fold
    split = models.CharField(max_length=5, choices=Split)

    class Meta:
        indexes = [models.Index(fields=["dataset", "split"], name="label_entries_by_split")]

    def __str__(self) -> str:
        return self.label
