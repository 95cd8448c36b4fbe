"""Adds every error answer to the OpenAPI document.

Most follow from how a view is set up. A view lists the rest as `problems`, a mapping from method
to exception classes.
"""

from collections import defaultdict
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from drf_spectacular.openapi import AutoSchema
from rest_framework import exceptions, serializers
from rest_framework.permissions import SAFE_METHODS, AllowAny

from accounts.errors import CsrfFailed, ReadOnlyToken
from config.api.errors import PROBLEM_JSON, BodyTooLarge, DatabaseUnavailable, Interrupted
from puzzles.api import LEVEL_NAMES, VARIANT_NAMES, ReasonSerializer

RETRY_AFTER = {
    "Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}},
}


class ShelfProgressSerializer(serializers.Serializer[Any]):
    """With `pool_empty`, for a kind of board that takes seconds to make."""

    making = serializers.BooleanField(help_text="A worker is on a board of this kind.")
    ahead = serializers.IntegerField(help_text="Boards of other kinds that come first.")
    elapsed_ms = serializers.IntegerField(help_text="Since it began, or else was first asked for.")
    typical_ms = serializers.IntegerField(allow_null=True, help_text="What the last one took.")


class OpenDailySerializer(serializers.Serializer[Any]):
    """With `daily_open`: the daily to win first."""

    date = serializers.DateField()
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)


class ProblemSerializer(serializers.Serializer[Any]):
    """An RFC 9457 problem document."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable, and meant for programs.")
    detail = serializers.CharField(help_text="The cause, meant for people.")
    progress = ShelfProgressSerializer(required=False)
    daily = OpenDailySerializer(required=False)
    clash = ReasonSerializer(
        many=True, required=False, help_text="With `impossible_position`: clues that clash."
    )
    mines = serializers.IntegerField(
        required=False, help_text="With `too_dense`: a count that works."
    )

    def get_fields(self) -> dict[str, Any]:
        # Declared here because `errors` is also a property of every serializer.
        errors = serializers.DictField(
            child=serializers.ListField(child=serializers.CharField()),
            required=False,
            help_text="Messages by field. A nested field has a dotted name: `moves.3.row`.",
        )
        return {**super().get_fields(), "errors": errors}


class ProblemAwareSchema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            operation["responses"] |= self._problem_responses(operation)
        return operation

    def _problem_responses(self, operation: dict[str, Any]) -> dict[str, Any]:
        codes = defaultdict(list)
        for problem in dict.fromkeys(self._problems(operation)):
            codes[HTTPStatus(problem.status_code)].append(f"`{problem.default_code}`")
        content = {
            PROBLEM_JSON: {"schema": self.resolve_serializer(ProblemSerializer(), "response").ref}
        }
        return {
            str(status.value): {"description": ", ".join(names), "content": content}
            | ({"headers": RETRY_AFTER} if status in (429, 503) else {})
            for status, names in sorted(codes.items())
        }

    def _problems(self, operation: dict[str, Any]) -> Iterator[type[exceptions.APIException]]:
        places = {parameter["in"] for parameter in operation.get("parameters", [])}
        yield exceptions.ParseError
        if "requestBody" in operation or "query" in places:
            yield exceptions.ValidationError
        if "requestBody" in operation:
            yield from (BodyTooLarge, exceptions.UnsupportedMediaType)
        if "path" in places:
            yield exceptions.NotFound
        if self.view.authentication_classes:
            yield from (exceptions.AuthenticationFailed, DatabaseUnavailable)
        if not all(isinstance(rule, AllowAny) for rule in self.view.get_permissions()):
            yield exceptions.NotAuthenticated
        if self.method not in SAFE_METHODS:
            yield from (CsrfFailed, ReadOnlyToken)
        yield from (exceptions.Throttled, Interrupted)
        yield from getattr(self.view, "problems", {}).get(self.method, ())
