"""Every amount here is in minor units."""

from dataclasses import asdict
from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from hits import money
from hits.api.batches import ConfirmationSerializer
from hits.models import PaymentFile, Payout, Visit
from hits.pay import decisions, extras, files
from hits.pay.settling import settle
from hits.pay.summary import PAID_BATCHES, summary
from screengloss.api.base import Actions, Resource, RowField, router
from screengloss.spreadsheets import csv_download


class SpendingSerializer(ConfirmationSerializer):
    raise_budget = serializers.BooleanField(default=False, help_text="As far as this needs.")


class BudgetSerializer(serializers.Serializer):
    budget = serializers.IntegerField(min_value=0, max_value=money.LARGEST)


class Payments(Actions):
    """A paid batch's money, in minor units. The id is the batch's."""

    queryset = PAID_BATCHES

    @extend_schema(responses=dict[str, Any])
    def retrieve(self, request: Request, pk: str) -> Response:
        """The budget, what is paid and owed, and the hourly rate."""
        settle(batch := self.get_object())
        rate = extras.hourly_rate(batch)
        return Response(asdict(summary(batch)) | {"rate": rate and asdict(rate)})

    @extend_schema(request=BudgetSerializer, responses=dict[str, Any])
    @action(detail=True, methods=["post"])
    def budget(self, request: Request, pk: str) -> Response:
        """Raise or lower the budget."""
        extras.set_budget(self.get_object(), self.given(BudgetSerializer)["budget"])
        return self.retrieve(request, pk)

    @extend_schema(request=SpendingSerializer, responses=dict[str, Any])
    @action(detail=True, methods=["post"], url_path="top-up")
    def top_up(self, request: Request, pk: str) -> Response:
        """Bring everyone so far up to the target rate."""
        given = self.given(SpendingSerializer)
        extras.top_up(self.get_object(), self.user, given["total"], raise_budget=given["raise_budget"])
        return self.retrieve(request, pk)


class PayoutSerializer(serializers.ModelSerializer):
    choices = serializers.SerializerMethodField(help_text="What `decide` would take now.")

    class Meta:
        model = Payout
        fields = [
            "id",
            "batch",
            "visit",
            "assignment",
            "kind",
            "status",
            "amount",
            "fee",
            "currency",
            "message",
            "problem",
            "choices",
            "file",
            "paid_at",
        ]

    def get_choices(self, payout: Payout) -> list[str]:
        return decisions.choices(payout)


class BonusSerializer(SpendingSerializer):
    visit = RowField(queryset=Visit.objects.filter(batch__reward__gt=0))
    amount = serializers.IntegerField(min_value=1, max_value=money.LARGEST)
    message = serializers.CharField(max_length=decisions.LONGEST_MESSAGE)
    key = serializers.SlugField(
        max_length=64, help_text="Your name for this bonus. Sent again, it is not paid again."
    )


class DecisionSerializer(serializers.Serializer):
    choice = serializers.CharField(help_text="One of the payout's `choices`.")
    message = serializers.CharField(required=False, help_text="The reason that the worker gets.")
    ground = serializers.ChoiceField(list(decisions.GROUNDS), required=False)


class Payouts(Resource):
    """The ledger, in minor units."""

    queryset = Payout.objects.select_related("batch", "visit")
    serializer_class = PayoutSerializer
    filterset_class = None
    filterset_fields = ["batch", "visit", "kind", "status"]

    @extend_schema(request=BonusSerializer)
    def create(self, request: Request) -> Response:
        """Give a bonus."""
        given = self.given(BonusSerializer)
        total = given.pop("total")
        return Response(
            PayoutSerializer(extras.give_bonus(by=self.user, confirmed=total, **given)).data,
            status.HTTP_201_CREATED,
        )

    @extend_schema(request=DecisionSerializer)
    @action(detail=True, methods=["post"])
    def decide(self, request: Request, pk: str) -> Response:
        """Pay now, refuse, ask for a return, or settle a payout that is in doubt."""
        decisions.decide(payout := self.get_object(), by=self.user, **self.given(DecisionSerializer))
        return Response(PayoutSerializer(payout).data)


class VisitSerializer(serializers.ModelSerializer):
    class Meta:
        model = Visit
        fields = [
            "id",
            "batch",
            "worker",
            "consent_version",
            "consented_at",
            "completed_at",
            "remote",
            "auto_approval_at",
            "withdrawn",
        ]


class Visits(Resource):
    """Each worker's sitting in a batch."""

    queryset = Visit.objects.all()
    serializer_class = VisitSerializer
    filterset_class = None
    filterset_fields = ["batch", "worker", "remote"]


class PaymentFileSerializer(serializers.ModelSerializer):
    batch = RowField(queryset=PAID_BATCHES)

    class Meta:
        model = PaymentFile
        read_only_fields = ["id", "created_at", "paid_at"]
        fields = [*read_only_fields, "batch"]


class PaymentFiles(Resource):
    """Payouts that you make yourself."""

    queryset = PaymentFile.objects.all()
    serializer_class = PaymentFileSerializer
    filterset_class = None
    filterset_fields = ["batch"]

    def create(self, request: Request) -> Response:
        """Move everything that is due into a new file."""
        file = files.make_file(self.given(PaymentFileSerializer)["batch"], self.user)
        return Response(PaymentFileSerializer(file).data, status.HTTP_201_CREATED)

    def destroy(self, request: Request, pk: str) -> Response:
        """Cancel an unpaid file. Its payouts are due again."""
        files.cancel(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses={(200, "text/csv"): str})
    @action(detail=True)
    def download(self, request: Request, pk: str) -> HttpResponse:
        """Whom to pay what. The call is logged."""
        return csv_download(f"payments-{pk}", files.rows(self.get_object(), self.user))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def paid(self, request: Request, pk: str) -> Response:
        """Record that the file has been paid."""
        files.mark_paid(file := self.get_object())
        return Response(PaymentFileSerializer(file).data)


router.register("payments", Payments, basename="payments")
router.register("payouts", Payouts)
router.register("visits", Visits)
router.register("payment-files", PaymentFiles)
