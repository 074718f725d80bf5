from typing import Any, ClassVar, Self

from django.conf import settings
from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone


class Project(models.Model):
    name = models.CharField(max_length=200)
    slug = models.SlugField(max_length=100, unique=True, help_text="Commands and the API use this name.")
    contact = models.CharField(
        max_length=300, blank=True, help_text="Whom workers can ask about the study. New batches show it."
    )
    second_review_percent = models.PositiveSmallIntegerField(
        default=0,
        validators=[MaxValueValidator(100)],
        help_text="This share of vetted work goes, blind, to a second author.",
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("admin:screengloss_project_detail", args=[self.pk])


class Job(models.Model):
    """A long action. The row is the truth; a broker message only wakes a worker."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    ACTIVE = (Status.QUEUED, Status.RUNNING)

    project = models.ForeignKey(Project, models.SET_NULL, null=True, related_name="jobs")
    kind = models.CharField(max_length=40)
    parameters = models.JSONField(default=dict)
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    progress = models.FloatField(default=0)
    message = models.TextField(blank=True)
    result = models.JSONField(default=dict)
    in_command = models.BooleanField(default=False)
    cancel_requested = models.BooleanField(default=False)
    attempt = models.PositiveIntegerField(default=0)
    crashes = models.PositiveIntegerField(default=0)  # attempts cut short since it last got further
    furthest = models.FloatField(default=0)  # the most progress at which one was cut short
    changed_at = models.DateTimeField(default=timezone.now)  # when it was queued, or last reported
    # While running, when the lease ends. While queued, when to send the message again.
    lease_until = models.DateTimeField(default=timezone.now)
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} job {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("admin:screengloss_job_detail", args=[self.pk])

    @property
    def is_active(self) -> bool:
        return self.status in self.ACTIVE


class Heartbeat(models.Model):
    """When a part of the site was last seen on a host, and the disk that holds its data folder there."""

    name = models.CharField(max_length=40)
    host = models.CharField(max_length=255)
    seen_at = models.DateTimeField()
    free_bytes = models.BigIntegerField()
    total_bytes = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["name", "host"], name="one_heartbeat")]

    def __str__(self) -> str:
        return f"{self.name} on {self.host}"


class Source(models.Model):
    """One import. Its rows stay out of sight until `revealed` is set."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="sources")
    job = models.ForeignKey(Job, models.PROTECT, related_name="+")
    name = models.CharField(max_length=300)
    revealed = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            # Workers are shared between projects, so two imports at once could each create the same one.
            models.UniqueConstraint(
                fields=["revealed"], condition=Q(revealed=False), name="one_import_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return self.name


class RevealedManager(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().exclude(source__in=Source.objects.filter(revealed=False))


class Importable(models.Model):
    """A row that an import may write. `objects` leaves out unfinished imports; `unfiltered` does not."""

    source = models.ForeignKey(
        Source, models.DO_NOTHING, null=True, blank=True, editable=False, db_index=False, related_name="+"
    )

    objects: ClassVar[models.Manager[Self]] = RevealedManager()
    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True
