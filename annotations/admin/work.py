"""Assignments, with verdicts outside the queue."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Prefetch, Q, QuerySet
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
from hits.models import Assignment, Worker
from screengloss.access import Access
from screengloss.admin.pages import Pages
from screengloss.errors import Refused
from screengloss.models import Project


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


def posted_judgement(request: HttpRequest, captions: list[str] | None = None) -> Judgement:
    form = VerdictForm(request.POST)
    if not form.is_valid():
        raise Refused(" ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    given = form.cleaned_data
    return Judgement(given["verdict"], [given["reason"]] if given["reason"] else [], given["note"], captions)


def with_answers(assignments: QuerySet[Any]) -> QuerySet[Any]:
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
        return with_answers(work)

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
        decide_all(request, work, Judgement(Verdict.ACCEPT))

    @admin.action(description="Discard")
    def discard(self, request: HttpRequest, work: QuerySet[Assignment]) -> None:
        decide_all(request, work, Judgement(Verdict.DISCARD))

    def routes(self) -> list[URLPattern]:
        return [self.route("decide", self.decide, methods=("POST",))]

    def decide(self, request: Any, assignment: Assignment) -> HttpResponse:
        judgement = posted_judgement(request, request.POST.getlist("caption") or None)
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


def decide_all(request: Any, work: QuerySet[Assignment], judgement: Judgement) -> None:
    changed = verdicts.decide_many(work.values_list("pk", flat=True), request.user, judgement)
    messages.success(
        request, f"{'Accepted' if judgement.verdict == Verdict.ACCEPT else 'Discarded'}: {changed:,}."
    )
