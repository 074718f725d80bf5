import logging

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from hits import money
from hits.models.assignments import Assignment, Visit
from hits.models.batches import Batch
from hits.models.workers import Worker

logger = logging.getLogger(__name__)


class PaymentFile(models.Model):
    """Payouts that a person makes outside Screengloss. A payout is in one file at most."""

    batch = models.ForeignKey(Batch, models.PROTECT, related_name="payment_files")
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    paid_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Payment file {self.pk}"


class Payout(models.Model):
    """A line of the ledger, in minor units. Its key names what is paid for, so nothing is paid for twice."""

    class Kind(models.TextChoices):
        REWARD = "reward"
        BONUS = "bonus"
        TOP_UP = "top_up", "Top-up"
        COMPENSATION = "compensation"  # a reward that the marketplace can no longer approve
        OUTSIDE = "outside", "Payment outside the marketplace"
        UNEXPECTED = "unexpected", "Bonus found on the marketplace"

    class Status(models.TextChoices):
        HELD = "held", "Not yet due"
        DUE = "due"
        SENDING = "sending", "Being paid"
        PAID = "paid"
        REFUSING = "refusing", "Being refused"
        ASKING = "asking", "Asking for a return"
        ASKED = "asked", "Return asked for"
        REFUSED = "refused"
        CANCELLED = "cancelled"
        STUCK = "stuck", "Needs a decision"

    UNSPENT = (Status.REFUSED, Status.CANCELLED)
    DISPUTABLE = (Status.REFUSED, Status.ASKED)
    ENDED = (Status.PAID, *UNSPENT)

    batch = models.ForeignKey(Batch, models.PROTECT, related_name="payouts", db_index=False)
    visit = models.ForeignKey(Visit, models.PROTECT, related_name="payouts")
    assignment = models.ForeignKey(
        Assignment, models.PROTECT, null=True, related_name="payouts"
    )  # in the own crowd
    key = models.CharField(max_length=100)
    kind = models.CharField(max_length=12, choices=Kind, default=Kind.REWARD)
    status = models.CharField(max_length=9, choices=Status, default=Status.HELD)
    amount = models.PositiveBigIntegerField()
    fee = models.PositiveBigIntegerField(default=0)
    currency = models.CharField(max_length=3)
    message = models.TextField(blank=True)  # to the worker: what a bonus is for, or why pay is refused
    ground = models.CharField(max_length=20, blank=True)  # of a refusal
    problem = models.TextField(blank=True)  # while it is set, the payout is listed for a person
    reference = models.TextField(blank=True)
    file = models.ForeignKey(PaymentFile, models.PROTECT, null=True, related_name="payouts")
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True)
    sent_at = models.DateTimeField(null=True)
    paid_at = models.DateTimeField(null=True)
    recheck_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["batch", "key"], name="one_payout_per_key"),
            # A marketplace lists bonuses by amount alone, so two in flight could not be told apart.
            models.UniqueConstraint(
                fields=["visit"],
                condition=Q(status="sending", file=None) & ~Q(kind="reward"),
                name="one_bonus_in_flight",
            ),
        ]
        indexes = [
            models.Index(fields=["batch", "status", "kind", "amount", "fee"], name="payouts_by_status")
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} of {self.amount_text}"

    def get_absolute_url(self) -> str:
        return reverse("admin:hits_payout_detail", args=[self.pk])

    @property
    def amount_text(self) -> str:
        return money.text(self.amount, self.currency)

    def move(self, allowed: list[Status], status: Status, **values: object) -> bool:
        """Change status, unless another process has taken it out of `allowed` first."""
        values = {"problem": "", **values, "status": status}
        if status == self.Status.PAID:
            values["paid_at"] = timezone.now()
        moved = Payout.objects.filter(pk=self.pk, status__in=allowed).update(**values)
        if moved and status != self.status:
            logger.info("Payout %s (%s, batch %s) is %s", self.pk, self, self.batch_id, status)
        for name, value in values.items() if moved else ():
            setattr(self, name, value)
        return bool(moved)


class Payee(models.Model):
    """Where a worker wants a batch's pay. It appears in payment files and nowhere else."""

    batch = models.ForeignKey(Batch, models.PROTECT, related_name="+", db_index=False)
    worker = models.ForeignKey(Worker, models.PROTECT, related_name="+")
    details = models.CharField(max_length=500)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["batch", "worker"], name="one_payee")]

    def __str__(self) -> str:
        return f"Payee {self.pk}"
