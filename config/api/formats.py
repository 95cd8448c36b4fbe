"""How bodies are read and answers written."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.utils.encoders import JSONEncoder


class IgnoreAccept(DefaultContentNegotiation):
    """Each route has one format, so there is nothing to negotiate and no reason for a 406."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


LARGEST_NUMBER = 2**53


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        return self.read(stream.read())

    def read(self, data: bytes) -> dict[str, Any]:
        try:
            body = orjson.loads(data.removeprefix(BOM_UTF8))
        except orjson.JSONDecodeError as error:
            raise ParseError(
                _("The body is not valid JSON: {error}.").format(error=error)
            ) from None
        if not isinstance(body, dict):
            raise ParseError(_("The body must be a JSON object."))
        _check(body, may_hold_nul=b"\\u0000" in data)
        return body


def _check(body: dict[str, Any], may_hold_nul: bool) -> None:
    """A level at a time, since a call for each value would make a large body slow to refuse."""
    level: list[Any] = [body]
    for depth_left in range(settings.MAX_JSON_DEPTH, -1, -1):
        below: list[Any] = []
        for value in level:
            kind = type(value)
            if kind is str:
                if may_hold_nul and "\0" in value:
                    raise ParseError(_("A string holds a NUL character."))
            elif kind is list or kind is dict:
                if not depth_left:
                    raise _too_deep()
                if kind is list or may_hold_nul:
                    below += value
                if kind is dict:
                    below += value.values()
            elif value and abs(value) > LARGEST_NUMBER:
                raise _out_of_range()
        if not below:
            return
        level = below


def _too_deep() -> ParseError:
    return ParseError(
        _("JSON may be nested at most {most} deep.").format(most=settings.MAX_JSON_DEPTH)
    )


def _out_of_range() -> ParseError:
    return ParseError(_("A number is out of range."))


OPTIONS = orjson.OPT_NON_STR_KEYS | orjson.OPT_UTC_Z

_as_plain_value = JSONEncoder().default


class FastJSONRenderer(JSONRenderer):
    """The same JSON as DRF's, several times faster."""

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else orjson.dumps(data, _as_plain_value, OPTIONS)
