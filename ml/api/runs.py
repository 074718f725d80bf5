from dataclasses import asdict, fields
from typing import Any

from django.db.models import Prefetch
from django.http import FileResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.parsers import JSONParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.models.datasets import all_datasets
from ml.api.locating import MissesSerializer, MissQuerySerializer, TargetScoreSerializer
from ml.api.scores import ScoreSerializer
from ml.catalogue import MODELS
from ml.classifying.requests import classify_uploads
from ml.exporting import export_response
from ml.jobs.runs import start_run
from ml.locating.misses import listed_misses
from ml.models import ClassScore, Run, TargetScore
from screengloss.api.base import ProjectField, Resource, RowField, router
from screengloss.api.resources import JobSerializer


class ClassScoreSerializer(serializers.ModelSerializer):
    class Meta:
        model = ClassScore
        fields = ["split", "values", "majority"]


class ImagesSerializer(serializers.Serializer):
    images = serializers.ListField(child=serializers.FileField(allow_empty_file=True), allow_empty=False)
    maps = serializers.BooleanField(default=False, help_text="Add each `map`, a PNG to lay over the image.")
    skip_unreadable = serializers.BooleanField(
        default=False, help_text="Give a bad image an `error` in place of refusing them all."
    )


class RunSerializer(serializers.ModelSerializer):
    project = ProjectField()
    model = serializers.ChoiceField(list(MODELS))
    dataset = RowField(
        queryset=all_datasets(), required=False, help_text="By default, the data as it is now."
    )
    config = serializers.DictField(
        required=False, help_text="Settings that differ from the model's defaults."
    )
    labels = serializers.CharField(
        required=False, write_only=True, help_text="For a classifier: the label set, if there are several."
    )
    job = JobSerializer(read_only=True)
    class_scores = ClassScoreSerializer(many=True, read_only=True)
    target_scores = TargetScoreSerializer(many=True, read_only=True)
    scores = ScoreSerializer(many=True, read_only=True)

    class Meta:
        model = Run
        fields = [
            "id",
            "project",
            "model",
            "dataset",
            "task",
            "level",
            "labels",
            "preset",
            "config",
            "seed",
            "job",
            "device",
            "curve",
            "predictions",
            "scores",
            "class_scores",
            "target_scores",
        ]
        read_only_fields = ["task", "device", "curve", "predictions"]
        extra_kwargs = {"level": {"required": False}}


class Runs(Resource):
    """Training runs. Cancel or resume one through its job."""

    queryset = Run.objects.select_related("project", "job__project").prefetch_related(
        "scores",
        Prefetch("class_scores", ClassScore.objects.defer("answers", "maps")),
        Prefetch("target_scores", TargetScore.objects.defer("misses")),
    )
    serializer_class = RunSerializer
    parser_classes = [JSONParser]

    def create(self, request: Request) -> Response:
        """Queue a run."""
        run = start_run(by=self.user, **self.given(RunSerializer))
        return Response(RunSerializer(run).data, status.HTTP_201_CREATED)

    @extend_schema(responses=dict[str, Any])
    @action(detail=False)
    def models(self, request: Request) -> Response:
        """Each model, with its task, its presets, and its settings and their defaults."""
        return Response(
            {
                name: {
                    "task": entry.task,
                    "summary": entry.summary,
                    "presets": {key: asdict(preset) for key, preset in entry.presets.items()},
                    "settings": {f.name: {"default": f.default, **f.metadata} for f in fields(entry.config)},
                }
                for name, entry in MODELS.items()
            }
        )

    @extend_schema(request=ImagesSerializer, responses=list[dict[str, Any]])
    @action(detail=True, methods=["post"], parser_classes=[MultiPartParser], pagination_class=None)
    def classify(self, request: Request, pk: str) -> Response:
        """Label images: for each its `image`, `label` and `score`, and the next classes as `others`."""
        given = self.given(ImagesSerializer)
        return Response(classify_uploads(self.get_object(), given.pop("images"), **given))

    @extend_schema(parameters=[MissQuerySerializer], responses=MissesSerializer)
    @action(detail=True, filter_backends=[])
    def misses(self, request: Request, pk: str) -> Response:
        """What a targeting run got wrong, the surest first."""
        found = listed_misses(self.get_object(), **self.given(MissQuerySerializer))
        return Response(MissesSerializer(found).data)

    @extend_schema(responses={(200, "application/zip"): bytes})
    @action(detail=True)
    def export(self, request: Request, pk: str) -> FileResponse:
        """A classification or targeting run's weights, with a model card."""
        return export_response(self.get_object())


router.register("runs", Runs)
