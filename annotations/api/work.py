from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.api.intents import BoxField
from annotations.models import Reason, Review, Verdict
from annotations.models.vetting import LONGEST_NOTE
from annotations.vetting import verdicts
from annotations.vetting.verdicts import Judgement
from hits.models import Assignment
from screengloss.access import Access
from screengloss.api.base import IdField, InProject, ProjectField, Resource, router


class AssignmentSerializer(serializers.ModelSerializer):
    project = ProjectField(read_only=True)

    class Meta:
        model = Assignment
        fields = [
            "id",
            "key",
            "project",
            "batch",
            "worker",
            "status",
            "late",
            "submitted_at",
            "seconds",
            "answer",
            "problem",
        ]


class AssignmentFilter(InProject):
    class Meta:
        model = Assignment
        fields = ["batch", "worker", "status", "key"]


class ReviewSerializer(serializers.ModelSerializer):
    reviewer: Any = serializers.StringRelatedField(allow_null=True)

    class Meta:
        model = Review
        fields = [
            "id",
            "assignment",
            "reviewer",
            "verdict",
            "how",
            "reasons",
            "note",
            "correction",
            "created_at",
            "undone_at",
        ]


class VerdictSerializer(serializers.Serializer):
    verdict = serializers.ChoiceField(Verdict.values)
    reasons = serializers.ListField(
        child=serializers.ChoiceField(Reason.choices), required=False, max_length=len(Reason)
    )
    note = serializers.CharField(required=False, allow_blank=True, max_length=LONGEST_NOTE)


class IntentEditSerializer(serializers.Serializer):
    number = serializers.IntegerField(
        min_value=1, help_text="Among the answer's intents. Guesses come first."
    )
    intent = serializers.CharField(required=False, allow_blank=True, help_text="Empty to drop it.")
    box = BoxField(required=False)
    kind = serializers.CharField(
        required=False, allow_blank=True, max_length=40, help_text="Such as icon, text, icon+text or field."
    )


class IntentEditsSerializer(serializers.Serializer):
    intents = IntentEditSerializer(
        many=True, required=False, help_text="A correction. What it leaves out stays as the worker gave it."
    )


class JudgementSerializer(VerdictSerializer, IntentEditsSerializer):
    captions = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        required=False,
        help_text="A correction: the high-level caption, then each low-level one. An empty one is dropped.",
    )


class BulkSerializer(VerdictSerializer):
    assignments = serializers.ListField(child=IdField())


class Assignments(Resource):
    """Each worker's turn at a HIT, with the answer as it was typed."""

    access = Access.VETTER
    serializer_class = AssignmentSerializer
    filterset_class = AssignmentFilter

    def get_queryset(self) -> QuerySet[Assignment]:
        return Assignment.objects.select_related("project")

    @extend_schema(request=JudgementSerializer, responses=ReviewSerializer)
    @action(detail=True, methods=["post"])
    def vet(self, request: Request, pk: str) -> Response:
        """Give a verdict on waiting work. Answers 409 if another author holds it or got there first."""
        review = verdicts.vet(self.get_object(), self.user, Judgement(**self.given(JudgementSerializer)))
        return Response(ReviewSerializer(review).data)

    @extend_schema(request=JudgementSerializer, responses=ReviewSerializer)
    @action(detail=True, methods=["post"])
    def decide(self, request: Request, pk: str) -> Response:
        """Accept or discard, whatever the verdict was. Earlier verdicts stay in the history."""
        review = verdicts.decide(self.get_object(), self.user, Judgement(**self.given(JudgementSerializer)))
        return Response(ReviewSerializer(review).data)

    @extend_schema(
        request=BulkSerializer,
        responses=inline_serializer("Decided", {"changed": serializers.IntegerField()}),
    )
    @action(detail=False, methods=["post"], url_path="decide-many")
    def decide_many(self, request: Request) -> Response:
        """Accept or discard many at once."""
        given = self.given(BulkSerializer)
        return Response(
            {"changed": verdicts.decide_many(given.pop("assignments"), self.user, Judgement(**given))}
        )


class Reviews(Resource):
    """Every verdict ever given."""

    access = Access.VETTER
    serializer_class = ReviewSerializer
    filterset_class = None
    filterset_fields = ["assignment"]

    def get_queryset(self) -> QuerySet[Review]:
        return Review.objects.select_related("reviewer")

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, pk: str) -> Response:
        """Take back your own latest verdict on a submission."""
        verdicts.undo(review := self.get_object(), self.user)
        return Response(ReviewSerializer(review).data)


router.register("assignments", Assignments, basename="assignment")
router.register("reviews", Reviews, basename="review")
