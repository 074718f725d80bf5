from django.conf import settings
from django.db import models

from annotations.models.screens import Screen
from hits.models import Assignment
from screengloss.models import Importable, Project

LONGEST_CAPTION = 300


class Description(Importable):
    """One person's captions of one screen. A correction is a new row, and only erasure changes its text."""

    class Status(models.TextChoices):
        PENDING = "pending"
        ACCEPTED = "accepted"
        DISCARDED = "discarded"
        REPLACED = "replaced"
        ERASED = "erased"

    NOT_STANDING = (Status.REPLACED, Status.ERASED)
    # By the status of the assignment. Labels and intents follow theirs in the same way.
    FOLLOWING = {
        Assignment.Status.SUBMITTED: Status.PENDING,
        Assignment.Status.ACCEPTED: Status.ACCEPTED,
        Assignment.Status.DISCARDED: Status.DISCARDED,
    }

    project = models.ForeignKey(Project, models.PROTECT, related_name="descriptions", db_index=False)
    screen = models.ForeignKey(Screen, models.PROTECT, related_name="descriptions", db_index=False)
    assignment = models.ForeignKey(Assignment, models.PROTECT, null=True, related_name="descriptions")
    corrected_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    high = models.TextField(blank=True)
    low = models.JSONField(default=list)
    boxes = models.JSONField(default=list)  # empty, or a box or None for each of `low`
    caption_count = models.PositiveIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["screen", "status", "source"], name="descriptions_by_screen"),
            models.Index(
                fields=["project", "status", "caption_count", "source"], name="descriptions_by_project"
            ),
        ]

    def __str__(self) -> str:
        return self.high or " ".join(self.low[:1])

    @property
    def marked_low(self) -> list[tuple[str, list[int] | None]]:
        return list(zip(self.low, self.boxes or [None] * len(self.low), strict=True))
