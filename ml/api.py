from dataclasses import fields
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.api.vetting import OfProjectSerializer
from annotations.models import Level, PredictionSet
from annotations.models.datasets import frozen_datasets
from ml.captioning.registry import MODELS
from ml.jobs import starting
from ml.models import Analysis, Run, Score
from ml.topics import name_topics
from screengloss.api.base import Actions, ProjectField, Resource, RowField, router
from screengloss.api.resources import JobSerializer
from screengloss.jobs.control import create_job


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
        ]


class RunSerializer(serializers.ModelSerializer):
    project = ProjectField()
    model = serializers.ChoiceField(list(MODELS))
    dataset = RowField(
        queryset=frozen_datasets(), required=False, help_text="By default, all that is accepted now."
    )
    config = serializers.DictField(
        required=False, help_text="Settings that differ from the model's defaults."
    )
    job = JobSerializer(read_only=True)
    scores = ScoreSerializer(many=True, read_only=True)

    class Meta:
        model = Run
        fields = [
            "id",
            "project",
            "model",
            "dataset",
            "level",
            "config",
            "seed",
            "job",
            "device",
            "curve",
            "predictions",
            "scores",
        ]
        read_only_fields = ["device", "curve", "predictions"]
        extra_kwargs = {"level": {"required": False}}


class Runs(Resource):
    """Training runs. Cancel or resume one through its job."""

    queryset = Run.objects.select_related("project", "job__project").prefetch_related("scores")
    serializer_class = RunSerializer
    parser_classes = [JSONParser]

    def create(self, request: Request) -> Response:
        """Queue a run."""
        run = starting.start_run(by=self.user, **self.given(RunSerializer))
        return Response(RunSerializer(run).data, status.HTTP_201_CREATED)

    @extend_schema(responses=dict[str, Any])
    @action(detail=False)
    def models(self, request: Request) -> Response:
        """Each model, with its settings and their defaults."""
        return Response(
            {
                name: {
                    "summary": entry.summary,
                    "settings": {f.name: {"default": f.default, **f.metadata} for f in fields(entry.config)},
                }
                for name, entry in MODELS.items()
            }
        )


class ScoringSerializer(serializers.Serializer):
    dataset = RowField(queryset=frozen_datasets())
    run = RowField(queryset=Run.objects.all(), required=False)
    predictions = RowField(queryset=PredictionSet.objects.all(), required=False)
    level = serializers.ChoiceField(Level.values, required=False, help_text="For imported predictions.")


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


class AnalysisSerializer(serializers.ModelSerializer):
    project = ProjectField()
    dataset = RowField(queryset=frozen_datasets(), required=False, write_only=True)
    topics = serializers.ListField(child=serializers.IntegerField(), required=False, write_only=True)
    iterations = serializers.IntegerField(required=False, write_only=True)
    seed = serializers.IntegerField(required=False, write_only=True)
    corpus = serializers.ListField(child=serializers.FileField(), required=False, write_only=True)
    job = JobSerializer(read_only=True)

    class Meta:
        model = Analysis
        fields = ["id", "project", "dataset", "topics", "iterations", "seed", "corpus", "job", "topic_names"]
        read_only_fields = ["topic_names"]


class TopicNamesSerializer(serializers.Serializer):
    names = serializers.DictField(
        child=serializers.CharField(allow_blank=True), help_text="By a key such as high-15-1."
    )


class Analyses(Resource):
    """Counts, topics and cross-entropy. The findings are the job's `result`."""

    queryset = Analysis.objects.select_related("project", "job__project").defer("corpora")
    serializer_class = AnalysisSerializer

    def create(self, request: Request) -> Response:
        """Queue an analysis. Each `corpus` is a text to compare with."""
        given = self.given(AnalysisSerializer)
        corpora = {file.name: file for file in given.pop("corpus", [])}
        analysis = starting.start_analysis(by=self.user, corpora=corpora, **given)
        return Response(AnalysisSerializer(analysis).data, status.HTTP_201_CREATED)

    @extend_schema(request=TopicNamesSerializer)
    @action(detail=True, methods=["post"], url_path="name-topics")
    def name_topics(self, request: Request, pk: str) -> Response:
        """Name topics, or with an empty name unname them."""
        name_topics(analysis := self.get_object(), self.given(TopicNamesSerializer)["names"])
        return Response(AnalysisSerializer(analysis).data)


class Triage(Actions):
    serializer_class = OfProjectSerializer

    @extend_schema(responses={202: JobSerializer})
    def create(self, request: Request) -> Response:
        """Rank the waiting work now. A running site also does this by itself."""
        job = create_job("triage", self.given(OfProjectSerializer)["project"], by=self.user)
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)


router.register("runs", Runs)
router.register("scores", Scores)
router.register("analyses", Analyses)
router.register("triage", Triage, basename="triage")
