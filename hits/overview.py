"""This app's step on a project's page."""

from hits.models import Dispute, Payout
from screengloss.admin.pages import list_url
from screengloss.models import Project
from screengloss.overview import Link, Step


def steps(project: Project) -> list[Step]:
    payouts = Payout.objects.filter(batch__in=project.batches.filter(reward__gt=0))
    disputes = Dispute.objects.filter(visit__batch__project=project)
    if not (project.batches.filter(reward__gt=0).exists() or disputes.exists()):
        return []
    ledger = list_url(Payout, batch__project__id__exact=project.pk)
    figures = {
        "due": payouts.filter(status=Payout.Status.DUE).count(),
        "to decide": payouts.exclude(problem="").count(),
        "open disputes": disputes.filter(reply="").count(),
    }
    links = [
        Link("Ledger", ledger),
        Link("To decide", f"{ledger}&decision=needed"),
        Link("Disputes", list_url(Dispute, visit__batch__project__id__exact=project.pk), for_vetters=True),
    ]
    return [Step(35, "Pay", figures, links)]
