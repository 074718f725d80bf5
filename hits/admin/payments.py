"""The ledger, a batch's payments page, and decisions about single payouts."""

import secrets
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, QuerySet, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from hits import money
from hits.admin.batches import confirmed_total
from hits.marketplaces import marketplace
from hits.models import Assignment, Batch, PaymentFile, Payout, Visit
from hits.pay import decisions, extras, files
from hits.pay.settling import settle
from hits.pay.summary import PAID_BATCHES, summary
from screengloss.admin.pages import Pages, back, list_url
from screengloss.errors import Refused, Unconfirmed
from screengloss.spreadsheets import csv_download


class BonusForm(forms.Form):
    amount = forms.DecimalField(min_value=0, max_digits=8)
    message = forms.CharField(label="Reason, for the worker", max_length=decisions.LONGEST_MESSAGE)
    raise_budget = forms.BooleanField(required=False, label="Raise the budget if this needs it")
    key = forms.SlugField(widget=forms.HiddenInput, max_length=64, initial=lambda: secrets.token_hex(8))


class BudgetForm(forms.Form):
    budget = forms.DecimalField(min_value=0, max_digits=12)


class DecisionFilter(admin.SimpleListFilter):
    title = parameter_name = "decision"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("needed", "Needed"), ("doubtful", "Discarded or reported, not yet paid")]

    def queryset(self, request: HttpRequest, payouts: QuerySet[Any]) -> QuerySet[Any]:
        doubtful = payouts.filter(status=Payout.Status.HELD, due_at__isnull=False)
        return {"needed": payouts.exclude(problem=""), "doubtful": doubtful}.get(self.value() or "", payouts)


@admin.register(Payout)
class PayoutPages(Pages):
    list_display = ["__str__", "status", "worker", "in_batch", "problem", "created_at"]
    list_filter = [
        "batch__project",
        DecisionFilter,
        "status",
        "kind",
        ("batch", admin.RelatedFieldListFilter),
    ]
    list_related = ["visit__worker", "batch"]
    sortable_by = ()

    def worker(self, payout: Payout) -> object:
        return payout.visit.worker

    @admin.display(description="batch")
    def in_batch(self, payout: Payout) -> object:
        return payout.batch

    def routes(self) -> list[URLPattern]:
        def post(name: str, view: Any, on: Any = None) -> URLPattern:
            return self.route(name, view, on=on, methods=("POST",))

        return [
            post("decide", self.decide),
            self.route("batch", self.batch_page, on=PAID_BATCHES, methods=("GET",)),
            self.route("bonus", self.bonus, on=Visit.objects.filter(batch__reward__gt=0)),
            post("top_up", self.top_up, PAID_BATCHES),
            post("budget", self.budget, PAID_BATCHES),
            post(
                "new_file",
                lambda request, batch: files.make_file(batch, request.user) and back(request),
                PAID_BATCHES,
            ),
            self.route("file", self.download, on=PaymentFile, methods=("GET",)),
            self.button("file_paid", files.mark_paid, on=PaymentFile),
            self.button("file_cancel", files.cancel, on=PaymentFile),
        ]

    def batch_page(self, request: HttpRequest, batch: Batch) -> HttpResponse:
        settle(batch)
        figures = summary(batch)
        return self.render(
            request,
            "staff/payments.html",
            f"Payments for “{batch}”",
            batch=batch,
            project=batch.project,
            figures=figures,
            budget_form=BudgetForm(initial={"budget": money.decimal(figures.budget, batch.currency)}),
            rate=extras.hourly_rate(batch),
            by_status=[
                (Payout.Status(status), count, total)
                for status, count, total in batch.payouts.values_list("status")
                .annotate(Count("pk"), Sum("amount"))
                .order_by("status")
            ],
            to_decide=batch.payouts.exclude(problem="").select_related("visit__worker")[:50],
            doubtful=batch.payouts.filter(status=Payout.Status.HELD, due_at__isnull=False).count(),
            by_file=not marketplace(batch.marketplace).pays,
            files=batch.payment_files.annotate(total=Sum("payouts__amount")).order_by("-pk"),
            ledger=list_url(Payout, batch__id__exact=batch.pk),
        )

    def top_up(self, request: Any, batch: Batch) -> HttpResponse:
        count = extras.top_up(
            batch, request.user, confirmed_total(request), raise_budget="raise_budget" in request.POST
        )
        messages.success(request, f"Top-ups now due: {count:,}.")
        return back(request)

    def budget(self, request: HttpRequest, batch: Batch) -> HttpResponse:
        form = BudgetForm(request.POST)
        if not form.is_valid():
            raise Refused("Give the budget as a number, such as 120.50.")
        extras.set_budget(batch, money.minor_units(form.cleaned_data["budget"], batch.currency))
        return back(request)

    def download(self, request: Any, file: PaymentFile) -> HttpResponse:
        return csv_download(f"payments-{file.pk}", files.rows(file, request.user))

    def bonus(self, request: Any, visit: Visit) -> HttpResponse:
        form, batch, total = BonusForm(request.POST or None), visit.batch, None
        if form.is_valid():
            given = form.cleaned_data
            try:
                given["amount"] = money.minor_units(given["amount"], batch.currency)
                return redirect(
                    extras.give_bonus(visit, by=request.user, confirmed=confirmed_total(request), **given)
                )
            except Unconfirmed as pending:
                total = pending.total
            except Refused as refusal:
                form.add_error(None, str(refusal))
        context = {"form": form, "total": total, "batch": batch, "project": batch.project}
        return self.render(request, "staff/bonus.html", f"A bonus for {visit.worker}", **context)

    def decide(self, request: Any, payout: Payout) -> HttpResponse:
        given = {name: request.POST.get(name, "") for name in ("message", "ground")}
        try:
            decisions.decide(payout, request.POST.get("choice", ""), request.user, **given)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return self.detail(request, Payout.objects.get(pk=payout.pk))  # with the reason as it was typed
        return redirect(payout)

    def detail(self, request: HttpRequest, payout: Any) -> HttpResponse:
        work = Assignment.objects.filter(Assignment.PAYABLE, visit=payout.visit)
        return self.render(
            request,
            "staff/payout.html",
            str(payout),
            payout=payout,
            project=payout.batch.project,
            work=work.filter(pk=payout.assignment_id) if payout.assignment_id else work.order_by("pk")[:50],
            choices=decisions.choices(payout),
            grounds=decisions.GROUNDS,
        )
