from dataclasses import asdict

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from hits import batches, links, workers
from hits.models import Batch, Worker
from hits.progress import progress
from screengloss.access import Access, permits
from screengloss.api.base import ProjectField, Resource, router


class BatchSerializer(serializers.ModelSerializer):
    project = ProjectField(read_only=True)
    url = serializers.SerializerMethodField(help_text="The open link, if the batch has one.")

    class Meta:
        model = Batch
        read_only_fields = [
            *("id", "kind", "marketplace", "status", "answers_per_hit", "reward", "currency"),
            *("qualifier", "qualifying_accepts", "consent_version", "created_at"),
        ]
        fields = [*read_only_fields, "project", "url", *batches.EDITABLE]

    def get_url(self, batch: Batch) -> str | None:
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

    queryset = Batch.objects.select_related("project")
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
        """Open a draft or a paused batch."""
        batches.resume(batch := self.get_object())
        return Response(BatchSerializer(batch).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def close(self, request: Request, pk: str) -> Response:
        """Hand out no more work, for good."""
        batches.close(batch := self.get_object())
        return Response(BatchSerializer(batch).data)

    @extend_schema(request=InvitationSerializer, responses=dict[str, str])
    @action(detail=True, methods=["post"])
    def invite(self, request: Request, pk: str) -> Response:
        """A personal link for each name."""
        return Response(workers.invite(self.get_object(), self.given(InvitationSerializer)["names"]))

    @extend_schema(responses=ProgressSerializer)
    @action(detail=True)
    def progress(self, request: Request, pk: str) -> Response:
        """Assignments by state, and work times."""
        return Response(asdict(progress(self.get_object())))


class WorkerSerializer(serializers.ModelSerializer):
    identities = serializers.SerializerMethodField(help_text="Empty for vetters.")

    class Meta:
        model = Worker
        fields = ["id", "pseudonym", "blocked", "identities"]

    def get_identities(self, worker: Worker) -> list[dict[str, str]]:
        if not permits(self.context["request"].user, Access.RESEARCHER):
            return []
        return [
            {"marketplace": known.marketplace, "id": known.external_id} for known in worker.identities.all()
        ]


class Workers(Resource):
    """People who have worked or been invited, in any project."""

    access = Access.VETTER
    serializer_class = WorkerSerializer
    filterset_class = None
    filterset_fields = ["pseudonym", "blocked"]

    def get_queryset(self) -> QuerySet[Worker]:
        return Worker.objects.prefetch_related("identities")

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def block(self, request: Request, pk: str) -> Response:
        """Give this worker no more work."""
        workers.block(worker := self.get_object())
        return Response(self.get_serializer(worker).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def unblock(self, request: Request, pk: str) -> Response:
        """Let this worker work again."""
        workers.unblock(worker := self.get_object())
        return Response(self.get_serializer(worker).data)


router.register("batches", Batches)
router.register("workers", Workers, basename="worker")
