from typing import Any

from rest_framework import serializers
from rest_framework.request import Request


class TurnedQuery(serializers.Serializer[Any]):
    turned = serializers.BooleanField(
        default=False,
        help_text="The client draws rows as columns, so the prose should too. Cells do not change.",
    )


def is_turned(request: Request) -> bool:
    """Read from the query, whatever the method."""
    query = TurnedQuery(data=request.query_params.dict())
    query.is_valid(raise_exception=True)
    return bool(query.validated_data["turned"])
