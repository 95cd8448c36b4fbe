"""The routes for looking at a design, and playing it."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.allowance import StorageFull
from accounts.api.authentication import IsRegistered, caller, player_of
from accounts.errors import AccountRequired
from common.api import ETAG_PARAMETERS, NOT_MODIFIED, validated, with_etag
from common.lanes import Lane
from games.api.requests.headers import IDEMPOTENCY_KEY
from games.api.views.records import BINARY
from games.api.views.starting import STARTED, start_once
from games.api.views.watching import download
from games.designs import gallery
from games.designs.api.requests import DesignReportSerializer, PageQuery
from games.designs.api.responses import (
    DesignPageSerializer,
    DesignSummarySerializer,
    present_page,
    present_summary,
)
from games.errors import DailyOpen
from puzzles import pictures
from puzzles.designs import errors, publishing


class OwnDesignsView(APIView):
    @extend_schema(
        operation_id="list_my_designs", parameters=[PageQuery], responses=DesignPageSerializer
    )
    def get(self, request: Request) -> Response:
        """The caller's drafts and published designs, the last changed first."""
        query = validated(PageQuery, request)
        designs = gallery.own(player_of(request))
        return Response(present_page(request, designs, query["page"], query["page_size"]))


class GameDesignView(APIView):
    permission_classes = (AllowAny,)
    problems = {"GET": [DailyOpen]}

    @extend_schema(
        operation_id="get_game_design", tags=["designs"], responses=DesignSummarySerializer
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """The design that a game is played on, if it is on one."""
        viewer = caller(request)
        return Response(present_summary(gallery.design_of_game(viewer, pk), viewer))


class PlayView(APIView):
    lane = Lane.HEAVY
    throttle_scope = "games"
    problems = {"POST": [errors.Incomplete, StorageFull]}

    @extend_schema(
        operation_id="play_design", parameters=[IDEMPOTENCY_KEY], request=None, responses=STARTED
    )
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Start an unranked game on a design. Nobody else can see a game on a draft."""
        return start_once(
            request, lambda player, key: (gallery.start_design(player, pk, key), True)
        )


class SvgView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="get_design_svg",
        parameters=ETAG_PARAMETERS,
        responses={(200, pictures.SVG): OpenApiTypes.BINARY, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The design's outline and colours."""
        view = pictures.bare(gallery.readable(caller(request), pk).board.geometry)
        return with_etag(request, HttpResponse(pictures.svg_of(view), pictures.SVG))


class PngView(APIView):
    permission_classes = (AllowAny,)
    lane = Lane.HEAVY

    @extend_schema(
        operation_id="get_design_png",
        parameters=ETAG_PARAMETERS,
        responses={(200, pictures.PNG): OpenApiTypes.BINARY, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The design's outline and colours, at the size of a link's preview."""
        view = pictures.bare(gallery.readable(caller(request), pk).board.geometry)
        return with_etag(request, HttpResponse(pictures.png_of(view), pictures.PNG))


class PuzView(APIView):
    problems = {"GET": [errors.NotSolved]}

    @extend_schema(operation_id="get_design_puz", responses={(200, BINARY): OpenApiTypes.BINARY})
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The design as a .puz file, for its author and for those who have solved it."""
        file = gallery.file_of(player_of(request), pk)
        return HttpResponse(file, BINARY, headers=download(f"surefoot-{pk}.puz"))


class LikeView(APIView):
    permission_classes = (IsRegistered,)
    problems = {"PUT": [AccountRequired], "DELETE": [AccountRequired]}

    @extend_schema(operation_id="like_design", request=None, responses={204: None})
    def put(self, request: Request, pk: UUID) -> Response:
        """Like a published design. It is safe to send twice."""
        publishing.set_liked(player_of(request), pk, True)
        return Response(status=HTTPStatus.NO_CONTENT)

    @extend_schema(operation_id="unlike_design", responses={204: None})
    def delete(self, request: Request, pk: UUID) -> Response:
        """Take a like back."""
        publishing.set_liked(player_of(request), pk, False)
        return Response(status=HTTPStatus.NO_CONTENT)


class ReportView(APIView):
    throttle_scope = "reports"
    problems = {"POST": [StorageFull]}

    @extend_schema(
        operation_id="report_design", request=DesignReportSerializer, responses={204: None}
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Ask staff to look at a published design. It is safe to send twice."""
        reason = validated(DesignReportSerializer, request)["reason"]
        publishing.report_design(player_of(request), pk, reason)
        return Response(status=HTTPStatus.NO_CONTENT)
