from pathlib import Path

from django.conf import settings
from django.db import models
from django.urls import reverse

from annotations.models import Dataset, Level, PredictionSet, Split
from screengloss.models import Job, Project

METRICS = {
    "cider_d": "CIDEr-D",
    "bleu_1": "BLEU-1",
    "bleu_2": "BLEU-2",
    "bleu_3": "BLEU-3",
    "bleu_4": "BLEU-4",
    "rouge_l": "ROUGE-L",
}


class Run(models.Model):
    """One training of one model. Its job holds the status and the progress."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="runs")
    job = models.OneToOneField(Job, models.PROTECT, related_name="run")
    dataset = models.ForeignKey(Dataset, models.PROTECT, related_name="runs")
    model = models.CharField(max_length=40)
    level = models.CharField(max_length=8, choices=Level)
    config = models.JSONField(default=dict)
    seed = models.PositiveIntegerField(default=0)
    device = models.TextField(blank=True)
    curve = models.JSONField(default=list)
    predictions = models.ForeignKey(PredictionSet, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Run {self.pk}: {self.model}"

    def get_absolute_url(self) -> str:
        return reverse("admin:ml_run_detail", args=[self.pk])

    @property
    def folder(self) -> Path:
        return Path(settings.MEDIA_ROOT, "runs", str(self.pk))


class Score(models.Model):
    """A prediction set against one split, beside the constant caption on the very same screens."""

    dataset = models.ForeignKey(Dataset, models.PROTECT, related_name="scores")
    predictions = models.ForeignKey(PredictionSet, models.PROTECT, related_name="scores")
    run = models.ForeignKey(Run, models.PROTECT, null=True, related_name="scores")
    level = models.CharField(max_length=8, choices=Level)
    split = models.CharField(max_length=5, choices=Split)
    screens = models.PositiveIntegerField()
    screens_digest = models.CharField(max_length=32)  # scores compare only where this is equal
    values = models.JSONField()
    constant_caption = models.TextField(blank=True)  # empty if the dataset has nothing to train on
    constant_values = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["dataset", "predictions", "level", "split"], name="one_score")
        ]

    def __str__(self) -> str:
        return f"{self.predictions} on {self.dataset}"


class Analysis(models.Model):
    """A corpus analysis. Its job's result holds the findings."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="analyses")
    job = models.OneToOneField(Job, models.PROTECT, related_name="analysis")
    corpora = models.JSONField(default=dict)  # the lines of each text to compare with, by name
    topic_names = models.JSONField(default=dict)  # by "level-k-number"

    class Meta:
        verbose_name_plural = "analyses"

    def __str__(self) -> str:
        return f"Analysis {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("admin:ml_analysis_detail", args=[self.pk])
