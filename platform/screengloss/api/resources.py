from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from screengloss.access import Access
from screengloss.api.base import InProject, ProjectField, Resource, router
from screengloss.jobs import control
from screengloss.models import Job, Project, Source


class ProjectSerializer(serializers.ModelSerializer):
    class Meta:
        model = Project
        fields = ["id", "slug", "name", "contact", "second_review_percent", "created_at"]


class Projects(mixins.CreateModelMixin, mixins.UpdateModelMixin, Resource):
    """A project holds one study's screens, work, datasets and runs."""

    access = Access.VETTER
    write_access = Access.RESEARCHER
    queryset = Project.objects.all()
    serializer_class = ProjectSerializer
    filterset_class = None
    lookup_field = "slug"
    lookup_value_regex = r"[-\w]+"


class JobSerializer(serializers.ModelSerializer):
    project = ProjectField(read_only=True)

    class Meta:
        model = Job
        fields = [
            "id",
            "project",
            "kind",
            "status",
            "progress",
            "message",
            "result",
            "created_at",
            "finished_at",
        ]


class JobFilter(InProject):
    class Meta:
        model = Job
        fields = ["kind", "status"]


class Jobs(Resource):
    """Imports, runs and analyses report their progress and result here."""

    queryset = Job.objects.select_related("project")
    serializer_class = JobSerializer
    filterset_class = JobFilter

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        """Stop a queued or running job."""
        control.cancel(job := self.get_object())
        return Response(JobSerializer(job).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: str) -> Response:
        """Queue a failed or cancelled job again."""
        control.retry(job := self.get_object())
        return Response(JobSerializer(job).data)


class SourceSerializer(serializers.ModelSerializer):
    project = ProjectField(read_only=True)

    class Meta:
        model = Source
        fields = ["id", "project", "name", "job", "created_at"]


class Sources(Resource):
    """Finished imports, which a dataset can be limited to."""

    queryset = Source.objects.filter(revealed=True).select_related("project")
    serializer_class = SourceSerializer


router.register("projects", Projects)
router.register("jobs", Jobs)
router.register("sources", Sources)
