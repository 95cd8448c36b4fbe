"""A request and its answer as plain values, which can pass between processes."""

import sys
from collections.abc import Iterable
from io import BytesIO
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication

from django.http import HttpResponse

Headers = list[tuple[bytes, bytes]]


class Head(NamedTuple):
    status: int
    headers: Headers


def environ_of(scope: dict[str, Any]) -> dict[str, Any]:
    """The WSGI environ of an ASGI request, without its streams."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": "http",
    }
    for name, value in scope["headers"]:
        # X_Forwarded_For would pass for the header that a proxy sets.
        if b"_" in name:
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
        text = value.decode("latin-1")
        separator = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = environ[key] + separator + text if key in environ else text
    return environ


def call(
    application: WSGIApplication, environ: dict[str, Any], body: bytes
) -> tuple[Head, Iterable[bytes]]:
    """The caller closes what is returned, on this thread."""
    heads = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
        heads.append(Head(int(status[:3]), _encode(headers)))

    environ |= {"wsgi.input": BytesIO(body), "wsgi.errors": sys.stderr}
    chunks = application(environ, start_response)
    return heads[-1], chunks


def head_of(response: HttpResponse) -> Head:
    return Head(response.status_code, _encode(response.items()))


def _encode(headers: Iterable[tuple[str, str]]) -> Headers:
    # Django puts a space before a cookie.
    return [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
