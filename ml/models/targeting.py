from django.db import models

from annotations.models import Split
from ml.models.runs import Run


class TargetScore(models.Model):
    """A targeting run on one split, beside the default model as it ships. It quotes no intent."""

    run = models.ForeignKey(Run, models.PROTECT, related_name="target_scores", db_index=False)
    split = models.CharField(max_length=5, choices=Split)
    values = models.JSONField()  # see ml.metrics.targeting
    untrained = models.JSONField(null=True)  # the same; null if that model could not be loaded
    misses = models.JSONField()  # the surest first; see ml.locating.misses

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "split"], name="one_target_score")]

    def __str__(self) -> str:
        return f"{self.run} on {self.split}"
