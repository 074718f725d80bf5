from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from hits import money
from hits.models.workers import OWN_CROWD
from screengloss.models import Importable, Project

LONGEST_TEXT = 20_000  # with the rest of the worker's page, well under 100 KB
UNPAID_OPEN_LINK = (
    "An open link cannot tell people apart, so it cannot be paid. Turn it off, and invite workers."
)


class Batch(Importable):
    """A set of HITs with the same terms, or the work in one imported file."""

    class Status(models.TextChoices):
        PREPARING = "preparing"
        DRAFT = "draft"
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"

    project = models.ForeignKey(Project, models.PROTECT, related_name="batches")
    kind = models.CharField(max_length=30)
    title = models.CharField(max_length=200, help_text="Workers see this.")
    marketplace = models.TextField(default=OWN_CROWD)
    status = models.CharField(max_length=10, choices=Status, default=Status.PREPARING)

    instructions = models.TextField(max_length=LONGEST_TEXT)
    good_examples = models.TextField(max_length=LONGEST_TEXT // 4, blank=True, help_text="One on each line.")
    bad_examples = models.TextField(
        max_length=LONGEST_TEXT // 4, blank=True, help_text="One on each line, with what is wrong with it."
    )
    consent = models.TextField(
        max_length=LONGEST_TEXT, help_text="Changing it or the contact asks every worker to agree again."
    )
    contact = models.CharField(max_length=300, help_text="Whom workers can ask about the study.")
    consent_version = models.PositiveIntegerField(default=0, editable=False)

    answers_per_hit = models.PositiveSmallIntegerField(
        "answers per HIT", default=1, validators=[MinValueValidator(1), MaxValueValidator(10_000)]
    )
    minutes_allowed = models.PositiveIntegerField(
        default=15,
        validators=[MinValueValidator(1), MaxValueValidator(30 * 24 * 60)],
        help_text="After this, unfinished work returns to the pool.",
    )
    most_republishes = models.PositiveSmallIntegerField(
        default=3, help_text="How often one HIT goes out again after a discard."
    )
    most_per_worker = models.PositiveIntegerField(
        null=True, blank=True, validators=[MinValueValidator(1)], help_text="Leave empty for no limit."
    )
    open_link = models.BooleanField(
        default=False,
        help_text="Anyone with the link may work. It cannot tell people apart, so it is unpaid.",
    )
    reward = models.PositiveIntegerField(default=0, help_text="For each submitted HIT, in minor units.")
    currency = models.CharField(max_length=3, default="USD", choices=[(code, code) for code in money.PLACES])
    qualifier = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="unlocks",
        verbose_name="qualifying batch",
        help_text="Workers do that batch first, and start this one once their work there is accepted.",
    )
    qualifying_accepts = models.PositiveSmallIntegerField(
        default=1, validators=[MinValueValidator(1)], help_text="How many accepted answers qualify a worker."
    )

    hits_per_visit = models.PositiveSmallIntegerField(
        "HITs in a visit",
        default=0,
        blank=True,
        validators=[MaxValueValidator(500)],
        help_text="One place is this many HITs.",
    )

    protocol_number = models.CharField(max_length=100, blank=True, help_text="From your ethics board.")
    minimum_age = models.PositiveSmallIntegerField(
        default=18,
        validators=[MaxValueValidator(120)],
        help_text="Workers confirm it as they agree. 0 asks nothing.",
    )
    retain_until = models.DateField(
        null=True,
        blank=True,
        help_text="After this day the batch closes, and workers' ids and personal details are deleted.",
    )
    retention_applied = models.BooleanField(default=False, editable=False)
    questions = models.TextField(
        "demographic questions",
        max_length=5000,
        blank=True,
        help_text="Optional for workers. One on each line, as: Question | choice | choice",
    )
    debrief = models.TextField(
        max_length=LONGEST_TEXT // 4, blank=True, help_text="Shown when a worker finishes."
    )

    created_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "batches"
        constraints = [
            models.CheckConstraint(
                condition=Q(open_link=False) | Q(reward=0),
                name="open_links_are_unpaid",
                violation_error_message=UNPAID_OPEN_LINK,
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("admin:hits_batch_detail", args=[self.pk])

    def clean(self) -> None:
        if (
            self.retain_until
            and self.retain_until < timezone.localdate()
            and self.status != self.Status.CLOSED
        ):
            raise ValidationError({"retain_until": "This day has passed."})
        if self.open_link and self.reward:
            raise ValidationError({"open_link": UNPAID_OPEN_LINK})
        qualifier = self.qualifier
        if qualifier is None:
            return
        if qualifier.is_imported or qualifier.qualifier_id or qualifier.project_id != self.project_id:
            raise ValidationError("The qualifying batch must be published in this project and open to all.")
        if self.open_link and qualifier.reward:
            raise ValidationError("A batch with an open link cannot lead to a paid qualifying batch.")
        if qualifier.most_per_worker and self.qualifying_accepts > qualifier.most_per_worker:
            raise ValidationError(f"A worker may do only {qualifier.most_per_worker} of the qualifying HITs.")

    @property
    def is_imported(self) -> bool:
        return self.source_id is not None

    @property
    def reward_text(self) -> str:
        return money.text(self.reward, self.currency)

    @property
    def unit_reward(self) -> int:
        """For a visit on a marketplace, and for a HIT in the own crowd."""
        return self.reward * (self.hits_per_visit or 1)

    @property
    def unit_reward_text(self) -> str:
        return money.text(self.unit_reward, self.currency)

    @property
    def visit_minutes(self) -> int:
        return self.minutes_allowed * (self.hits_per_visit + 1)  # one more, for the instructions

    @property
    def crowd(self) -> str:
        """Within what a participant's id names one person. SONA's codes do so only in one study."""
        scope = {"link": f":project-{self.project_id}", "sona": f":batch-{self.pk}"}
        return self.marketplace + scope.get(self.marketplace, "")

    @property
    def question_list(self) -> list[tuple[str, list[str]]]:
        lines = (
            [part for part in map(str.strip, line.split("|")) if part] for line in self.questions.splitlines()
        )
        return [(parts[0], parts[1:]) for parts in lines if parts]


class Wording(models.Model):
    """The instructions and examples as they stood from one moment on. Never changed."""

    batch = models.ForeignKey(Batch, models.CASCADE, related_name="wordings")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Wording {self.pk}"


class ConsentVersion(models.Model):
    """Exactly what a worker was asked to agree to. Never changed."""

    batch = models.ForeignKey(Batch, models.CASCADE, related_name="consent_versions")
    version = models.PositiveIntegerField()
    text = models.TextField()
    contact = models.CharField(max_length=300)
    minimum_age = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["batch", "version"], name="one_text_per_version")]

    def __str__(self) -> str:
        return f"Consent version {self.version}"


class HIT(models.Model):
    """`vacancies` is `wanted` less the assignments that hold a slot."""

    batch = models.ForeignKey(Batch, models.CASCADE, related_name="hits")
    wanted = models.PositiveSmallIntegerField()
    vacancies = models.PositiveSmallIntegerField()
    republishes = models.PositiveSmallIntegerField(default=0)
    withdrawn = models.BooleanField(default=False)

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(vacancies__lte=F("wanted")), name="no_extra_slots")]
        indexes = [
            models.Index(
                fields=["batch", "id"], condition=Q(vacancies__gt=0, withdrawn=False), name="vacant_hits"
            )
        ]

    def __str__(self) -> str:
        return f"HIT {self.pk}"


class Item(models.Model):
    """One thing to work on. Only the task kind knows what `subject` and `details` mean."""

    hit = models.ForeignKey(HIT, models.CASCADE, related_name="items", db_index=False)
    position = models.PositiveSmallIntegerField()
    subject = models.CharField(max_length=60, db_index=True)
    details = models.JSONField(default=dict)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["hit", "position"], name="one_item_per_position")]

    def __str__(self) -> str:
        return self.subject
