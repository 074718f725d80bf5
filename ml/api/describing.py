"""Describing screenshots, and user guides."""

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from ml.describing.guides import starting
from ml.describing.uploads import describe_uploads
from screengloss.api.base import Actions, ProjectField, Resource, router
from screengloss.api.resources import JobSerializer


class DescribingSerializer(serializers.Serializer):
    images = serializers.ListField(
        child=serializers.FileField(), min_length=1, help_text="Screenshots, and any view hierarchies."
    )
    project = ProjectField(default=None, help_text="Use only this project's runs.")
    run = serializers.CharField(
        default="", help_text="A run's number, or `pretrained`. By default, the best on validation."
    )
    box = serializers.CharField(default="", help_text="One element to describe: `left,top,right,bottom`.")


class DescribedSerializer(serializers.Serializer):
    image = serializers.CharField()
    high = serializers.CharField()
    low = serializers.ListField(child=serializers.CharField())
    low_boxes = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    )
    run = serializers.IntegerField(allow_null=True)
    model = serializers.CharField()
    pretrained = serializers.BooleanField()
    note = serializers.CharField()


class Describing(Actions):
    parser_classes = [MultiPartParser]
    pagination_class = None
    filter_backends = []

    @extend_schema(request=DescribingSerializer, responses={200: DescribedSerializer(many=True)})
    def create(self, request: Request) -> Response:
        """Caption up to 12 screenshots. They are not kept."""
        asked = self.given(DescribingSerializer)
        return Response(describe_uploads(asked.pop("images"), **asked))


class GuideSerializer(serializers.Serializer):
    project = ProjectField()
    app = serializers.CharField(allow_blank=True, trim_whitespace=False)
    title = serializers.CharField(default="", allow_blank=True, max_length=200)
    run = serializers.CharField(
        default="", allow_blank=True, help_text="Writes the screens that have no accepted captions."
    )


class Guides(Resource):
    """Each is a job. When it is done, its download is a zip of Markdown, HTML and pictures."""

    queryset = starting.GUIDES
    serializer_class = JobSerializer

    @extend_schema(request=GuideSerializer, responses={202: JobSerializer})
    def create(self, request: Request) -> Response:
        """Make a user guide of one app's screens."""
        job = starting.start_guide(by=self.user, **self.given(GuideSerializer))
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)

    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    @action(detail=True)
    def download(self, request: Request, pk: str) -> FileResponse:
        return starting.download(self.get_object())


router.register("describe", Describing, basename="describe")
router.register("guides", Guides, basename="guide")
