from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from common.api.caching import ETAG_PARAMETERS, NOT_MODIFIED, with_etag
from games import access
from games.api.views.records import BINARY
from games.api.views.watching import FinishedGameView, download
from games.measures.api.responses import MeasuresSerializer
from games.measures.measuring import evf_for, figures_for
from puzzles.engine.measures.evf import NoEvf


class MeasuresView(FinishedGameView):
    @extend_schema(
        operation_id="get_measures",
        parameters=ETAG_PARAMETERS,
        responses={200: MeasuresSerializer, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The figures of a finished game that competitive players compare."""
        figures = figures_for(access.watchable_game(caller(request), pk))
        return with_etag(request, Response(MeasuresSerializer(figures).data))


class EvfView(FinishedGameView):
    @extend_schema(
        operation_id="get_evf",
        parameters=ETAG_PARAMETERS,
        responses={(200, BINARY): OpenApiTypes.BINARY, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """A finished game as an EVF replay. Tentaizu, Tessera and carried-on games have none."""
        try:
            file = evf_for(access.watchable_game(caller(request), pk))
        except NoEvf as error:
            raise NotFound(str(error)) from None
        headers = download(f"surefoot-{pk}.evf")
        return with_etag(request, HttpResponse(file, BINARY, headers=headers))
