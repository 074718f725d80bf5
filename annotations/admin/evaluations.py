"""Designing a human evaluation, following it, and reading its results."""

from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from annotations.admin.evaluation_forms import DesignForm, asked_in, question_forms
from annotations.evaluations import downloads, raters, results, standing
from annotations.evaluations.kind import answer_lines
from annotations.evaluations.publishing import delete_draft, publish_evaluation
from annotations.evaluations.questions import questions_of
from annotations.models import Evaluation, Rating
from annotations.ratings.power import ASSUMPTIONS
from hits import listings
from hits.admin.batches import confirmed_total
from hits.models import Batch
from hits.pay import budget
from screengloss.admin.pages import Pages, refusal_on
from screengloss.errors import Refused
from screengloss.models import Project
from screengloss.values import whole_number

FOLDED = ("Work", "Own crowd", "What workers read", "Ethics")


class RaterForm(forms.Form):
    rater = forms.CharField(help_text="As the imported file has it.")


class AnswerFilter(forms.Form):
    system = forms.ChoiceField(required=False)
    words = forms.CharField(required=False, label="With the words")

    def __init__(self, evaluation: Evaluation, data: Any) -> None:
        super().__init__(data)
        field: Any = self.fields["system"]
        field.choices = [("", "All"), *((name, name) for name in evaluation.systems)]


@admin.register(Evaluation)
class EvaluationPages(Pages):
    list_display = ["name", "project", "compares", "status", "created_at"]
    list_filter = ["project"]
    list_related = ["project", "batch"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Evaluation]:
        return results.evaluations()

    @admin.display(description="systems")
    def compares(self, evaluation: Evaluation) -> int:
        return len(evaluation.systems)

    def status(self, evaluation: Evaluation) -> str:
        return evaluation.batch.get_status_display() if evaluation.batch else "Imported"

    def routes(self) -> list[URLPattern]:
        return [
            self.route("design", self.design, on=Project),
            self.route("publish", self.publish, methods=("POST",)),
            self.route("drop", self.drop, methods=("POST",)),
            self.route("erase_rater", self.erase_rater),
            self.button("refill", standing.refill),
            self.route("answers", self.answers, methods=("GET",)),
            self.route(
                "file",
                lambda request, row: downloads.download(row, request.GET.get("name", "")),
                methods=("GET",),
            ),
        ]

    def design(self, request: Any, project: Project) -> HttpResponse:
        drafts = project.evaluations.filter(batch__status=Batch.Status.DRAFT)
        draft = drafts.filter(pk=whole_number(request.GET.get("draft", "")) or 0).first()
        form, asked = (
            DesignForm(project, request.POST or None, draft),
            question_forms(request.POST or None, draft),
        )
        if form.is_valid() and asked.is_valid():
            with refusal_on(form):
                made = publish_evaluation(
                    project, by=request.user, draft=True, asked=asked_in(asked), **form.terms()
                )
                if draft:
                    with suppress(Refused):  # it was published meanwhile
                        delete_draft(draft)
                return redirect(made)
        context = {"form": form, "asked": asked, "project": project, "folded": FOLDED}
        return self.render(request, "staff/evaluations/design.html", "Design a human evaluation", **context)

    def publish(self, request: Any, evaluation: Evaluation) -> HttpResponse:
        if evaluation.batch is None:
            raise Refused("An imported study cannot be published.")
        listings.open_batch(evaluation.batch, request.user, confirmed_total(request))
        return redirect(evaluation)

    def drop(self, request: HttpRequest, evaluation: Evaluation) -> HttpResponse:
        delete_draft(evaluation)
        return redirect(evaluation.project)

    def erase_rater(self, request: HttpRequest, evaluation: Evaluation) -> HttpResponse:
        form = RaterForm(request.POST or None)
        if form.is_valid():
            with refusal_on(form, "rater"):
                messages.success(
                    request, f"Ratings erased: {raters.erase_rater(evaluation, **form.cleaned_data):,}."
                )
                return redirect(evaluation)
        intro = (
            f"This deletes one person's ratings and explanations from “{evaluation}”. It cannot be undone."
        )
        return self.form_page(
            request, "Erase a rater", form, "Erase", project=evaluation.project, intro=intro
        )

    def detail(self, request: HttpRequest, evaluation: Any) -> HttpResponse:
        batch = evaluation.batch
        context = {"evaluation": evaluation, "project": evaluation.project, "batch": batch}
        if batch:
            context |= {"plan": standing.plan_of(evaluation), "standing": standing.standing(batch)}
        if batch and batch.status == Batch.Status.DRAFT:
            sizes = [standing.detectable(evaluation, times) for times in (1, 2, 4)]
            scales = [(q, [size[q.key] for size in sizes]) for q in questions_of(evaluation) if not q.free]
            context |= {"scales": scales, "assumptions": ASSUMPTIONS, "cost": budget.committed(batch.listing)}
            return self.render(request, "staff/evaluations/draft.html", evaluation.name, **context)
        context |= {"analysis": results.analysis_of(evaluation)}
        return self.render(request, "staff/evaluations/results.html", evaluation.name, **context)

    def answers(self, request: HttpRequest, evaluation: Evaluation) -> HttpResponse:
        form, questions = AnswerFilter(evaluation, request.GET), questions_of(evaluation)
        form.is_valid()  # a field that is not valid limits nothing
        page = Paginator(results.find_answers(evaluation, **form.cleaned_data), 20).get_page(
            request.GET.get("page")
        )
        found = Rating.unfiltered.select_related("stimulus__screen").in_bulk(list(page))
        return self.render(
            request,
            "staff/evaluations/answers.html",
            f"Answers in {evaluation}",
            evaluation=evaluation,
            project=evaluation.project,
            form=form,
            page=page,
            ratings=[(found[pk], answer_lines(found[pk], questions)) for pk in page if pk in found],
        )
