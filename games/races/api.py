"""Races over HTTP."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import caller, player_of
from accounts.models import Player
from common.api import json_response, validated
from games.models import Status
from games.races import lobby
from games.races.errors import NotHost, RaceFull, RaceNotOver, RaceStarted, TooFewRacers
from games.races.lineup import Entrant, Lineup
from games.races.models import RaceStatus
from games.races.running import poll
from puzzles.api import GRADES, LEVEL_NAMES, VARIANT_NAMES, ProvedKindSerializer
from puzzles.pool.waiting import PoolEmpty


class NewRaceSerializer(ProvedKindSerializer):
    """The kind of board to race on: any that is proved, so not classic."""


RACE_STATUSES = [status.value for status in RaceStatus]


class RacerSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    status = serializers.ChoiceField(Status.choices, help_text="`ready` until the race runs.")
    progress = serializers.FloatField(
        help_text="From 0 to 1: the safe cells that are open or, in Tentaizu, the flags placed."
    )
    time_ms = serializers.IntegerField(allow_null=True, help_text="Of a win, from `starts_at`.")
    place = serializers.IntegerField(
        allow_null=True, help_text="A winner's at once, and everyone's at the finish."
    )
    host = serializers.BooleanField(help_text="May start the race.")
    away = serializers.BooleanField(help_text="Has neither polled nor moved for a while.")
    game = serializers.UUIDField(allow_null=True, help_text="Null until the race has finished.")


class RaceSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES)
    status = serializers.ChoiceField(RACE_STATUSES)
    now = serializers.DateTimeField(help_text="The server's time, to count down by.")
    starts_at = serializers.DateTimeField(allow_null=True)
    game = serializers.UUIDField(allow_null=True, help_text="The caller's; null until it runs.")
    players = RacerSerializer(many=True, help_text="In the order of joining.")
    rematch = serializers.UUIDField(allow_null=True, help_text="The race that follows this one.")


def present_race(lineup: Lineup, viewer: Player | None) -> dict[str, Any]:
    race, mine, host = lineup.race, lineup.entrant_of(viewer), lineup.host
    status = race.status_at(lineup.now)
    is_finished = status is RaceStatus.FINISHED
    return {
        "id": str(race.id),
        "variant": race.variant,
        "level": race.level,
        "grade": race.grade,
        "status": status,
        "now": lineup.now,
        "starts_at": race.starts_at,
        "game": str(mine.game.pk) if mine and mine.game else None,
        "players": [
            {
                "username": entrant.username,
                "status": _status_of(entrant, status),
                "progress": round(entrant.progress, 3),
                "time_ms": entrant.winning_ms,
                "place": lineup.place_of(entrant),
                "host": entrant is host,
                "away": not is_finished and lineup.is_away(entrant),
                "game": str(entrant.game.pk) if is_finished and entrant.game else None,
            }
            for entrant in lineup.entrants
        ],
        "rematch": race.rematch_id and str(race.rematch_id),
    }


def _status_of(entrant: Entrant, race: RaceStatus) -> str:
    if entrant.game and entrant.is_done:
        return entrant.game.status
    by_race = {RaceStatus.RUNNING: Status.PLAYING, RaceStatus.FINISHED: Status.ABANDONED}
    return by_race.get(race, Status.READY)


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


urlpatterns = [
    path("races/", RaceListView.as_view()),
    path("races/<uuid:pk>/", RaceView.as_view()),
    path("races/<uuid:pk>/join/", JoinView.as_view()),
    path("races/<uuid:pk>/leave/", LeaveView.as_view()),
    path("races/<uuid:pk>/start/", StartView.as_view()),
    path("races/<uuid:pk>/rematch/", RematchView.as_view()),
]
