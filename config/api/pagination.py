from typing import Any

from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request

MAX_PAGE_SIZE = 100


class PageQuery(serializers.Serializer[Any]):
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=25)


class NewestFirst(CursorPagination):
    ordering = "-created_at"
    page_size_query_param = "page_size"
    page_size_query_description = f"From 1 to {MAX_PAGE_SIZE}; 25 by default."

    def get_page_size(self, request: Request) -> int:
        query = PageQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        return int(query.validated_data["page_size"])

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        # DRF's own says `nullable`, which OpenAPI 3.1 has dropped.
        link = {"type": ["string", "null"], "format": "uri"}
        properties = {"next": link, "previous": {**link}, "results": schema}
        return {"type": "object", "required": [*properties], "properties": properties}

    def decode_cursor(self, request: Request) -> Cursor | None:
        # DRF hands the position to the database unchecked.
        try:
            cursor = super().decode_cursor(request)
            if cursor is None or cursor.position is None or _is_utc_time(str(cursor.position)):
                return cursor
        except (NotFound, ValueError):
            pass
        raise ValidationError({"cursor": _("Use a `next` or `previous` link as it was given.")})


def _is_utc_time(text: str) -> bool:
    return text.endswith("+00:00") and parse_datetime(text) is not None
