"""Disputes, erasures, and who workers are."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from hits import merging
from hits.ethics import disputes, erasure
from hits.ethics.identities import note_view
from hits.models import Dispute, Erasure, IdentityView, Payout, Worker
from screengloss.access import Access
from screengloss.admin.pages import Pages, refusal_on


def identity(pages: Pages, request: Any, worker: Worker) -> HttpResponse:
    note_view(request.user, f"Worker {worker}")
    fields = worker.assignments.exclude(private_answer={}).values_list("private_answer", flat=True)[:20]
    return pages.render(request, "staff/identity.html", f"Who {worker} is", worker=worker, fields=fields)


def erase(pages: Pages, request: Any, worker: Worker) -> HttpResponse:
    if request.method == "POST":
        return redirect(erasure.erase(worker, request.user))
    return pages.render(
        request, "staff/erasure.html", f"Erase {worker}", worker=worker, held_by=erasure.holders(worker)
    )


class MergeForm(forms.Form):
    pseudonym = forms.CharField(
        label="The other worker's pseudonym",
        help_text="Their ids, work and pay become one worker's, who meets none of those screens again. "
        "This cannot be undone.",
    )


def merge(pages: Pages, request: Any, worker: Worker) -> HttpResponse:
    form = MergeForm(request.POST or None)
    if form.is_valid():
        with refusal_on(form, "pseudonym"):
            return redirect(merging.merge(worker, form.cleaned_data["pseudonym"], request.user))
    return pages.form_page(request, f"Merge {worker} with the same person", form, "Merge")


@admin.register(Dispute)
class DisputePages(Pages):
    access = Access.VETTER
    list_display = ["__str__", "text", "answered_by", "created_at"]
    list_filter = ["visit__batch__project", ("reply", admin.EmptyFieldListFilter)]
    list_related = ["answered_by"]

    def routes(self) -> list[URLPattern]:
        return [self.route("answer", self.answer, methods=("POST",))]

    def answer(self, request: Any, dispute: Dispute) -> HttpResponse:
        disputes.answer(dispute, request.user, request.POST.get("reply", ""))
        return redirect(dispute)

    def detail(self, request: HttpRequest, dispute: Any) -> HttpResponse:
        refused = Payout.objects.filter(visit=dispute.visit, status__in=Payout.DISPUTABLE)
        context = {"dispute": dispute, "refused": refused, "project": dispute.visit.batch.project}
        return self.render(request, "staff/dispute.html", str(dispute), **context)


@admin.register(Erasure)
class ErasurePages(Pages):
    list_display = ["__str__", "worker", "answers", "created_by", "created_at"]
    list_related = ["worker", "batch", "created_by"]

    def detail(self, request: HttpRequest, done: Any) -> HttpResponse:
        return self.render(
            request, "staff/erasure.html", str(done), worker=done.worker, done=done, held_by=done.held_by
        )


@admin.register(IdentityView)
class IdentityViewPages(Pages):
    list_display = ["created_at", "user", "what"]
    list_display_links = None
    list_filter = ["user"]
    list_related = ["user"]

    def detail(self, request: HttpRequest, row: Any) -> HttpResponse:
        return redirect("admin:hits_identityview_changelist")
