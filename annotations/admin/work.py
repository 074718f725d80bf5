"""Assignments and workers, with verdicts outside the queue."""

from dataclasses import replace
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Count, Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.text import Truncator

from annotations.admin.masks import posted_json
from annotations.api.work import IntentEditsSerializer
from annotations.intents.showing import for_vetting
from annotations.models import Description, Intent, Reason, Review, Ticket, Verdict
from annotations.models.vetting import LONGEST_NOTE
from annotations.vetting import verdicts
from annotations.vetting.kinds import cards_of, vetted_kinds
from annotations.vetting.submissions import flags_of
from annotations.vetting.verdicts import Judgement
from hits import workers
from hits.admin import people
from hits.admin.batches import count_of
from hits.ethics.identities import note_view
from hits.models import Assignment, Worker
from screengloss.access import Access
from screengloss.admin.pages import Pages, back
from screengloss.errors import Refused
from screengloss.models import Project
from screengloss.values import whole_number

Status = Assignment.Status


class VerdictForm(forms.Form):
    verdict = forms.ChoiceField(choices=Verdict.choices)
    reason = forms.ChoiceField(
        choices=[("", "No stated reason"), *Reason.choices], required=False, label="Reason to discard"
    )
    note = forms.CharField(required=False, max_length=LONGEST_NOTE)

    def __init__(self, data: Any = None, kind: str = "") -> None:
        super().__init__(data)
        if vetted := vetted_kinds().get(kind):
            field: Any = self.fields["reason"]
            field.choices = [choice for choice in field.choices if choice[0] in ("", *vetted.reasons)]


def _judgement(request: HttpRequest, captions: list[str] | None = None) -> Judgement:
    form = VerdictForm(request.POST)
    if not form.is_valid():
        raise Refused(" ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    given = form.cleaned_data
    return Judgement(given["verdict"], [given["reason"]] if given["reason"] else [], given["note"], captions)


def _with_captions(assignments: QuerySet[Any]) -> QuerySet[Any]:
    standing = Description.unfiltered.exclude(status=Description.Status.REPLACED).select_related("screen")
    wanted = Intent.unfiltered.exclude(status__in=Intent.NOT_STANDING).select_related("screen").order_by("pk")
    return assignments.prefetch_related(
        "batch",
        "worker",
        Prefetch("descriptions", standing, to_attr="standing"),
        Prefetch("intents", wanted, to_attr="wanted"),
    )


class AttentionFilter(admin.SimpleListFilter):
    title = parameter_name = "attention"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("unsure", "An author was unsure"), ("audit", "Accepted unread"), ("late", "Submitted late")]

    def queryset(self, request: HttpRequest, work: QuerySet[Any]) -> QuerySet[Any]:
        unsure = Ticket.unfiltered.filter(open=True, stage=Ticket.Stage.UNSURE).values("assignment")
        audited = Review.unfiltered.filter(how=Review.How.AUDIT).values("assignment")
        choices = {"unsure": Q(pk__in=unsure), "audit": Q(pk__in=audited), "late": Q(late=True)}
        return work.filter(choices.get(self.value() or "", Q()))


@admin.register(Assignment)
class AssignmentPages(Pages):
    access = Access.VETTER
    list_display = ["__str__", "caption", "status", "by", "in_batch", "submitted_at"]
    list_filter = ["project", "status", AttentionFilter, "batch"]
    sortable_by = ()
    search_fields = ["key"]
    search_help_text = "A whole assignment id, or a worker's pseudonym."
    actions = ["accept", "discard"]

    def for_page(self, work: QuerySet[Any]) -> QuerySet[Any]:
        return _with_captions(work)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        # Django lets an address filter by any of a row's own fields, and the count would spell this one out.
        return not lookup.startswith("private_answer") and super().lookup_allowed(lookup, value, request)

    def get_search_results(
        self, request: HttpRequest, work: QuerySet[Any], term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not (term := term.strip()):
            return work, False
        worker = Worker.objects.filter(pseudonym=term).first()
        return work.filter(worker=worker) if worker else work.filter(
            project__in=Project.objects.all(), key=term
        ), False

    def caption(self, assignment: Any) -> str:
        said = [*assignment.standing, *assignment.wanted, assignment.problem][0]
        return Truncator(said).chars(80) or f"({assignment.batch.kind} task)"

    @admin.display(description="worker")
    def by(self, assignment: Assignment) -> object:
        return assignment.worker

    @admin.display(description="batch")
    def in_batch(self, assignment: Assignment) -> object:
        return assignment.batch

    @admin.action(description="Accept")
    def accept(self, request: HttpRequest, work: QuerySet[Assignment]) -> None:
        _decide_many(request, work, Judgement(Verdict.ACCEPT))

    @admin.action(description="Discard")
    def discard(self, request: HttpRequest, work: QuerySet[Assignment]) -> None:
        _decide_many(request, work, Judgement(Verdict.DISCARD))

    def routes(self) -> list[URLPattern]:
        return [self.route("decide", self.decide, methods=("POST",))]

    def decide(self, request: Any, assignment: Assignment) -> HttpResponse:
        judgement = _judgement(request, request.POST.getlist("caption") or None)
        if request.POST.get("intents"):
            judgement = replace(judgement, intents=posted_json(request, "intents", IntentEditsSerializer))
        verdicts.decide(assignment, request.user, judgement)
        return redirect(assignment)

    def detail(self, request: HttpRequest, assignment: Any) -> HttpResponse:
        original = assignment.descriptions.filter(corrected_by=None).first()
        ticket = Ticket.objects.filter(assignment=assignment).first()
        _, edits = verdicts.last_corrections([assignment.pk]).get(assignment.pk, (None, []))
        return self.render(
            request,
            "staff/assignment.html",
            str(assignment),
            assignment=assignment,
            project=assignment.project,
            original=original,
            captions=original and (edits or [original.high, *original.low]),
            flags=flags_of(ticket) if ticket else [],
            cards=cards_of(assignment),
            intents=for_vetting(assignment, corrected=True),
            reviews=assignment.reviews.select_related("reviewer", "correction")
            .prefetch_related("intents")
            .order_by("pk"),
            form=VerdictForm(kind=assignment.batch.kind),
        )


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
            work = work.filter(status=Status.SUBMITTED)
            if [work.count()] != _numbers(request.POST.getlist("all_waiting")):
                raise Refused("This worker's waiting work has changed since you opened the page. Look again.")
        else:
            work = work.filter(pk__in=_numbers(request.POST.getlist("assignment")))
        _decide_many(request, work, _judgement(request))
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
            work=_with_captions(Assignment.unfiltered.filter(pk__in=list(page)).order_by("-pk")),
            visits=worker.visits.filter(batch__reward__gt=0).select_related("batch").order_by("-pk")[:20],
            erasures=worker.erasures.all(),
            form=VerdictForm(),
        )


def _numbers(texts: list[str]) -> list[int]:
    return [number for number in map(whole_number, texts) if number is not None]


def _decide_many(request: Any, work: QuerySet[Assignment], judgement: Judgement) -> None:
    changed = verdicts.decide_many(work.values_list("pk", flat=True), request.user, judgement)
    messages.success(
        request, f"{'Accepted' if judgement.verdict == Verdict.ACCEPT else 'Discarded'}: {changed:,}."
    )
