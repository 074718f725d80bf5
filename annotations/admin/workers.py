"""Workers, with verdicts on much of one worker's work at once."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from annotations.admin.work import VerdictForm, decide_all, posted_judgement, with_answers
from annotations.models import Ticket
from hits import workers
from hits.admin import people
from hits.admin.batches import count_of
from hits.ethics.identities import note_view
from hits.models import Assignment, Worker
from screengloss.access import Access
from screengloss.admin.pages import Pages, back
from screengloss.errors import Refused
from screengloss.values import whole_number


@admin.register(Worker)
class WorkerPages(Pages):
    access = Access.VETTER
    list_display = ["pseudonym", "waiting", "accepted", "discarded", "blocked"]
    list_filter = ["blocked"]

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return ["pseudonym", *(["identities__external_id"] if self.has_research_permission(request) else [])]

    def get_search_results(self, request: Any, rows: QuerySet[Any], term: str) -> tuple[QuerySet[Any], bool]:
        if term and self.has_research_permission(request):
            note_view(request.user, "A search of workers by id")
        return super().get_search_results(request, rows, term)

    def for_page(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        counts = {
            str(status): count_of(Assignment.objects.filter(status=status), "worker")
            for status in Assignment.ANSWERED
        }
        return rows.annotate(**counts)

    def waiting(self, worker: Any) -> int:
        return worker.submitted or 0

    def accepted(self, worker: Any) -> int:
        return worker.accepted or 0

    def discarded(self, worker: Any) -> int:
        return worker.discarded or 0

    def routes(self) -> list[URLPattern]:
        return [
            self.button("block", workers.block),
            self.button("unblock", workers.unblock),
            self.route(
                "identity", partial(people.identity, self), methods=("POST",), access=Access.RESEARCHER
            ),
            self.route("merge", partial(people.merge, self), access=Access.RESEARCHER),
            self.route("erase", partial(people.erase, self), access=Access.RESEARCHER),
            self.route("decide", self.decide, methods=("POST",)),
        ]

    def decide(self, request: HttpRequest, worker: Worker) -> HttpResponse:
        work = worker.assignments.all()
        if "all_waiting" in request.POST:
            work = work.filter(status=Assignment.Status.SUBMITTED)
            if [work.count()] != _numbers(request.POST.getlist("all_waiting")):
                raise Refused("This worker's waiting work has changed since you opened the page. Look again.")
        else:
            work = work.filter(pk__in=_numbers(request.POST.getlist("assignment")))
        decide_all(request, work, posted_judgement(request))
        return back(request)

    def detail(self, request: Any, worker: Any) -> HttpResponse:
        work = worker.assignments.filter(status__in=Assignment.ANSWERED)
        counts = dict(work.values_list("status").annotate(Count("status")).order_by())
        page = Paginator(work.order_by("-pk").values_list("pk", flat=True), 30).get_page(
            request.GET.get("page")
        )
        second_reviews = Ticket.objects.filter(
            assignment__in=list(page), open=True, stage=Ticket.Stage.SECOND
        )
        return self.render(
            request,
            "staff/worker.html",
            f"Worker {worker}",
            worker=worker,
            counts=counts,
            page=page,
            blind=set(
                second_reviews.exclude(assignment__reviews__reviewer=request.user).values_list(
                    "assignment", flat=True
                )
            ),
            work=with_answers(Assignment.unfiltered.filter(pk__in=list(page)).order_by("-pk")),
            visits=worker.visits.filter(batch__reward__gt=0).select_related("batch").order_by("-pk")[:20],
            erasures=worker.erasures.all(),
            form=VerdictForm(),
        )


def _numbers(texts: list[str]) -> list[int]:
    return [number for number in map(whole_number, texts) if number is not None]
