"""JSON parsing that refuses, in one place, what would break a field or the database later."""

import json
import re
from collections.abc import Mapping
from typing import IO, Any

from django.conf import settings
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser

UNSTORABLE = re.compile("[\0\ud800-\udfff]")
LARGEST_NUMBER = 2**53


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            body = json.loads(stream.read().decode("utf-8-sig"))
        except RecursionError:
            raise _too_deep() from None
        except (json.JSONDecodeError, UnicodeDecodeError) as error:
            raise ParseError(f"The body is not valid JSON: {error}.") from None
        except ValueError:
            raise _out_of_range() from None
        if not isinstance(body, dict):
            raise ParseError("The body must be a JSON object.")
        _check(body, settings.MAX_JSON_DEPTH)
        return body


def _check(value: object, depth_left: int) -> None:
    if isinstance(value, str):
        if UNSTORABLE.search(value):
            raise ParseError("A string holds a NUL character or a lone surrogate.")
    elif isinstance(value, int | float):
        # Written this way round so that NaN fails too.
        if not abs(value) <= LARGEST_NUMBER:
            raise _out_of_range()
    elif isinstance(value, dict | list):
        if not depth_left:
            raise _too_deep()
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(item, depth_left - 1)


def _too_deep() -> ParseError:
    return ParseError(f"JSON may be nested at most {settings.MAX_JSON_DEPTH} deep.")


def _out_of_range() -> ParseError:
    return ParseError("A number is out of range.")
