from dataclasses import replace

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.models import Level, PredictionSet
from annotations.models.datasets import caption_datasets
from ml.comparing import ORDERS, compare_scores
from ml.jobs import starting
from ml.models import Run, Score
from ml.tables import tables
from screengloss.api.base import Resource, RowField, router
from screengloss.api.resources import JobSerializer


class ScoreSerializer(serializers.ModelSerializer):
    class Meta:
        model = Score
        fields = [
            "id",
            "dataset",
            "predictions",
            "run",
            "level",
            "split",
            "screens",
            "values",
            "constant_caption",
            "constant_values",
            "intervals",
            "shuffled",
        ]


class ScoringSerializer(serializers.Serializer):
    dataset = RowField(queryset=caption_datasets())
    run = RowField(queryset=Run.objects.all(), required=False)
    predictions = RowField(queryset=PredictionSet.objects.all(), required=False)
    level = serializers.ChoiceField(Level.values, required=False, help_text="For imported predictions.")


class LeaderboardQuery(serializers.Serializer):
    dataset = RowField(queryset=caption_datasets())


class RowSerializer(serializers.Serializer):
    name = serializers.CharField()
    score = serializers.IntegerField(source="score.pk", allow_null=True, help_text="Null for `constant`.")
    run = serializers.IntegerField(source="score.run_id", allow_null=True)
    values = serializers.DictField(child=serializers.FloatField())
    intervals = serializers.DictField(child=serializers.ListField(child=serializers.FloatField()))
    shuffled = serializers.DictField()


class TableSerializer(serializers.Serializer):
    level = serializers.CharField(source="first.level")
    split = serializers.CharField(source="first.split")
    screens = serializers.IntegerField(source="first.screens")
    rows = RowSerializer(many=True)


class ComparisonQuery(serializers.Serializer):
    first = RowField(queryset=Score.objects.all())
    second = RowField(
        queryset=Score.objects.all(), default=None, help_text="The constant caption if left out."
    )
    order = serializers.ChoiceField(list(ORDERS.items()), default="screen")
    offset = serializers.IntegerField(min_value=0, default=0)
    limit = serializers.IntegerField(min_value=0, max_value=1000, default=100)


class DifferenceSerializer(serializers.Serializer):
    first = serializers.FloatField()
    second = serializers.FloatField()
    difference = serializers.FloatField()
    low = serializers.FloatField(allow_null=True)
    high = serializers.FloatField(allow_null=True)
    p = serializers.FloatField()


class PairSerializer(serializers.Serializer):
    screen = serializers.IntegerField()
    captions = serializers.ListField(child=serializers.CharField())
    cider_d = serializers.ListField(child=serializers.FloatField())
    references = serializers.ListField(child=serializers.CharField())


class ComparisonSerializer(serializers.Serializer):
    names = serializers.ListField(child=serializers.CharField())
    screens = serializers.IntegerField()
    differences = serializers.DictField(child=DifferenceSerializer())
    pairs = PairSerializer(many=True)


class Scores(Resource):
    """Each beside the constant caption's on the same screens."""

    queryset = Score.objects.all()
    serializer_class = ScoreSerializer
    filterset_class = None
    filterset_fields = ["dataset", "run", "predictions", "split"]

    @extend_schema(request=ScoringSerializer, responses={202: JobSerializer})
    def create(self, request: Request) -> Response:
        """Score a finished run or imported predictions on a dataset."""
        job = starting.start_scoring(by=self.user, **self.given(ScoringSerializer))
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)

    @extend_schema(parameters=[LeaderboardQuery], responses=TableSerializer(many=True))
    @action(detail=False, pagination_class=None, filter_backends=[])
    def leaderboard(self, request: Request) -> Response:
        """A dataset's systems by CIDEr-D, in a table for each set of screens."""
        found = tables(self.given(LeaderboardQuery)["dataset"].scores.all())
        return Response(TableSerializer(found, many=True).data)

    @extend_schema(parameters=[ComparisonQuery], responses=ComparisonSerializer)
    @action(detail=False)
    def compare(self, request: Request) -> Response:
        """A paired test between two scores, and their captions side by side."""
        asked = self.given(ComparisonQuery)
        found = compare_scores(asked["first"], asked["second"], asked["order"])
        shown = replace(found, pairs=found.pairs[asked["offset"] :][: asked["limit"]])
        return Response(ComparisonSerializer(shown).data)


router.register("scores", Scores)
