from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from hits.models.assignments import Assignment, Visit
from hits.models.batches import Batch
from hits.models.workers import Worker


class Dispute(models.Model):
    """A worker's objection to a discard, or without an assignment to a refusal of pay."""

    visit = models.ForeignKey(Visit, models.PROTECT, related_name="disputes")
    assignment = models.OneToOneField(Assignment, models.PROTECT, null=True, related_name="dispute")
    text = models.TextField()
    reply = models.TextField(blank=True)
    answered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["visit"], condition=Q(assignment=None), name="one_dispute_of_pay")
        ]

    def __str__(self) -> str:
        return f"Dispute {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("admin:hits_dispute_detail", args=[self.pk])


class Erasure(models.Model):
    """A researcher's erasure of a worker, or with a batch that worker's own withdrawal from it."""

    worker = models.ForeignKey(Worker, models.PROTECT, related_name="erasures")
    batch = models.ForeignKey(Batch, models.PROTECT, null=True, related_name="withdrawals")
    answers = models.PositiveIntegerField()
    held_by = models.JSONField(default=list)  # the name and address of each dataset that had them
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Withdrawal from {self.batch}" if self.batch_id else "Erasure"

    def get_absolute_url(self) -> str:
        return reverse("admin:hits_erasure_detail", args=[self.pk])


class IdentityView(models.Model):
    """One look at who workers are. Without a user, it was a command's."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    what = models.TextField()
    created_at = models.DateTimeField("when", default=timezone.now)

    def __str__(self) -> str:
        return self.what
