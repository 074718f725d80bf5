"""Permissions, paging and errors for every API view."""

import re
from typing import Any

from rest_framework import status
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.response import Response

from screengloss.access import permits
from screengloss.errors import Refused, Unconfirmed


class HasRole(BasePermission):
    """A view's `access` applies to every method, unless it has a stricter `write_access`."""

    def has_permission(self, request: Request, view: Any) -> bool:
        writing = request.method not in SAFE_METHODS
        return permits(request.user, (writing and getattr(view, "write_access", None)) or view.access)


class Paging(CursorPagination):
    ordering = "id"
    page_size = 100
    page_size_query_param = "limit"
    max_page_size = 1000

    def decode_cursor(self, request: Request) -> Any:
        cursor = super().decode_cursor(request)
        if cursor and cursor.position is not None and not re.fullmatch("[0-9]{1,18}", str(cursor.position)):
            raise NotFound(self.invalid_cursor_message)
        return cursor


def handle_exception(error: Exception, context: Any) -> Response | None:
    from rest_framework.views import exception_handler  # that module loads this one

    if isinstance(error, Refused):
        total = {"total": error.total} if isinstance(error, Unconfirmed) else {}
        return Response({"detail": str(error), **total}, status.HTTP_409_CONFLICT)
    return exception_handler(error, context)
