"""Boards as pictures."""

from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import caller
from common.api import with_etag
from common.lanes import Lane
from games import access
from games.errors import DailyOpen
from games.models import Status
from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.view import View
from puzzles.pictures import PNG, SVG, png_of, svg_of

A_DAY = "private, max-age=86400"


class PictureView(APIView):
    permission_classes = (AllowAny,)
    lane = Lane.HEAVY
    problems = {"GET": [DailyOpen]}


def _seen(request: Request, pk: UUID) -> tuple[View, CellSet]:
    """A loss shows only the mine that was hit, since its player may yet carry on."""
    game = access.readable_game(caller(request), pk)
    shows_mines = game.status == Status.WON and not game.is_racing
    return game.position().view(), game.mined_board.mines if shows_mines else 0


class GameSvgView(PictureView):
    @extend_schema(operation_id="get_game_svg", responses={(200, SVG): OpenApiTypes.BINARY})
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The board of a game that the caller can read, as it stands."""
        return with_etag(request, HttpResponse(svg_of(*_seen(request, pk)), SVG))


class GamePngView(PictureView):
    throttle_scope = "replays"

    @extend_schema(operation_id="get_game_png", responses={(200, PNG): OpenApiTypes.BINARY})
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The same picture at 1200 × 630, the size of a link's preview."""
        return with_etag(request, HttpResponse(png_of(*_seen(request, pk)), PNG))


class PuzzleSvgView(PictureView):
    @extend_schema(
        operation_id="get_puzzle_svg",
        tags=["collections"],
        responses={(200, SVG): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """How a board that anyone may play begins."""
        puzzle = access.shared_puzzle(caller(request), pk)
        play = Play(puzzle.rules, puzzle.board)
        if play.board.start:
            play.apply(Move(Action.REVEAL, play.board.start))
        return HttpResponse(svg_of(play.view()), SVG, headers={"Cache-Control": A_DAY})
