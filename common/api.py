"""What the apps' views share."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.template.response import SimpleTemplateResponse
from django.utils.cache import get_conditional_response, set_response_etag
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import APIException, UnsupportedMediaType, ValidationError
from rest_framework.request import Request
from rest_framework.settings import api_settings

from common.addresses import site_url


class ServerError(APIException):
    default_code = "server_error"
    default_detail = _("Something went wrong on the server.")


@extend_schema_field({"type": "string", "format": "uri-reference"})
class PageField(serializers.CharField):
    """An object's `url`, from the path of its page."""

    def __init__(self, source: str = "path") -> None:
        super().__init__(source=source, help_text="Its page on the site.")

    def to_representation(self, value: str) -> str:
        return site_url(value)


def file_in(request: Request) -> bytes:
    """The body of a route that takes a file."""
    if request.content_type.startswith("multipart/"):
        raise UnsupportedMediaType("", _("Send the file itself as the body, not a form."))
    return request._request.body


def read_id(value: object, name: str) -> UUID:
    try:
        return UUID(str(value))
    except ValueError:
        raise ValidationError({name: _("Send an id, which is a UUID.")}) from None


def validated(serializer: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    """The checked input of a request: its query for a read, otherwise its body."""
    given = request.query_params.dict() if request.method in ("GET", "HEAD") else request.data
    checked = serializer(data=given, context={"request": request})
    checked.is_valid(raise_exception=True)
    return dict(checked.validated_data)


def render(content: object) -> bytes:
    """As the API's answers are."""
    renderer: Any = api_settings.DEFAULT_RENDERER_CLASSES[0]
    return bytes(renderer().render(content))


def json_response(content: object, status: int = HTTPStatus.OK) -> HttpResponse:
    """What DRF's `Response` gives, without its template machinery, for the busiest routes."""
    return HttpResponse(render(content), "application/json", status)


# For the schema of a route that uses `with_etag`.
NOT_MODIFIED = OpenApiResponse(description="Unchanged since the ETag in If-None-Match.")
ETAG_PARAMETERS = [
    OpenApiParameter("If-None-Match", str, "header", description="An ETag from an earlier answer."),
    OpenApiParameter("ETag", str, "header", response=[200, 304], description="Once final."),
]


def with_etag(request: Request, response: HttpResponse) -> HttpResponse:
    """Tag the answer with a hash of its body, and answer 304 to a client that has it already.

    Clients must always ask again, because staff can void a win and a player can leave.
    """

    def tag(rendered: HttpResponse) -> HttpResponse:
        set_response_etag(rendered)
        rendered["Cache-Control"] = "private, no-cache"
        answer = get_conditional_response(request._request, rendered["ETag"], response=rendered)
        assert answer is not None
        return answer

    if isinstance(response, SimpleTemplateResponse):
        response.add_post_render_callback(tag)
        return response
    return tag(response)
