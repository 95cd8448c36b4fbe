"""A finished game's measures and its EVF file, over HTTP."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import caller
from common.api import ETAG_PARAMETERS, NOT_MODIFIED, with_etag
from common.lanes import Lane
from games import access
from games.api.views.records import BINARY
from games.api.views.watching import FinishedGameView, download
from games.measures.measuring import evf_for, figures_for
from puzzles.engine.measures.evf import NoEvf
from puzzles.engine.measures.figures import Figures
from puzzles.translating import translate


class MeasuresSerializer(serializers.Serializer[Figures]):
    """As ms-toollib defines them, with t in seconds, B the board's 3BV and b the 3BV solved.

    A win solves all of B. What rests on 3BV is null in Tentaizu, Tessera and a carried-on game,
    and so is a ratio whose divisor is 0.
    """

    openings = serializers.IntegerField(allow_null=True, help_text="Regions of zeros.")
    islands = serializers.IntegerField(
        allow_null=True, help_text="Regions of numbers that no opening shows."
    )
    zini = serializers.IntegerField(allow_null=True, help_text="Greedy ZiNi.")
    reveals = serializers.IntegerField()
    flags = serializers.IntegerField(help_text="Moves that set or clear any mark.")
    chords = serializers.IntegerField()
    wasted = serializers.IntegerField(help_text="Those of the three that were not effective.")
    ioe = serializers.FloatField(allow_null=True, help_text="b / clicks")
    throughput = serializers.FloatField(allow_null=True, help_text="b / effective clicks")
    correctness = serializers.FloatField(allow_null=True, help_text="Effective clicks / clicks")
    rqp = serializers.FloatField(allow_null=True, help_text="t² / b")
    stnb = serializers.FloatField(
        allow_null=True,
        help_text="c·b / t^1.7 · √(b/B). Only at 8 × 8 with 10 mines, intermediate and expert.",
    )
    estimated_ms = serializers.IntegerField(allow_null=True, help_text="t·B / b")


class MeasuresView(FinishedGameView):
    lane = Lane.HEAVY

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
    lane = Lane.HEAVY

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
            raise NotFound(translate(error)) from None
        headers = download(f"surefoot-{pk}.evf")
        return with_etag(request, HttpResponse(file, BINARY, headers=headers))


urlpatterns = [
    path("games/<uuid:pk>/measures/", MeasuresView.as_view()),
    path("games/<uuid:pk>/evf/", EvfView.as_view()),
]
