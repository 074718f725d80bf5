from dataclasses import asdict

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from hits import batches, links, listings, workers
from hits.ethics import records
from hits.marketplaces import marketplace
from hits.models import Batch, Listing
from hits.progress import progress
from screengloss.api.base import ProjectField, Resource, router
from screengloss.spreadsheets import csv_download


class ListingSerializer(serializers.ModelSerializer):
    class Meta:
        model = Listing
        fields = [
            *listings.TERMS,
            "budget",
            "target_hourly",
            "place_fee",
            "places",
            "external_id",
            "state",
            "notice",
            "problem",
            "synced_at",
        ]


class ConfirmationSerializer(serializers.Serializer):
    total = serializers.IntegerField(
        default=None, help_text="In minor units. Without the right one, the answer is 409 and gives it."
    )


class BatchSerializer(serializers.ModelSerializer):
    project = ProjectField(read_only=True)
    listing = ListingSerializer(read_only=True, allow_null=True)
    url = serializers.SerializerMethodField(help_text="The open link, or the address to give a service.")

    class Meta:
        model = Batch
        read_only_fields = [
            *(
                "id",
                "hits_per_visit",
                "questions",
                "kind",
                "marketplace",
                "status",
                "answers_per_hit",
                "reward",
                "currency",
            ),
            *("qualifier", "qualifying_accepts", "consent_version", "created_at"),
        ]
        fields = [*read_only_fields, "project", "url", "listing", *batches.EDITABLE]

    def get_url(self, batch: Batch) -> str | None:
        if batch.hits_per_visit:
            return marketplace(batch.marketplace).address(batch.listing) or None
        return links.join_url(batch) if batch.open_link else None

    def update(self, batch: Batch, changes: dict[str, object]) -> Batch:
        for name, value in changes.items():
            setattr(batch, name, value)
        batches.save_changes(batch)
        return batch


class InvitationSerializer(serializers.Serializer):
    names = serializers.ListField(child=serializers.CharField())


ProgressSerializer = inline_serializer(
    "Progress",
    {
        **{
            name: serializers.IntegerField()
            for name in (
                "hits",
                "wanted",
                "vacant",
                "open",
                "submitted",
                "accepted",
                "discarded",
                "expired",
                "returned",
            )
        },
        "median_seconds": serializers.FloatField(allow_null=True),
        "slow_seconds": serializers.FloatField(allow_null=True, help_text="The 90th percentile."),
        "histogram": serializers.ListField(child=serializers.ListField(child=serializers.FloatField())),
    },
)


class Batches(mixins.UpdateModelMixin, Resource):
    """Published and imported batches. `POST /api/caption-batches/` publishes one."""

    queryset = Batch.objects.select_related("project", "listing")
    serializer_class = BatchSerializer

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def pause(self, request: Request, pk: str) -> Response:
        """Hand out no new work for now."""
        batches.pause(batch := self.get_object())
        return Response(BatchSerializer(batch).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def resume(self, request: Request, pk: str) -> Response:
        """Open a paused batch again."""
        batches.resume(batch := self.get_object())
        return Response(BatchSerializer(batch).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def close(self, request: Request, pk: str) -> Response:
        """Hand out no more work, for good."""
        batches.close(batch := self.get_object())
        return Response(BatchSerializer(batch).data)

    @extend_schema(request=ConfirmationSerializer)
    @action(detail=True, methods=["post"])
    def publish(self, request: Request, pk: str) -> Response:
        """Open a draft. A paid one needs its budget as `total`."""
        batch = get_object_or_404(self.queryset, pk=pk, source=None)
        listings.open_batch(batch, self.user, self.given(ConfirmationSerializer)["total"])
        return Response(BatchSerializer(batch).data)

    @extend_schema(responses={(200, "text/csv"): str})
    @action(detail=True)
    def consents(self, request: Request, pk: str) -> HttpResponse:
        """Who agreed to what, with the instructions that they were shown."""
        return csv_download(f"consents-{pk}", records.consent_rows(self.get_object()))

    @extend_schema(responses={(200, "text/csv"): str})
    @action(detail=True)
    def demographics(self, request: Request, pk: str) -> HttpResponse:
        """Answers to the optional questions, by pseudonym."""
        return csv_download(f"demographics-{pk}", records.demographic_rows(self.get_object()))

    @extend_schema(request=InvitationSerializer, responses=dict[str, str])
    @action(detail=True, methods=["post"])
    def invite(self, request: Request, pk: str) -> Response:
        """A personal link for each name."""
        return Response(
            workers.invite(self.get_object(), self.given(InvitationSerializer)["names"], self.user)
        )

    @extend_schema(responses=ProgressSerializer)
    @action(detail=True)
    def progress(self, request: Request, pk: str) -> Response:
        """Assignments by state, and work times."""
        return Response(asdict(progress(self.get_object())))


router.register("batches", Batches)
