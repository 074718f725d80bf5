"""A worker's private page for one batch: earnings, feedback, disputes and withdrawal."""

from django.core.paginator import Paginator
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from hits import links
from hits.ethics import disputes, erasure
from hits.kinds import task_kind
from hits.marketplaces import marketplace
from hits.models import Assignment, Dispute, Payee, Payout, Visit
from hits.views.common import see_other, show, worker_page
from screengloss.errors import Refused
from screengloss.values import whole_number

Status = Payout.Status


@worker_page
def account(request: HttpRequest, token: str) -> HttpResponse:
    visit = get_object_or_404(
        Visit.objects.select_related("batch", "worker"), pk=links.unsign("account", token)[0]
    )
    batch, problem = visit.batch, ""
    if request.method == "POST":
        try:
            _act(request, visit)
        except Refused as refusal:
            problem = str(refusal)
        else:
            return see_other(request.get_full_path())
    work = Assignment.unfiltered.filter(Assignment.PAYABLE, batch=batch, worker=visit.worker)
    page = Paginator(work.select_related("dispute").order_by("pk"), 50).get_page(request.GET.get("page"))
    feedback = task_kind(batch.kind).feedback([assignment.pk for assignment in page])
    payouts = Payout.objects.filter(batch=batch, visit__worker=visit.worker)
    totals = dict(payouts.values_list("status").annotate(Sum("amount")).order_by())
    # The ledger catches up within a minute, and the worker need not wait for it.
    units = bool(visit.completed_at) if batch.hits_per_visit else page.paginator.count
    unsettled = (
        max(0, units - payouts.filter(kind=Payout.Kind.REWARD).count())
        if visit.remote != Visit.Remote.GONE
        else 0
    )
    context = {
        "batch": batch,
        "visit": visit,
        "home": links.visit_path(visit),
        "problem": problem,
        "page": page,
        "work": [(assignment, feedback.get(assignment.pk, "")) for assignment in page],
        "paid": totals.get(Status.PAID, 0),
        "to_come": unsettled * batch.unit_reward
        + sum(totals.get(s, 0) for s in (Status.HELD, Status.DUE, Status.SENDING)),
        "undecided": totals.get(Status.STUCK, 0),
        "extras": payouts.exclude(kind=Payout.Kind.REWARD).filter(
            status__in=[Status.DUE, Status.SENDING, Status.PAID]
        ),
        "refusals": payouts.filter(status__in=Payout.DISPUTABLE),
        "pay_dispute": Dispute.objects.filter(visit=visit, assignment=None).first(),
        "takes_payee": batch.reward and not marketplace(batch.marketplace).pays,
        "payee": Payee.objects.filter(batch=batch, worker=visit.worker).first(),
    }
    return show("work/account.html", context, status=422 if problem else 200)


def _act(request: HttpRequest, visit: Visit) -> None:
    action, text = request.POST.get("action"), request.POST.get("text", "")
    if action == "dispute":
        disputes.dispute(visit, whole_number(request.POST.get("assignment", "")), text)
    elif action == "withdraw" and request.POST.get("sure") and not visit.withdrawn:
        erasure.withdraw(visit)
    elif action == "payee" and not visit.forgotten:
        details = " ".join(text.replace("\0", "").split())
        if len(details) > 500:
            raise Refused("Please keep your payment details to 500 characters.")
        Payee.objects.update_or_create(batch=visit.batch, worker=visit.worker, defaults={"details": details})
