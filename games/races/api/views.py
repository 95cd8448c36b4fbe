"""Races over HTTP."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import caller, player_of
from common.api import json_response, validated
from common.lanes import Lane
from games.errors import RaceRunning
from games.races import lobby, quick
from games.races.api.responses import (
    CurrentRaceSerializer,
    PacerReplaySerializer,
    RaceSerializer,
    present_pacer_replay,
    present_race,
)
from games.races.errors import NotHost, RaceFull, RaceNotOver, RaceStarted, TooFewRacers
from games.races.running import poll
from puzzles.api import ProvedKindSerializer
from puzzles.engine.variants import VARIANTS
from puzzles.models import kind_fields
from puzzles.pool.waiting import PoolEmpty


class NewRaceSerializer(ProvedKindSerializer):
    """The kind of board to race on. Classic has no grade."""

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        variant = VARIANTS[fields["variant"]]
        if variant.guaranteed:
            return kind_fields(super().validate(fields)["kind"])
        if variant.level(fields["level"]) is None:
            raise ValidationError({"level": _("This variant has no races at that level.")})
        if "grade" in fields:
            raise ValidationError({"grade": _("This variant has no grades.")})
        return {"variant": variant.name, "level": fields["level"], "grade": ""}


class QuickRaceSerializer(NewRaceSerializer):
    """The kind of board to race on, at the level's usual grade."""

    grade = None  # type: ignore[assignment]


def _answer(request: Request, race_id: UUID, status: HTTPStatus = HTTPStatus.OK) -> HttpResponse:
    viewer = caller(request)
    return json_response(present_race(poll(viewer, race_id), viewer), status)


class RaceListView(APIView):
    throttle_scope = "races"

    @extend_schema(
        operation_id="create_race", request=NewRaceSerializer, responses={201: RaceSerializer}
    )
    def post(self, request: Request) -> HttpResponse:
        """Make a race, as its host. Whoever has its id can join."""
        race = lobby.create(player_of(request), validated(NewRaceSerializer, request))
        return _answer(request, race.pk, HTTPStatus.CREATED)


class QuickRaceView(APIView):
    throttle_scope = "races"
    problems = {"POST": [PoolEmpty]}

    @extend_schema(
        operation_id="race_now", request=QuickRaceSerializer, responses={201: RaceSerializer}
    )
    def post(self, request: Request) -> HttpResponse:
        """Race whoever asks for the same kind or, after ten seconds, the pacer.

        Follow the race, and it starts by itself. A caller who is in a race already gets that one.
        """
        race_id = quick.enter(player_of(request), validated(QuickRaceSerializer, request))
        return _answer(request, race_id, HTTPStatus.CREATED)


class CurrentRaceView(APIView):
    throttle_scope = "polls"

    @extend_schema(operation_id="get_current_race", responses=CurrentRaceSerializer)
    def get(self, request: Request) -> HttpResponse:
        """The race that the caller has yet to finish, or the quick race that they wait for."""
        player = player_of(request)
        race = quick.current_race(player)
        lineup = race and poll(None, race.pk)
        shown = present_race(lineup, player) if lineup and not lineup.race.finished_at else None
        return json_response({"race": shown})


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
        """Leave before the countdown. After it, resign the game, as this does in a quick race."""
        quick.leave(player_of(request), pk)
        return _answer(request, pk)


class StartView(APIView):
    throttle_scope = "races"
    problems = {"POST": [NotHost, TooFewRacers, PoolEmpty]}

    @extend_schema(operation_id="start_race", request=None, responses=RaceSerializer)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Begin the countdown, as the host. It is safe to send twice."""
        lobby.start(player_of(request), pk)
        return _answer(request, pk)


class PacerView(APIView):
    throttle_scope = "races"
    problems = {"PUT": [NotHost, RaceStarted, RaceFull], "DELETE": [NotHost, RaceStarted]}

    @extend_schema(operation_id="add_pacer", request=None, responses=RaceSerializer)
    def put(self, request: Request, pk: UUID) -> HttpResponse:
        """Add the pacer, as the host. It plays at the racers' middle pace."""
        lobby.set_pacer(player_of(request), pk, True)
        return _answer(request, pk)

    @extend_schema(operation_id="remove_pacer", responses={200: RaceSerializer})
    def delete(self, request: Request, pk: UUID) -> HttpResponse:
        """Take the pacer out again, as the host."""
        lobby.set_pacer(player_of(request), pk, False)
        return _answer(request, pk)


class PacerReplayView(APIView):
    lane = Lane.HEAVY
    permission_classes = (AllowAny,)
    throttle_scope = "replays"
    problems = {"GET": [RaceRunning]}

    @extend_schema(operation_id="get_pacer_replay", responses=PacerReplaySerializer)
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The pacer's moves, once the race has finished."""
        race = poll(None, pk).race
        if not race.finished_at:
            raise RaceRunning
        if not (race.has_pacer and race.puzzle):
            raise NotFound(_("The pacer was not in this race."))
        return json_response(present_pacer_replay(race.pacer, race.puzzle))


class RematchView(APIView):
    throttle_scope = "races"
    problems = {"POST": [RaceNotOver, RaceStarted, RaceFull, PoolEmpty]}

    @extend_schema(operation_id="join_rematch", request=None, responses=RaceSerializer)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Join the race that follows a finished one, making it if need be, and get that race.

        After a quick race it is for the same two alone, and starts by itself.
        """
        player, race = player_of(request), poll(None, pk).race
        next_id = quick.rematch(player, race) if race.is_quick else lobby.rematch(player, pk)
        return _answer(request, next_id)


urlpatterns = [
    path("races/", RaceListView.as_view()),
    path("races/quick/", QuickRaceView.as_view()),
    path("races/current/", CurrentRaceView.as_view()),
    path("races/<uuid:pk>/", RaceView.as_view()),
    path("races/<uuid:pk>/join/", JoinView.as_view()),
    path("races/<uuid:pk>/leave/", LeaveView.as_view()),
    path("races/<uuid:pk>/start/", StartView.as_view()),
    path("races/<uuid:pk>/pacer/", PacerView.as_view()),
    path("races/<uuid:pk>/pacer/replay/", PacerReplayView.as_view()),
    path("races/<uuid:pk>/rematch/", RematchView.as_view()),
]
