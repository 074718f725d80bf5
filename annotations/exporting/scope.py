"""What an export holds."""

from dataclasses import dataclass
from functools import cached_property

from django.contrib.auth.models import User
from django.db.models import Count, F, Q, QuerySet

from annotations.models import Dataset, Description, Intent, Label, LabelSet
from screengloss.models import Project


@dataclass(frozen=True)
class Scope:
    """A dataset holds only what it froze, under its own split. A project holds all work."""

    project: Project
    dataset: Dataset | None = None
    worker_ids: bool = False
    viewer: User | None = None

    @cached_property
    def main_label_set(self) -> LabelSet | None:
        """The one with most labels, for a format that holds only one."""
        accepted = Count("labels", filter=Q(labels__status=Label.Status.ACCEPTED))
        sets = LabelSet.objects.filter(project=self.project).alias(size=accepted)
        return sets.filter(size__gt=0).order_by("-size", "pk").first()

    def descriptions(self) -> QuerySet[Description]:
        if self.dataset:
            return Description.unfiltered.filter(entries__dataset=self.dataset, caption_count__gt=0).annotate(
                frozen_split=F("entries__split")
            )
        return Description.objects.exclude(status__in=Description.NOT_STANDING)

    def intents(self) -> QuerySet[Intent]:
        if self.dataset:
            frozen = Intent.unfiltered.filter(entries__dataset=self.dataset)
            return frozen.annotate(frozen_split=F("entries__split")).exclude(status=Intent.Status.ERASED)
        return Intent.objects.exclude(status__in=Intent.NOT_STANDING)
