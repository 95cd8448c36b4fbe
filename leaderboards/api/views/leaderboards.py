from typing import Any
from urllib.parse import urlencode

from django.http.response import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.models import Player
from common.api import ETAG_PARAMETERS, NOT_MODIFIED, validated, with_etag
from leaderboards.api.requests import LeaderboardQuery, read_cursor, read_ranking, write_cursor
from leaderboards.api.responses.leaderboards import LeaderboardSerializer
from leaderboards.following import circle_of
from leaderboards.models import Position
from leaderboards.rankings import Ranking
from leaderboards.standings import Page, page_among, page_of, replays_open, row_of
from puzzles.api import LEVEL_NAMES, VARIANT_NAMES


class LeaderboardView(APIView):
    permission_classes = (AllowAny,)
    problems = {"GET": [NotAuthenticated]}

    @extend_schema(
        operation_id="get_leaderboard",
        parameters=[
            OpenApiParameter("variant", str, "path", enum=VARIANT_NAMES),
            OpenApiParameter("level", str, "path", enum=LEVEL_NAMES),
            LeaderboardQuery,
            *ETAG_PARAMETERS,
        ],
        responses={200: LeaderboardSerializer, 304: NOT_MODIFIED},
    )
    def get(self, request: Request, variant: str, level: str) -> HttpResponseBase:
        """Each player's best result, and the caller's own row however far down it is.

        A closed ranking carries an ETag, and answers 304 to a matching `If-None-Match`.
        """
        query = validated(LeaderboardQuery, request)
        ranking = read_ranking(variant, level, query)
        page = _page(ranking, query, caller(request))
        link = page.next_after and _next_link(request, ranking, query, page.next_after)
        about = {"ranking": ranking, "replays_open": replays_open(ranking, caller(request))}
        response = Response(LeaderboardSerializer({**vars(page), **about, "next": link}).data)
        return with_etag(request, response) if ranking.span.closed else response


def _page(ranking: Ranking, query: dict[str, Any], viewer: Player | None) -> Page:
    size, name = query["page_size"], query.get("player")
    after = read_cursor(ranking, query["cursor"]) if "cursor" in query else None
    if not query["following"]:
        return row_of(ranking, name, viewer) if name else page_of(ranking, size, after, viewer)
    if viewer is None:
        raise NotAuthenticated
    return page_among(circle_of(viewer), ranking, size, after, viewer, name)


def _next_link(request: Request, ranking: Ranking, asked: dict[str, Any], after: Position) -> str:
    """It names its day, so that it still leads on in the same ranking after midnight."""
    span = ranking.span
    query = {
        "daily": span.daily,
        "period": span.period,
        "date": span.period and span.first_day,
        "grade": ranking.grade,
        "order": ranking.order,
        "players": ranking.players,
        "nf": ranking.nf and "true",
        "following": asked["following"] and "true",
        "page_size": asked["page_size"],
        "cursor": write_cursor(ranking, after),
    }
    given = {name: value for name, value in query.items() if value}
    return request.build_absolute_uri(f"{request.path}?{urlencode(given)}")
