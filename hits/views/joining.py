"""Arriving by a link, and giving or declining consent."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from hits import links, workers
from hits.models import Batch, Visit, Worker
from hits.views.common import see_other, show, worker_page


@worker_page
def join(request: HttpRequest, token: str) -> HttpResponse:
    batch_id, *invited = links.unsign("join", token)
    batch = get_object_or_404(Batch.unfiltered, pk=batch_id)
    if not (invited or batch.open_link):
        raise Http404
    worker = get_object_or_404(Worker.unfiltered, pk=invited[0]) if invited else _returning(request)
    visits = Visit.objects.filter(batch=batch, worker=worker, consent_version=batch.consent_version)
    if worker and (visit := visits.first()):
        return see_other(links.visit_path(visit))
    context = {"batch": batch, "anonymous": not invited}
    if batch.status != Batch.Status.OPEN:
        return show("work/unavailable.html", context)
    if request.POST.get("choice") == "decline":
        return show("work/declined.html", context)
    # The text may have changed while the page was open.
    if request.POST.get("choice") == "agree" and request.POST.get("version") == str(batch.consent_version):
        return see_other(links.visit_path(workers.record_consent(batch, worker)))
    consent = batch.consent_versions.get(version=batch.consent_version)
    return show("work/consent.html", context | {"consent": consent, "changed": request.method == "POST"})


def _returning(request: HttpRequest) -> Worker | None:
    """A browser that has used an open link before says so, and is not given the same subjects again."""
    try:
        return Worker.unfiltered.filter(
            pk=links.unsign("browser", request.POST.get("browser", ""))[0]
        ).first()
    except Http404:
        return None
