from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import caller, player_of
from common.api.requests import validated
from common.api.responses import json_response
from games.races import lobby
from games.races.api.requests import NewRaceSerializer
from games.races.api.responses import RaceSerializer, present_race
from games.races.errors import NotHost, RaceFull, RaceNotOver, RaceStarted, TooFewRacers
from games.races.running import poll
from puzzles.errors import PoolEmpty


def _answer(request: Request, race_id: UUID, status: HTTPStatus = HTTPStatus.OK) -> HttpResponse:
    viewer = caller(request)
    return json_response(request, present_race(poll(viewer, race_id), viewer), status)


class RaceListView(APIView):
    throttle_scope = "races"

    @extend_schema(
        operation_id="create_race", request=NewRaceSerializer, responses={201: RaceSerializer}
    )
    def post(self, request: Request) -> HttpResponse:
        """Make a race, as its host. Whoever has its id can join."""
        race = lobby.create(player_of(request), validated(NewRaceSerializer, request)["kind"])
        return _answer(request, race.pk, HTTPStatus.CREATED)


class RaceView(APIView):
    permission_classes = (AllowAny,)
    throttle_scope = "polls"

    @extend_schema(operation_id="get_race", responses=RaceSerializer)
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """How the race stands. Ask twice a second; once it runs, play its `game`."""
        return _answer(request, pk)


class JoinView(APIView):
    throttle_scope = "races"
    problems = {"POST": [RaceStarted, RaceFull]}

    @extend_schema(operation_id="join_race", request=None, responses=RaceSerializer)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Join before the countdown. It is safe to send twice."""
        lobby.join(player_of(request), pk)
        return _answer(request, pk)


class LeaveView(APIView):
    throttle_scope = "races"
    problems = {"POST": [RaceStarted]}

    @extend_schema(operation_id="leave_race", request=None, responses=RaceSerializer)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Leave before the countdown. After it, resign the game."""
        lobby.leave(player_of(request), pk)
        return _answer(request, pk)


class StartView(APIView):
    throttle_scope = "races"
    problems = {"POST": [NotHost, TooFewRacers, PoolEmpty]}

    @extend_schema(operation_id="start_race", request=None, responses=RaceSerializer)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Begin the countdown, as the host. It is safe to send twice."""
        lobby.start(player_of(request), pk)
        return _answer(request, pk)


class RematchView(APIView):
    throttle_scope = "races"
    problems = {"POST": [RaceNotOver, RaceStarted, RaceFull]}

    @extend_schema(operation_id="join_rematch", request=None, responses=RaceSerializer)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Join the race that follows a finished one, making it if need be, and get that race."""
        return _answer(request, lobby.rematch(player_of(request), pk))
