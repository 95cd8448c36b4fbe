from http import HTTPStatus

from django.http import HttpResponse
from rest_framework.request import Request


def json_response(request: Request, content: object, status: int = HTTPStatus.OK) -> HttpResponse:
    """What DRF's `Response` gives, without its template machinery, for the busiest routes."""
    return HttpResponse(request.accepted_renderer.render(content), "application/json", status)
