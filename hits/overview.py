"""This app's steps on a project's page."""

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse

from hits.models import Batch, Dispute, Payout, Visit
from screengloss.admin.pages import list_url
from screengloss.models import Project
from screengloss.overview import Link, Phase, Step, counted

MOST_NAMED = 3  # batches, for each thing to do


def steps(project: Project) -> list[Step]:
    return [_batches(project), *_pay(project)]


def _batches(project: Project) -> Step:
    batches = project.batches.filter(source=None).order_by("-pk")
    running = batches.filter(status=Batch.Status.OPEN)
    idle = running.filter(~Exists(Visit.objects.filter(batch=OuterRef("pk"))))
    to_do = [
        Link(f"“{batch}” is a draft: check it, and open it", batch.get_absolute_url())
        for batch in batches.filter(status=Batch.Status.DRAFT)[:MOST_NAMED]
    ]
    if newest := idle.first():
        to_do.append(Link(f"Bring workers to “{newest}”", newest.get_absolute_url()))
    about = "Workers' links, progress, pausing and closing."
    links = [Link("Batches", list_url(Batch, project))]
    return Step(Phase.COLLECT, 28, "Batches", about, {"open": running.count()}, links, to_do)


def _pay(project: Project) -> list[Step]:
    paid_batches = project.batches.filter(reward__gt=0).order_by("-pk")
    payouts = Payout.objects.filter(batch__in=paid_batches)
    disputes = Dispute.objects.filter(visit__batch__project=project)
    if not (paid_batches.exists() or disputes.exists()):
        return []
    ledger = list_url(Payout, batch__project__id__exact=project.pk)
    undecided = f"{ledger}&decision=needed"
    disputed = list_url(Dispute, visit__batch__project__id__exact=project.pk)
    to_decide, unanswered = payouts.exclude(problem="").count(), disputes.filter(reply="").count()
    unpaid = payouts.filter(Q(status=Payout.Status.DUE) | Q(status=Payout.Status.SENDING, file__isnull=False))
    to_do = [
        Link(f"Workers are owed money for “{batch}”", reverse("admin:hits_payout_batch", args=[batch.pk]))
        for batch in paid_batches.filter(Exists(unpaid.filter(batch=OuterRef("pk"))))[:MOST_NAMED]
    ]
    if to_decide:
        to_do.append(Link(f"{counted(to_decide, 'payout needs', 'payouts need')} your decision", undecided))
    if unanswered:
        to_do.append(
            Link(f"{counted(unanswered, 'dispute waits', 'disputes wait')} for a reply", disputed, True)
        )
    figures = {
        "due": payouts.filter(status=Payout.Status.DUE).count(),
        "to decide": to_decide,
        "open disputes": unanswered,
    }
    links = [Link("Ledger", ledger), Link("To decide", undecided), Link("Disputes", disputed, True)]
    about = "What workers are owed, and what they dispute."
    return [Step(Phase.VET, 35, "Pay", about, figures, links, to_do)]
