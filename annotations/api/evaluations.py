from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.evaluations import downloads, raters, results, standing
from annotations.evaluations.publishing import delete_draft, publish_evaluation
from annotations.evaluations.systems import CONTROLS
from annotations.models import Evaluation, PredictionSet
from annotations.models.datasets import caption_datasets
from hits.api.batches import BatchSerializer
from hits.api.terms import TermsSerializer
from screengloss.api.base import ProjectField, Resource, RowField, router


class QuestionSerializer(serializers.Serializer):
    key = serializers.CharField(help_text="An offered question, such as completeness, needs nothing else.")
    text = serializers.CharField(required=False)
    labels = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="The scale's answers. None for free text."
    )
    best = serializers.ChoiceField(["high", "low"], required=False)


class DesignSerializer(TermsSerializer):
    name = serializers.CharField(required=False, max_length=200)
    predictions = RowField(
        queryset=PredictionSet.objects.all(), many=True, required=False, help_text="By default, all."
    )
    controls = serializers.ListField(child=serializers.ChoiceField(list(CONTROLS)), required=False)
    dataset = RowField(queryset=caption_datasets(), required=False, help_text="By default, the newest.")
    sample = serializers.IntegerField(required=False, help_text="How many test screens.")
    answers_per_hit = serializers.IntegerField(required=False, help_text="Ratings of each caption.")
    items = serializers.IntegerField(required=False, help_text="In a HIT. By default, one for each system.")
    seed = serializers.IntegerField(required=False, min_value=-(2**31), max_value=2**31)
    asked = QuestionSerializer(many=True, required=False)

    class Meta(TermsSerializer.Meta):
        fields = [
            *TermsSerializer.Meta.fields,
            *("name", "predictions", "controls", "dataset", "sample", "items", "seed", "asked"),
        ]


class EvaluationSerializer(serializers.ModelSerializer):
    project = ProjectField(read_only=True)
    batch = BatchSerializer(read_only=True, allow_null=True)
    standing = serializers.SerializerMethodField()
    detectable = serializers.SerializerMethodField(help_text="The smallest difference, by question.")

    class Meta:
        model = Evaluation
        fields = [
            "id",
            "project",
            "name",
            "systems",
            "questions",
            "dataset",
            "design",
            "batch",
            "standing",
            "detectable",
        ]

    def get_standing(self, evaluation: Evaluation) -> dict[str, int] | None:
        return asdict(standing.standing(evaluation.batch)) if evaluation.batch else None

    def get_detectable(self, evaluation: Evaluation) -> dict[str, float | None] | None:
        return standing.detectable(evaluation) if evaluation.batch else None


class FileSerializer(serializers.Serializer):
    name = serializers.CharField(help_text=downloads.NAMES)


class RaterSerializer(serializers.Serializer):
    rater = serializers.CharField(help_text="As the imported file has it.")


class Evaluations(Resource):
    """Studies in which people rate captions. An import of a ratings table makes one too."""

    serializer_class = EvaluationSerializer
    parser_classes = [JSONParser]

    def get_queryset(self) -> QuerySet[Evaluation]:
        return results.evaluations().select_related("project", "batch")

    @extend_schema(request=DesignSerializer)
    def create(self, request: Request) -> Response:
        """Design and publish a study. Paid work stays a draft until `batches/ID/publish`."""
        evaluation = publish_evaluation(by=self.user, **self.given(DesignSerializer))
        return Response(EvaluationSerializer(evaluation).data, status.HTTP_201_CREATED)

    def destroy(self, request: Request, pk: str) -> Response:
        """Delete a draft."""
        delete_draft(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def refill(self, request: Request, pk: str) -> Response:
        """Publish again the discarded HITs that the budget did not allow at the time."""
        standing.refill(evaluation := self.get_object())
        return Response(EvaluationSerializer(evaluation).data)

    @extend_schema(request=RaterSerializer, responses={204: None})
    @action(detail=True, methods=["post"], url_path="erase-rater")
    def erase_rater(self, request: Request, pk: str) -> Response:
        """Delete one person's ratings from an imported study."""
        raters.erase_rater(self.get_object(), **self.given(RaterSerializer))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=dict[str, Any])
    @action(detail=True, url_path="results")
    def analysis(self, request: Request, pk: str) -> Response:
        """Means, tests, reliability and agreement with automatic metrics, from the accepted ratings."""
        return Response(results.analysis_of(self.get_object()).as_dict())

    @extend_schema(parameters=[FileSerializer], responses={(200, "*/*"): OpenApiTypes.BINARY})
    @action(detail=True)
    def file(self, request: Request, pk: str) -> FileResponse:
        """The ratings, tables or a chart."""
        return downloads.download(self.get_object(), self.given(FileSerializer)["name"])


router.register("evaluations", Evaluations, basename="evaluation")
