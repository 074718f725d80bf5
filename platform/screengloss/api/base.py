"""What the apps' resources are built from."""

from typing import Any, cast

from django.contrib.auth.models import User
from django_filters import CharFilter, FilterSet
from rest_framework import mixins, routers, serializers, viewsets

from screengloss.access import Access
from screengloss.models import Project

router = routers.SimpleRouter()


class ProjectField(serializers.SlugRelatedField):
    def __init__(self, **options: Any) -> None:
        queryset = None if options.get("read_only") else Project.objects.all()
        super().__init__(slug_field="slug", queryset=queryset, **options)


class IdField(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=2**63 - 1, **options)


class RowField(serializers.PrimaryKeyRelatedField):
    def __init__(self, **options: Any) -> None:
        options["pk_field"] = IdField()
        super().__init__(**options)


class InProject(FilterSet):
    project = CharFilter(field_name="project__slug", help_text="A project's slug.")


class Actions(viewsets.GenericViewSet):
    access = Access.RESEARCHER
    lookup_value_regex = r"\d{1,18}"

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def given(self, serializer: type[serializers.Serializer]) -> dict[str, Any]:
        """The request's body, or for a GET its query, once `serializer` has accepted it."""
        request = self.request
        checked = serializer(
            data=request.query_params.dict() if request.method in ("GET", "HEAD") else request.data
        )
        checked.is_valid(raise_exception=True)
        return dict(checked.validated_data)


class Resource(mixins.ListModelMixin, mixins.RetrieveModelMixin, Actions):
    filterset_class: type[FilterSet] | None = InProject
