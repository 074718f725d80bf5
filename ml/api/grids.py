from typing import Any

from django.http import FileResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.models.datasets import caption_datasets
from ml.api.curves import SHARED_SETTINGS
from ml.grids.starting import cancel_grid, start_grid
from ml.grids.table import as_records, grid_download, grid_rows
from ml.models import Grid
from screengloss.api.base import ProjectField, Resource, RowField, router


class GridSerializer(serializers.ModelSerializer):
    project = ProjectField()
    dataset = RowField(
        queryset=caption_datasets(), required=False, help_text="By default, all that is accepted now."
    )
    config = serializers.DictField(source="changes", required=False, help_text=SHARED_SETTINGS)
    rows = serializers.SerializerMethodField()

    class Meta:
        model = Grid
        fields = ["id", "project", "dataset", "config", "seed", "rows"]

    def get_rows(self, grid: Grid) -> list[dict[str, Any]]:
        return as_records(grid_rows(grid))


class Grids(Resource):
    """Every run of the captioning paper's Tables III and V, with its test scores or why it was skipped."""

    queryset = Grid.objects.select_related("project")
    serializer_class = GridSerializer
    parser_classes = [JSONParser]

    def create(self, request: Request) -> Response:
        """Queue the runs. Repeated, it keeps those that it has and resumes the stopped ones."""
        given = self.given(GridSerializer)
        grid = start_grid(by=self.user, config=given.pop("changes", {}), **given)
        return Response(GridSerializer(grid).data, status.HTTP_201_CREATED)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        """Cancel the runs that have not ended."""
        cancel_grid(grid := self.get_object())
        return Response(GridSerializer(grid).data)

    @extend_schema(responses={(200, "text/csv"): bytes})
    @action(detail=True)
    def csv(self, request: Request, pk: str) -> FileResponse:
        """The table, for a spreadsheet."""
        return grid_download(self.get_object(), "csv")

    @extend_schema(responses={(200, "text/x-tex"): bytes})
    @action(detail=True)
    def tex(self, request: Request, pk: str) -> FileResponse:
        """The table, for LaTeX."""
        return grid_download(self.get_object(), "tex")


router.register("grids", Grids)
