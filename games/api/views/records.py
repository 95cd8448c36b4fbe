"""Looking back at games."""

from uuid import UUID

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import HasFullToken, caller, player_of
from accounts.errors import ReadOnlyToken
from common.api import ETAG_PARAMETERS, NOT_MODIFIED, with_etag
from common.lanes import Lane
from games import access
from games.api.responses.export import ExportSerializer, export_chunks
from games.api.responses.records import ReplaySerializer, present_replay
from games.api.views.watching import FinishedGameView, download
from games.designs.gallery import refuse_file_unless_solved
from puzzles.designs.errors import NotSolved
from puzzles.engine.notation import write_mbf
from puzzles.sharing import puz_of

BINARY = "application/octet-stream"


class ReplayView(FinishedGameView):
    lane = Lane.HEAVY

    @extend_schema(
        operation_id="get_replay",
        parameters=ETAG_PARAMETERS,
        responses={200: ReplaySerializer, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """Every move of a finished game, with the cells that it changed."""
        game = access.watchable_game(caller(request), pk)
        return with_etag(request, Response(present_replay(game, caller(request))))


class MbfView(FinishedGameView):
    @extend_schema(
        operation_id="get_mbf",
        parameters=ETAG_PARAMETERS,
        responses={(200, BINARY): OpenApiTypes.BINARY, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The board of a finished game as an MBF file."""
        game = access.watchable_game(caller(request), pk)
        if not game.layout:
            raise NotFound(_("The game ended before its mines were laid."))
        if game.rules.shaped:
            raise NotFound(_("An MBF file cannot hold a shaped board. This one has a .puz file."))
        file = write_mbf(game.mined_board)
        headers = download(f"surefoot-{game.id}.mbf")
        return with_etag(request, HttpResponse(file, BINARY, headers=headers))


class PuzView(FinishedGameView):
    problems = {"GET": [*access.PROBLEMS, NotSolved]}

    @extend_schema(
        operation_id="get_puz",
        parameters=ETAG_PARAMETERS,
        responses={(200, BINARY): OpenApiTypes.BINARY, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The board of a finished Tessera game as a .puz file."""
        game = access.watchable_game(caller(request), pk)
        if not (game.rules.shaped and game.puzzle):
            raise NotFound(_("Only a shaped board has a .puz file. This one has an MBF file."))
        refuse_file_unless_solved(caller(request), game.puzzle)
        headers = download(f"surefoot-{game.id}.puz")
        return with_etag(request, HttpResponse(puz_of(game.puzzle), BINARY, headers=headers))


class ExportView(APIView):
    lane = Lane.EXPORT
    permission_classes = (HasFullToken,)
    throttle_scope = "exports"
    problems = {"GET": [ReadOnlyToken]}

    @extend_schema(operation_id="export_my_data", responses=ExportSerializer)
    def get(self, request: Request) -> StreamingHttpResponse:
        """The caller's account, tokens, games and moves, as one file."""
        return StreamingHttpResponse(
            export_chunks(player_of(request)),
            "application/json",
            headers=download("surefoot-data.json"),
        )
