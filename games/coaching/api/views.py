from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from accounts.api.authentication import caller, player_of
from common.api.caching import ETAG_PARAMETERS, NOT_MODIFIED, with_etag
from common.api.vocabulary import FIRST_TECHNIQUES, IncludeQuery, wants_all
from games import access
from games.api.views.watching import FinishedGameView
from games.coaching.api import responses
from games.coaching.api.requests import TurnedQuery, is_turned
from games.coaching.errors import ReviewUnavailable
from games.coaching.reviews import Asker, review_of
from games.coaching.services import take_hint
from games.errors import GameOver, Paused, Racing
from puzzles.engine.coach.lessons import all_lessons

POLL_SECONDS = 1


class HintView(APIView):
    throttle_scope = "hints"
    problems = {"POST": [GameOver, Paused, Racing]}

    @extend_schema(
        operation_id="take_hint",
        tags=["coach"],
        parameters=[TurnedQuery],
        request=None,
        responses=responses.HintSerializer,
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """The simplest step near the last move, from what is on show. It unranks the game."""
        hint = take_hint(player_of(request), pk, turned=is_turned(request))
        return Response(responses.HintSerializer(hint).data)


class ReviewView(FinishedGameView):
    problems = {"GET": [*access.PROBLEMS, ReviewUnavailable]}

    @extend_schema(
        operation_id="get_review",
        tags=["coach"],
        parameters=[
            TurnedQuery,
            *ETAG_PARAMETERS,
            OpenApiParameter(
                "Retry-After", int, "header", response=[202], description="Seconds to wait."
            ),
        ],
        responses={
            200: responses.ReviewSerializer,
            202: responses.PendingReviewSerializer,
            304: NOT_MODIFIED,
        },
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The coach's review of a finished game. A long one answers 202 until it is ready."""
        asker = Asker(caller(request), BaseThrottle().get_ident(request) or "")
        game = access.watchable_game(asker.player, pk)
        content = review_of(game, asker, turned=is_turned(request))
        if content is None:
            headers = {"Retry-After": str(POLL_SECONDS)}
            return Response({"retry_after": POLL_SECONDS}, HTTPStatus.ACCEPTED, headers=headers)
        return with_etag(request, Response(content))


class LessonsView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="list_lessons",
        tags=["coach"],
        parameters=[IncludeQuery],
        responses=responses.LessonSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """A small board to solve for each technique, simplest first."""
        everything = wants_all(request)
        lessons = [
            each for each in all_lessons() if everything or each.technique in FIRST_TECHNIQUES
        ]
        return Response(responses.LessonSerializer(lessons, many=True).data)
