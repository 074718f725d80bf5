from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.models import Description, Screen
from annotations.screens import files
from annotations.screens.elements import elements_of
from annotations.screens.exclusion import set_excluded
from screengloss.access import Access
from screengloss.api.base import IdField, InProject, ProjectField, Resource, router


class ScreenSerializer(serializers.ModelSerializer):
    project = ProjectField(read_only=True)

    class Meta:
        model = Screen
        fields = [
            "id",
            "project",
            "key",
            "app",
            "category",
            "group",
            "split",
            "excluded",
            "image_hash",
            "width",
            "height",
        ]


class ScreenFilter(InProject):
    class Meta:
        model = Screen
        fields = ["key", "app", "category", "split", "excluded"]


class ExclusionSerializer(serializers.Serializer):
    screens = serializers.ListField(child=IdField())
    excluded = serializers.BooleanField(default=True)


class Screens(Resource):
    """Screenshots, with or without their image."""

    access = Access.VETTER
    write_access = Access.RESEARCHER
    serializer_class = ScreenSerializer
    filterset_class = ScreenFilter

    def get_queryset(self) -> QuerySet[Screen]:
        return Screen.objects.select_related("project")

    @extend_schema(responses={(200, "image/*"): bytes})
    @action(detail=True)
    def image(self, request: Request, pk: str) -> HttpResponseBase:
        """The file as it was imported."""
        screen = self.get_object()
        return files.image_response(screen.image_hash, screen.image_format)

    @extend_schema(responses=list[dict[str, Any]])
    @action(detail=True, pagination_class=None)
    def elements(self, request: Request, pk: str) -> Response:
        """The hierarchy's elements, with boxes in image pixels."""
        screen = self.get_object()
        return Response(elements_of(screen.pk, screen.width, screen.height))

    @extend_schema(
        request=ExclusionSerializer,
        responses=inline_serializer("Excluded", {"changed": serializers.IntegerField()}),
    )
    @action(detail=False, methods=["post"])
    def exclude(self, request: Request) -> Response:
        """Keep screens from workers and new datasets, or with `excluded` false let them back."""
        given = self.given(ExclusionSerializer)
        return Response({"changed": set_excluded(given["screens"], given["excluded"])})


class DescriptionSerializer(serializers.ModelSerializer):
    class Meta:
        model = Description
        fields = ["id", "screen", "assignment", "status", "high", "low", "boxes", "corrected_by"]


class DescriptionFilter(InProject):
    class Meta:
        model = Description
        fields = ["screen", "assignment", "status"]


class Descriptions(Resource):
    """One person's captions of one screen. A corrected one stays, as `replaced`."""

    access = Access.VETTER
    serializer_class = DescriptionSerializer
    filterset_class = DescriptionFilter

    def get_queryset(self) -> QuerySet[Description]:
        return Description.objects.all()


router.register("screens", Screens, basename="screen")
router.register("descriptions", Descriptions, basename="description")
