from http import HTTPStatus

from django.http import HttpResponse
from rest_framework.utils.encoders import JSONEncoder

_encode = JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


def json_response(content: object, status: int = HTTPStatus.OK) -> HttpResponse:
    """What DRF's `Response` renders, at half the cost, for the routes that every game calls."""
    return HttpResponse(_encode(content), "application/json", status)
