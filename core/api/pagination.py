from typing import Any

from django.db import DataError
from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request

from core.api.validation import validated
from core.errors import InvalidInputError

PAGE_SIZE, MAX_PAGE_SIZE = 100, 1000


class LimitSerializer(serializers.Serializer):
    limit = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=PAGE_SIZE)


class Pages(CursorPagination):
    """A cursor costs the same on the thousandth page as on the first."""

    page_size_query_param = "limit"

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> Any:
        try:
            return super().paginate_queryset(queryset, request, view)
        except (ValueError, OverflowError, DataError):
            # The position inside the cursor is not of the column's type.
            raise InvalidInputError(self.invalid_cursor_message) from None

    def get_page_size(self, request: Request) -> int:
        return int(validated(LimitSerializer, request.query_params)["limit"])

    def get_ordering(self, request: Request, queryset: QuerySet, view: Any) -> tuple[str, ...]:
        return tuple(map(str, queryset.model._meta.ordering or queryset.query.order_by))

    def get_schema_operation_parameters(self, view: Any) -> list[Any]:
        cursor, limit = super().get_schema_operation_parameters(view)
        limit["schema"] |= {"minimum": 1, "maximum": MAX_PAGE_SIZE, "default": PAGE_SIZE}
        return [cursor, limit]
