import secrets
from decimal import Decimal

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator, URLValidator
from django.db import models

from hits.models.batches import Batch

ENGLISH_SPEAKING = "United States, United Kingdom, Canada, Australia, New Zealand, Ireland"


def new_token() -> str:
    return secrets.token_hex(8).upper()


class Listing(models.Model):
    """A batch's money, and its place on a marketplace. Spending locks this row."""

    class State(models.TextChoices):
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"

    batch = models.OneToOneField(Batch, models.CASCADE, related_name="listing")

    first_places = models.PositiveIntegerField(
        "places",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1_000_000)],
        help_text="Leave empty for as many as the work needs.",
    )
    minutes_estimated = models.PositiveSmallIntegerField(
        "minutes for a visit",
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text="Leave empty for two for each HIT, and one more.",
    )
    countries = models.CharField(
        max_length=1000, blank=True, default=ENGLISH_SPEAKING, help_text="Names or codes. Empty for all."
    )
    least_tasks = models.PositiveIntegerField("least approved tasks", default=1000)
    least_approval = models.PositiveSmallIntegerField(
        "least approval rate, %", default=90, validators=[MaxValueValidator(100)]
    )
    id_parameter = models.SlugField(
        blank=True, db_index=False, help_text="The address parameter with the participant's id."
    )
    completion_code = models.CharField(max_length=100, blank=True, help_text="Shown at the end.")
    completion_url = models.CharField(
        "completion address",
        max_length=1000,
        blank=True,
        validators=[URLValidator(["https", "http"])],
        help_text="Where workers go at the end. {id} stands for the participant's id.",
    )
    fee_percent = models.DecimalField(
        "the service's fee, %",
        max_digits=7,
        decimal_places=3,
        default=Decimal(0),
        validators=[MinValueValidator(0)],
    )
    grace_hours = models.PositiveSmallIntegerField(
        "hours to refuse pay",
        default=24,
        help_text="Pay for discarded or reported work waits this long, and then goes out.",
    )

    budget = models.PositiveBigIntegerField(default=0)
    target_hourly = models.PositiveIntegerField(default=0)
    place_fee = models.PositiveIntegerField(default=0)
    places = models.PositiveIntegerField(default=0)  # only ever rises
    failures_allowed = models.PositiveIntegerField(default=0)
    confirmed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    confirmed_at = models.DateTimeField(null=True, blank=True)

    token = models.CharField(max_length=16, default=new_token)  # finds it again after a lost answer
    external_id = models.TextField(blank=True)
    requirements = models.JSONField(default=list, blank=True)  # in the marketplace's own terms
    state = models.CharField(max_length=6, choices=State, blank=True)  # as last set there
    closed_at = models.DateTimeField(null=True, blank=True)
    notice = models.TextField(blank=True)  # why it recruits no more
    problem = models.TextField(blank=True)  # why the last exchange failed
    failed_syncs = models.PositiveIntegerField(default=0)
    sync_at = models.DateTimeField(null=True, blank=True, db_index=True)
    synced_at = models.DateTimeField(null=True, blank=True)
    busy_until = models.DateTimeField(null=True, blank=True)
    restored_at = models.DateTimeField(null=True, blank=True)  # while set, no payment file is made

    def __str__(self) -> str:
        return f"Listing of {self.batch}"

    @property
    def place_cost(self) -> int:
        return self.batch.unit_reward + self.place_fee
