import threading
from typing import Any

from django.http import HttpResponse
from django.utils import timezone
from django.utils.cache import get_conditional_response, set_response_etag
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework import serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from common.lanes import Lane


class PingSerializer(serializers.Serializer[Any]):
    time = serializers.DateTimeField()


class PingView(APIView):
    lane = Lane.QUICK
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="ping", tags=["service"], responses=PingSerializer)
    def get(self, request: Request) -> Response:
        """The server's time."""
        return Response({"time": timezone.now()})


class SchemaView(SpectacularAPIView):
    """YAML, or JSON by `Accept` or `?format=json`. A process builds each only once."""

    lane = Lane.HEAVY
    content_negotiation_class = DefaultContentNegotiation
    _built: dict[str, HttpResponse] = {}
    # drf-spectacular keeps its working state in globals.
    _building = threading.Lock()

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        media_type = request.accepted_renderer.media_type
        with self._building:
            if media_type not in self._built:
                self._built[media_type] = self._build(request)
        built = self._built[media_type]
        response = HttpResponse(built.content, headers=built.headers)
        response["Cache-Control"] = "no-cache"
        return get_conditional_response(request, built["ETag"], response=response) or response

    def _build(self, request: Request) -> HttpResponse:
        document = self.generator_class().get_schema(request=None, public=True)  # type: ignore[no-untyped-call]
        renderer = request.accepted_renderer
        content = renderer.render(document, renderer.media_type, {})
        charset = f"; charset={renderer.charset}" if renderer.charset else ""
        headers = {"Content-Disposition": f'inline; filename="Surefoot API.{renderer.format}"'}
        response = HttpResponse(content, renderer.media_type + charset, headers=headers)
        set_response_etag(response)
        return response
