from typing import Any

from rest_framework import serializers
from rest_framework.request import Request


def validated(serializer: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    """The checked input of a request: its query for a read, otherwise its body."""
    given = request.query_params.dict() if request.method in ("GET", "HEAD") else request.data
    checked = serializer(data=given, context={"request": request})
    checked.is_valid(raise_exception=True)
    return dict(checked.validated_data)
