from typing import Any
from urllib.parse import urlencode

from django.http.response import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from common.api.caching import ETAG_PARAMETERS, NOT_MODIFIED, with_etag
from common.api.requests import validated
from leaderboards.api.cursors import read_cursor, write_cursor
from leaderboards.api.requests import LeaderboardQuery
from leaderboards.api.responses.leaderboards import LeaderboardSerializer
from leaderboards.models import Position
from leaderboards.rankings import Period, Players, Ranking, Span
from leaderboards.standings import page_of, replays_open
from puzzles.api.fields import LEVEL_NAMES, VARIANT_NAMES
from puzzles.engine.variants import VARIANTS, Level, Measure, Variant
from puzzles.models import today


class LeaderboardView(APIView):
    permission_classes = (AllowAny,)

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
        rules = VARIANTS.get(variant)
        size = rules.level(level) if rules else None
        if rules is None or size is None:
            raise NotFound("There is no ranking for this variant and level.")
        query = validated(LeaderboardQuery, request)
        ranking = _ranking(rules, size, query)
        after = read_cursor(ranking, query["cursor"]) if "cursor" in query else None
        page = page_of(ranking, query["page_size"], after, caller(request))
        link = page.next_after and _next_link(request, ranking, query["page_size"], page.next_after)
        about = {"ranking": ranking, "replays_open": replays_open(ranking, caller(request))}
        response = Response(LeaderboardSerializer({**vars(page), **about, "next": link}).data)
        return with_etag(request, response) if ranking.span.closed else response


def _ranking(variant: Variant, level: Level, query: dict[str, Any]) -> Ranking:
    default_grade = level.default_grade.value if variant.grades else ""
    grade = query.get("grade", default_grade)
    if grade and not variant.grades:
        raise ValidationError({"grade": f"{variant.title} has no grades."})
    if "daily" not in query:
        span = Span.around(Period(query.get("period", Period.ALL)), query.get("date", today()))
    elif not variant.guaranteed:
        raise ValidationError({"daily": f"{variant.title} has no dailies."})
    elif grade != default_grade:
        raise ValidationError({"grade": f"This level's dailies are {default_grade}."})
    else:
        span = Span.of_daily(query["daily"])
    order = Measure(query.get("order", variant.ranked_by))
    players = Players(query["players"])
    return Ranking(variant.name, level.name, grade, span, order, players, query["nf"])


def _next_link(request: Request, ranking: Ranking, page_size: int, after: Position) -> str:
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
        "page_size": page_size,
        "cursor": write_cursor(ranking, after),
    }
    given = {name: value for name, value in query.items() if value}
    return request.build_absolute_uri(f"{request.path}?{urlencode(given)}")
