"""Arriving by a link, and giving or declining consent."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from hits import links, visits, workers
from hits.marketplaces import marketplace
from hits.marketplaces.protocol import MarketplaceError
from hits.models import Batch, Visit, Worker
from hits.views.common import see_other, show, worker_page
from screengloss.errors import Refused

LONGEST_ANSWER = 500


@worker_page
def join(request: HttpRequest, token: str) -> HttpResponse:
    batch_id, *invited = links.unsign("join", token)
    batch = get_object_or_404(Batch.unfiltered, pk=batch_id)
    if batch.hits_per_visit or not (invited or batch.open_link):
        raise Http404
    worker = get_object_or_404(Worker.unfiltered, pk=invited[0]) if invited else _returning(request)
    agreed = Visit.objects.filter(batch=batch, worker=worker, consent_version=batch.consent_version)
    if worker and (visit := agreed.first()):
        return see_other(links.visit_path(visit))
    context = {"batch": batch, "anonymous": not invited}
    if batch.status != Batch.Status.OPEN:
        return show("work/unavailable.html", context)
    if _agreed(request, batch):
        return see_other(
            links.visit_path(workers.record_consent(batch, worker, _demographics(request, batch)))
        )
    return _ask(request, context)


@worker_page
def arrive(request: HttpRequest, token: str) -> HttpResponse:
    """From a marketplace, which puts the participant's id in the address."""
    batch = get_object_or_404(Batch.unfiltered.select_related("listing"), pk=links.unsign("arrive", token)[0])
    market, context = marketplace(batch.marketplace), {"batch": batch}
    try:
        arrival = market.arrival(batch.listing, request.GET.dict())
        if arrival is None:
            return show("work/advert.html", context)
        known = visits.known_visit(batch, arrival)
        if known or _agreed(request, batch):
            visit = visits.admit(batch, arrival, _demographics(request, batch))
            return see_other(links.visit_path(visit, private=arrival.verified or not known))
        visits.check_room(batch, arrival)
    except Refused as refusal:
        return show("work/unavailable.html", context | {"reason": refusal}, status=403)
    except MarketplaceError:
        return show("work/busy.html", context, status=503)
    return _ask(request, context | {"hand_back": market.hand_back(Visit(batch=batch), declined=True)})


def _agreed(request: HttpRequest, batch: Batch) -> bool:
    # The text may have changed while the page was open.
    return request.POST.get("choice") == "agree" and request.POST.get("version") == str(batch.consent_version)


def _ask(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    if request.POST.get("choice") == "decline":
        return show("work/declined.html", context)
    consent = context["batch"].consent_versions.get(version=context["batch"].consent_version)
    return show("work/consent.html", context | {"consent": consent, "changed": request.method == "POST"})


def _demographics(request: HttpRequest, batch: Batch) -> dict[str, str]:
    answers = {}
    for number, (question, choices) in enumerate(batch.question_list, start=1):
        answer = request.POST.get(f"question{number}", "").replace("\0", "").strip()[:LONGEST_ANSWER]
        if answer and (answer in choices or not choices):
            answers[question] = answer
    return answers


def _returning(request: HttpRequest) -> Worker | None:
    """A browser that has used an open link before says so, and is not given the same subjects again."""
    try:
        return Worker.unfiltered.filter(
            pk=links.unsign("browser", request.POST.get("browser", ""))[0]
        ).first()
    except Http404:
        return None
