"""The analysis of any position, over HTTP."""

from dataclasses import replace
from http import HTTPStatus
from typing import Any

from django.urls import path
from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.models import Player
from common.api import validated
from common.lanes import Lane
from games import access
from games.analysis.guard import GameInPlay, check_board_of, check_position
from games.api.responses.games import rows_field
from games.coaching.api import HintSerializer, TurnedQuery, is_turned
from games.errors import UnreadableBoard
from puzzles.api import CellSerializer
from puzzles.engine.coach.hints import find_hint, reason_for
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.notation.positions import read_position
from puzzles.engine.rules.board import MAX_SIDE, InvalidBoard
from puzzles.engine.rules.moves import BLANK, COUNTS, HIDDEN, MARKS, NUMBERS, OPENED_MINE
from puzzles.engine.rules.view import View
from puzzles.engine.training.analysis import Impossible, analyse
from puzzles.engine.variants import CUSTOM_VARIANT
from puzzles.translating import translate
from puzzles.wording import document

SHUT = "".join(MARKS.values())


class ImpossiblePosition(APIException):
    status_code = HTTPStatus.BAD_REQUEST
    default_code = "impossible_position"
    default_detail = _("No layout of mines fits this position.")
    extra: dict[str, Any]


def _totals() -> serializers.ListField:
    total = serializers.IntegerField(min_value=0, max_value=MAX_SIDE)
    return serializers.ListField(child=total, max_length=MAX_SIDE, allow_null=True, default=None)


class PositionSerializer(serializers.Serializer[Any]):
    board = serializers.ListField(
        child=serializers.CharField(max_length=MAX_SIDE),
        min_length=1,
        max_length=MAX_SIDE,
        help_text="As in a game. Marks are not trusted.",
    )
    mines = serializers.IntegerField(
        min_value=0, max_value=MAX_SIDE**2, help_text="The mine total, flagged ones included."
    )
    row_totals = _totals()
    col_totals = _totals()
    game = serializers.UUIDField(
        required=False, help_text="For a shaped board: a finished game that has its shape."
    )


class AnalysisSerializer(serializers.Serializer[Any]):
    safe = CellSerializer(many=True, help_text="Hidden cells that are safe in every layout.")
    mines = CellSerializer(many=True, help_text="Those that are mines, flagged or not.")
    odds = serializers.ListField(
        child=serializers.ListField(child=serializers.FloatField(allow_null=True)),
        help_text="Rows of each hidden cell's chance of a mine, from 0 to 1, and null elsewhere.",
    )
    exact = serializers.BooleanField(help_text="If not, odds other than 0 and 1 are estimates.")
    complete = serializers.BooleanField(help_text="If not, more cells may be provable.")
    hint = HintSerializer(allow_null=True, help_text="The simplest step. Null if none is left.")


class TypedPositionSerializer(serializers.Serializer[Any]):
    board = rows_field(help_text="As in a game.")
    mines = serializers.IntegerField(allow_null=True, help_text="Null if the text does not say.")


def _view_of(given: dict[str, Any], viewer: Player | None) -> View:
    rows = [row.replace(OPENED_MINE, HIDDEN) for row in given["board"]]
    if len(set(map(len, rows))) > 1:
        raise ValidationError({"board": _("Every row must have as many cells as the first.")})
    text = "\n".join(rows)
    game = access.watchable_game(viewer, given["game"]) if "game" in given else None
    if game and game.rules.shaped:
        check_board_of(game)
        if _outline(text, COUNTS + BLANK) != _outline(game.shown, COUNTS + BLANK + OPENED_MINE):
            raise ValidationError({"board": _("Those are not the cells of that game's board.")})
        view = replace(game.position().view(), text=text, mine_count=given["mines"], start=None)
        check_position(viewer, view)
        return view
    if set("".join(rows)) - set(NUMBERS + SHUT):
        raise ValidationError({"board": _("A cell is 0 to 8, a dot, or one of F, S and ?.")})
    lengths = {"row_totals": len(rows), "col_totals": len(rows[0])}
    totals = {name: tuple(given[name] or ()) for name in lengths}
    if not any(totals.values()):
        view = View(text, given["mines"])
    elif wrong := [name for name in lengths if len(totals[name]) != lengths[name]]:
        raise ValidationError({wrong[0]: _("Give a total for every row and column, or for none.")})
    else:
        view = View(text, given["mines"], None, totals["row_totals"], totals["col_totals"])
    check_position(viewer, view)
    return view


def _outline(text: str, open_symbols: str) -> str:
    return text.translate(dict.fromkeys(map(ord, open_symbols + SHUT), HIDDEN))


class AnalysisView(APIView):
    lane = Lane.HEAVY
    permission_classes = (AllowAny,)
    throttle_scope = "hints"
    problems = {"POST": [ImpossiblePosition, GameInPlay, *access.PROBLEMS]}

    @extend_schema(
        operation_id="analyse_position",
        tags=["training"],
        parameters=[TurnedQuery],
        request=PositionSerializer,
        responses=AnalysisSerializer,
    )
    def post(self, request: Request) -> Response:
        """What a position proves, its simplest step, and each hidden cell's odds.

        An open daily is refused, and so is the caller's own ranked game or race in play.
        """
        turned = is_turned(request)
        view = _view_of(validated(PositionSerializer, request), caller(request))
        grid = view.geometry
        try:
            found = analyse(view)
        except Impossible as error:
            refusal = ImpossiblePosition()
            refusal.extra = {"clash": document([reason_for(grid, each) for each in error.clash])}
            raise refusal from None
        chances = {grid.cell(index): chance for index, chance in found.odds.items()}
        is_done = not grid.all & ~view.opened & ~(found.mines & view.flags)
        hint = None if is_done else find_hint(view, CUSTOM_VARIANT)
        return Response(
            {
                "safe": document(grid.cells(found.safe)),
                "mines": document(grid.cells(found.mines)),
                "odds": [
                    [chances.get(Cell(row, col)) for col in range(grid.cols)]
                    for row in range(grid.rows)
                ],
                "exact": found.exact,
                "complete": found.complete,
                "hint": document(hint, turned=turned),
            }
        )


class ReadPositionView(APIView):
    lane = Lane.HEAVY
    permission_classes = (AllowAny,)
    throttle_scope = "hints"
    problems = {"POST": [UnreadableBoard]}

    @extend_schema(
        operation_id="read_position",
        tags=["training"],
        request={"application/octet-stream": OpenApiTypes.BINARY},
        responses=TypedPositionSerializer,
    )
    def post(self, request: Request) -> Response:
        """Read a position from rows of text or a JSMinesweeper .mine file, which is the body."""
        try:
            return Response(read_position(request._request.body)._asdict())
        except InvalidBoard as error:
            raise UnreadableBoard(translate(error)) from None


urlpatterns = [
    path("analysis/", AnalysisView.as_view()),
    path("analysis/read/", ReadPositionView.as_view()),
]
