"""Puts right two things about a request's body before Django, which trips over both, reads it."""

from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

FILE_ROUTES = {"/api/v1/games/upload/", "/api/v1/replays/"}


def body_limit(path: str) -> int:
    """The most bytes that a request to this path may send."""
    if path.startswith("/admin/"):
        # A form wraps its file, and percent-encoding can triple what is pasted.
        return 4 * settings.MAX_FILE_BYTES
    if path.startswith("/api/v1/designs/"):
        # A design lists every cell's outline and neighbours, as a file does.
        return settings.MAX_FILE_BYTES
    return settings.MAX_FILE_BYTES if path in FILE_ROUTES else settings.MAX_BODY_BYTES


def tidy_bodies(application: WSGIApplication) -> WSGIApplication:
    def wrapper(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        _measure_chunked_body(environ)
        _drop_type_parameters(environ)
        return application(environ, start_response)

    return wrapper


def _measure_chunked_body(environ: WSGIEnvironment) -> None:
    """Django reads a body without Content-Length as empty, and many clients send just that."""
    if "HTTP_TRANSFER_ENCODING" in environ and not environ.get("CONTENT_LENGTH"):
        # One byte past the limit is enough for the body to be refused as too large.
        body = environ["wsgi.input"].read(body_limit(environ["PATH_INFO"]) + 1)
        environ["wsgi.input"] = BytesIO(body)
        environ["CONTENT_LENGTH"] = str(len(body))


def _drop_type_parameters(environ: WSGIEnvironment) -> None:
    """A bad one raises before any error handler exists, and only a form's boundary is needed."""
    media_type, *parameters = environ.get("CONTENT_TYPE", "").split(";")
    if parameters:
        boundary = [each for each in parameters if each.strip().lower().startswith("boundary=")]
        environ["CONTENT_TYPE"] = ";".join([media_type, *boundary])
