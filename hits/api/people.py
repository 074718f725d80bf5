from collections import defaultdict
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from hits import merging, workers
from hits.ethics import disputes, erasure
from hits.ethics.identities import note_view
from hits.models import Dispute, Erasure, IdentityView, Worker
from screengloss.access import Access
from screengloss.api.base import Resource, router


class WorkerSerializer(serializers.ModelSerializer):
    class Meta:
        model = Worker
        fields = ["id", "pseudonym", "blocked"]


class MergeSerializer(serializers.Serializer):
    pseudonym = serializers.CharField(help_text="The other worker's.")


class ErasureSerializer(serializers.ModelSerializer):
    class Meta:
        model = Erasure
        fields = ["id", "worker", "batch", "answers", "held_by", "created_at"]


class Workers(Resource):
    """People who have worked or been invited, in any project."""

    access = Access.VETTER
    serializer_class = WorkerSerializer
    filterset_class = None
    filterset_fields = ["pseudonym", "blocked"]

    def get_queryset(self) -> QuerySet[Worker]:
        return Worker.objects.all()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def block(self, request: Request, pk: str) -> Response:
        """Give this worker no more work."""
        workers.block(worker := self.get_object())
        return Response(WorkerSerializer(worker).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def unblock(self, request: Request, pk: str) -> Response:
        """Let this worker work again."""
        workers.unblock(worker := self.get_object())
        return Response(WorkerSerializer(worker).data)

    @extend_schema(responses=dict[str, str])
    @action(detail=True, access=Access.RESEARCHER)
    def identities(self, request: Request, pk: str) -> Response:
        """Their id on each marketplace. The call is logged."""
        worker = self.get_object()
        note_view(self.user, f"Worker {worker}")
        ids = defaultdict(list)
        for identity in worker.identities.order_by("pk"):
            ids[identity.marketplace].append(identity.external_id)
        return Response({marketplace: ", ".join(names) for marketplace, names in ids.items()})

    @extend_schema(request=MergeSerializer)
    @action(detail=True, methods=["post"], access=Access.RESEARCHER)
    def merge(self, request: Request, pk: str) -> Response:
        """Make one worker of this and another, for good. Gives the one that stays."""
        kept = merging.merge(self.get_object(), self.given(MergeSerializer)["pseudonym"], self.user)
        return Response(WorkerSerializer(kept).data)

    @extend_schema(request=None, responses=ErasureSerializer)
    @action(detail=True, methods=["post"], access=Access.RESEARCHER)
    def erase(self, request: Request, pk: str) -> Response:
        """Blank their answers and identities for good, and list the datasets that held them."""
        return Response(ErasureSerializer(erasure.erase(self.get_object(), self.user)).data)


class DisputeSerializer(serializers.ModelSerializer):
    class Meta:
        model = Dispute
        read_only_fields = ["id", "visit", "assignment", "text", "created_at"]
        fields = [*read_only_fields, "reply"]


class Disputes(Resource):
    """Workers' objections to a discard, or without an assignment to a refusal of pay."""

    access = Access.VETTER
    queryset = Dispute.objects.all()
    serializer_class = DisputeSerializer
    filterset_class = None

    @action(detail=True, methods=["post"])
    def answer(self, request: Request, pk: str) -> Response:
        """Give the reply that the worker sees."""
        disputes.answer(
            dispute := self.get_object(), self.user, self.given(DisputeSerializer).get("reply", "")
        )
        return Response(DisputeSerializer(dispute).data)


class Erasures(Resource):
    """Erasures by researchers, and with a `batch` workers' own withdrawals."""

    queryset = Erasure.objects.all()
    serializer_class = ErasureSerializer
    filterset_class = None


class IdentityViewSerializer(serializers.ModelSerializer):
    user: Any = serializers.StringRelatedField(allow_null=True)

    class Meta:
        model = IdentityView
        fields = ["id", "user", "what", "created_at"]


class IdentityViews(Resource):
    """The log of who has seen workers' identities."""

    queryset = IdentityView.objects.select_related("user")
    serializer_class = IdentityViewSerializer
    filterset_class = None


router.register("workers", Workers, basename="worker")
router.register("disputes", Disputes)
router.register("erasures", Erasures)
router.register("identity-views", IdentityViews)
