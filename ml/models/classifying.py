from pathlib import Path

from django.db import models
from django.urls import reverse

from annotations.models import Dataset, Split
from ml.models.runs import Run
from screengloss.models import Job, Project
from screengloss.storage import store


class ClassScore(models.Model):
    """A classifier on one split, beside always answering the commonest training class."""

    run = models.ForeignKey(Run, models.PROTECT, related_name="class_scores", db_index=False)
    split = models.CharField(max_length=5, choices=Split)
    values = models.JSONField()  # see ml.classification.scores
    majority = models.JSONField()  # label, accuracy and macro_f1
    answers = models.JSONField()  # by image key: the class given, and its probability
    maps = models.JSONField(default=dict)  # by image key, for a few: the activation map of the class given

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "split"], name="one_class_score")]

    def __str__(self) -> str:
        return f"{self.run} on {self.split}"


class LearningCurve(models.Model):
    """Accuracy by the number of training images. Its job holds the status and the result."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="learning_curves")
    job = models.OneToOneField(Job, models.PROTECT, related_name="learning_curve")
    dataset = models.ForeignKey(Dataset, models.PROTECT, related_name="learning_curves")
    configs = models.JSONField()  # pairs of a model's name and its settings
    sizes = models.JSONField()  # images a class, as asked for
    draws = models.PositiveSmallIntegerField(default=1)
    seed = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Learning curve {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("admin:ml_learningcurve_detail", args=[self.pk])

    @property
    def files(self) -> str:
        return f"learning-curves/{self.pk}"

    @property
    def folder(self) -> Path:
        return store().fetch_folder(self.files)
