from pathlib import Path

from django.db import models
from django.urls import reverse

from annotations.models import Dataset, Level, PredictionSet
from screengloss.models import Job, Project
from screengloss.storage import store

ENCODER_PREFIX = "run"  # as in encoder=run:7


class Task(models.TextChoices):
    CAPTIONING = "captioning"
    CLASSIFICATION = "classification"
    TARGETING = "targeting"


DOINGS: dict[str, str] = {
    Task.CAPTIONING: "writes captions",
    Task.CLASSIFICATION: "sorts images into classes",
    Task.TARGETING: "finds the area to tap",
}


class Run(models.Model):
    """One training of one model. Its job holds the status and the progress."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="runs")
    job = models.OneToOneField(Job, models.PROTECT, related_name="run")
    dataset = models.ForeignKey(Dataset, models.PROTECT, related_name="runs")
    task = models.CharField(max_length=20, choices=Task, default=Task.CAPTIONING)
    model = models.CharField(max_length=40)
    preset = models.CharField(max_length=40, blank=True)  # its settings are in `config`
    level = models.CharField(max_length=8, choices=Level, blank=True)  # of captions
    config = models.JSONField(default=dict)
    seed = models.PositiveIntegerField(default=0)
    device = models.TextField(blank=True)
    curve = models.JSONField(default=list)
    predictions = models.ForeignKey(PredictionSet, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        prefix, _, source = self.config.get("encoder", "").partition(":")
        details = ", ".join(
            filter(None, [self.preset, f"from run {source}" if prefix == ENCODER_PREFIX else ""])
        )
        return f"Run {self.pk}: {self.model}" + (f" ({details})" if details else "")

    def get_absolute_url(self) -> str:
        return reverse("admin:ml_run_detail", args=[self.pk])

    @property
    def files(self) -> str:
        return f"runs/{self.pk}"

    @property
    def folder(self) -> Path:
        """On this host. With a bucket each use asks it for changes, and the first fetches the weights."""
        return store().fetch_folder(self.files)


def finished_runs(task: Task) -> models.QuerySet[Run]:
    return Run.objects.filter(task=task, job__status=Job.Status.DONE).order_by("-pk")
