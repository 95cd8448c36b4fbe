"""Changing a game in play."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from common.api import json_response
from common.lanes import Lane
from common.rows import flush, flushing_later
from games import play
from games.api.requests.batches import BatchSerializer, read_batch
from games.api.requests.headers import arrival
from games.api.responses.games import GameSerializer, present_game
from games.errors import GameOver, IllegalMove, Paused, Racing, StaleSeq, TooManyMoves
from games.live.api import COMMITS
from games.live.referee import LargeBoard, Submission


class MovesView(APIView):
    lane = Lane.QUICK
    throttle_scope = "moves"
    problems = {"POST": [IllegalMove, StaleSeq, GameOver, TooManyMoves, Paused]}

    @extend_schema(operation_id="make_moves", request=BatchSerializer, responses=GameSerializer)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Make a batch of moves, in order, whole or not at all.

        Moves after the one that ends the game are dropped. If an answer is lost, send the same
        batch again: it is applied only once.
        """
        player, (seq, moves, ahead) = player_of(request), read_batch(request.data)
        if commits := request.META.get(COMMITS):
            batch = Submission(
                str(request.auth),
                player.address,
                pk,
                seq,
                moves,
                ahead,
                arrival(request),
                get_language(),
            )
            with suppress(LargeBoard):  # the front could not tell while the database was away
                return json_response(commits.submit_from_thread(batch))
        with flushing_later():
            game = play.make_moves(player, pk, seq, moves, arrival(request))
        flush()  # in any case, since a resent batch may find its commit not yet flushed
        return json_response(present_game(game, player, ahead))


class ResignView(APIView):
    lane = Lane.QUICK
    throttle_scope = "moves"
    problems = {"POST": [GameOver]}

    @extend_schema(operation_id="resign_game", request=None, responses=GameSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Give up. It is safe to send twice."""
        player = player_of(request)
        return Response(present_game(play.resign(player, pk, arrival(request)), player))


class PauseView(APIView):
    lane = Lane.QUICK
    throttle_scope = "moves"
    problems = {"POST": [GameOver, Racing]}

    @extend_schema(operation_id="pause_game", request=None, responses=GameSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Stop the clock, which unranks the game. It is safe to send twice."""
        player = player_of(request)
        return Response(present_game(play.pause(player, pk, arrival(request)), player))


class ResumeView(APIView):
    lane = Lane.QUICK
    throttle_scope = "moves"
    problems = {"POST": [GameOver]}

    @extend_schema(operation_id="resume_game", request=None, responses=GameSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """End a pause. It is safe to send twice."""
        player = player_of(request)
        return Response(present_game(play.resume(player, pk, arrival(request)), player))
