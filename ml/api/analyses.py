from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.api.vetting import OfProjectSerializer
from annotations.models.datasets import caption_datasets
from ml.jobs import starting
from ml.models import Analysis
from ml.topics import name_topics
from screengloss.api.base import Actions, ProjectField, Resource, RowField, router
from screengloss.api.resources import JobSerializer
from screengloss.jobs.control import create_job


class AnalysisSerializer(serializers.ModelSerializer):
    project = ProjectField()
    dataset = RowField(queryset=caption_datasets(), required=False, write_only=True)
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


router.register("analyses", Analyses)
router.register("triage", Triage, basename="triage")
