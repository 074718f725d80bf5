import re
import secrets

from django.db import models
from django.urls import reverse

from screengloss.models import Importable

OWN_CROWD = "own"
PSEUDONYM = re.compile(r"w-[0-9a-f]{12}")


def new_pseudonym() -> str:
    return f"w-{secrets.token_hex(6)}"


class Worker(Importable):
    """One person, across projects. The pseudonym is random, so it cannot be traced to an identity."""

    pseudonym = models.CharField(max_length=14, unique=True, default=new_pseudonym, editable=False)
    blocked = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.pseudonym

    def get_absolute_url(self) -> str:
        return reverse("admin:hits_worker_detail", args=[self.pk])


class Identity(Importable):
    """What a marketplace calls a worker. In the own crowd, the name that they were invited by."""

    worker = models.ForeignKey(Worker, models.PROTECT, related_name="identities")
    marketplace = models.TextField()
    external_id = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["marketplace", "external_id"], name="one_worker_per_id")
        ]

    def __str__(self) -> str:
        return f"{self.external_id} ({self.marketplace})"
