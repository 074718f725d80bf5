from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from annotations.models.descriptions import Description
from hits.models import Assignment
from screengloss.models import Importable, Project

LONGEST_NOTE = 1000


class Verdict(models.TextChoices):
    ACCEPT = "accept"
    DISCARD = "discard"
    UNSURE = "unsure"


class Reason(models.TextChoices):
    APPEARANCE = "appearance", "Appearance, not function"
    NO_LOCATION = "no_location", "No location in a low-level caption"
    NOT_SENTENCES = "not_sentences", "Not complete sentences"
    WRONG = "wrong", "Does not match the screen"
    COPIED = "copied", "Copied or repeated text"
    UNIFORM = "uniform", "The same answer throughout"
    UNEXPLAINED = "unexplained", "Explanations are missing or say nothing"
    FAILED_CHECKS = "failed_checks", "Failed the checks"
    NOT_A_WISH = "not_a_wish", "Names the control, not what one would want"
    WRONG_BOX = "wrong_box", "The frame is not around the control"


class Review(Importable):
    """A verdict as it was given. The latest that decides, and is not undone, is the one that stands."""

    class How(models.TextChoices):
        QUEUE = "queue", "in the queue"
        SECOND = "second", "as a second opinion"
        DIRECT = "direct", "on its page"
        BULK = "bulk", "in bulk"
        AUDIT = "audit", "unread, after an audit"
        IMPORT = "import", "before the import"

    DECIDING = Q(undone_at=None) & ~Q(how=How.SECOND) & ~Q(verdict=Verdict.UNSURE)

    assignment = models.ForeignKey(Assignment, models.PROTECT, related_name="reviews")
    reviewer = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    verdict = models.CharField(max_length=7, choices=Verdict)
    how = models.CharField(max_length=6, choices=How)
    reasons = models.JSONField(default=list)
    note = models.TextField(blank=True)
    edits = models.JSONField(default=list)  # with a correction: what became of each original caption
    correction = models.ForeignKey(Description, models.PROTECT, null=True, related_name="+", db_index=False)
    created_at = models.DateTimeField(null=True)  # an imported verdict may have no time
    undone_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["assignment"], condition=Q(how="second"), name="second_opinions"),
            models.Index(fields=["assignment"], condition=Q(how="audit"), name="accepted_unread"),
        ]

    def __str__(self) -> str:
        return f"{self.get_verdict_display()} {self.get_how_display()}"

    @property
    def feedback(self) -> str:
        return feedback_text(self.reasons, self.note)


def feedback_text(reasons: list[str], note: str) -> str:
    return " ".join(filter(None, [*(f"{Reason(reason).label}." for reason in reasons), note]))


class Audit(models.Model):
    """A pool of low-risk work, and a random sample of it that authors read."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        ABANDONED = "abandoned"

    project = models.ForeignKey(Project, models.PROTECT, related_name="audits")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    target = models.FloatField()
    pool = models.PositiveIntegerField()
    sample = models.PositiveIntegerField()
    outcome = models.JSONField(default=dict)  # the figures when it ended
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["project"], condition=Q(status="open"), name="one_open_audit")
        ]

    def __str__(self) -> str:
        return f"Audit {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("admin:annotations_audit_detail", args=[self.pk])


class Ticket(Importable):
    """A submission's place in the vetting queue."""

    class Stage(models.TextChoices):
        FIRST = "first"
        UNSURE = "unsure"
        SECOND = "second"

    project = models.ForeignKey(Project, models.PROTECT, related_name="tickets", db_index=False)
    assignment = models.OneToOneField(Assignment, models.PROTECT, related_name="ticket")
    kind = models.CharField(max_length=30, default="caption")  # each has a queue of its own
    open = models.BooleanField(default=True)
    stage = models.CharField(max_length=6, choices=Stage, default=Stage.FIRST)
    risk = models.FloatField(default=0)
    ranked = models.BooleanField(default=False)  # until then, its risk and flags are not worked out
    flags = models.JSONField(default=list)
    holder = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    held_until = models.DateTimeField(null=True)
    audit = models.ForeignKey(Audit, models.PROTECT, null=True, related_name="tickets", db_index=False)
    sampled = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["project", "id"], condition=Q(open=True), name="queue_by_age"),
            models.Index(fields=["project", "-risk", "id"], condition=Q(open=True), name="queue_by_risk"),
            models.Index(fields=["project"], condition=Q(open=True, ranked=False), name="unranked_tickets"),
            models.Index(
                fields=["audit", "sampled"], condition=Q(audit__isnull=False), name="audited_tickets"
            ),
        ]

    def __str__(self) -> str:
        return f"Ticket {self.pk}"
