"""Hints, reviews and lessons over HTTP."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from accounts.api.authentication import caller, player_of
from common.api import ETAG_PARAMETERS, NOT_MODIFIED, with_etag
from common.lanes import Lane
from games import access
from games.api.responses.shapes import ShapeSerializer
from games.api.views.watching import FinishedGameView
from games.coaching.reviews import Asker, ReviewUnavailable, review_of
from games.coaching.services import take_hint
from games.errors import DailyOpen, GameOver, Paused, Racing
from puzzles.api import CellSerializer, ReasonSerializer
from puzzles.engine.coach.lessons import all_lessons
from puzzles.engine.coach.results import MoveVerdict, Technique
from puzzles.wording import document


class TurnedQuery(serializers.Serializer[Any]):
    turned = serializers.BooleanField(
        default=False,
        help_text="The client draws rows as columns, so the prose should too. Cells do not change.",
    )


def is_turned(request: Request) -> bool:
    """Read from the query, whatever the method."""
    query = TurnedQuery(data=request.query_params.dict())
    query.is_valid(raise_exception=True)
    return bool(query.validated_data["turned"])


TECHNIQUES = [technique.value for technique in Technique]
VERDICTS = [verdict.value for verdict in MoveVerdict]


class TagSerializer(serializers.Serializer[Any]):
    """A letter to draw on a cell or a line of a shaped board. The prose names it by that."""

    text = serializers.CharField()
    cell = CellSerializer(allow_null=True)
    group = serializers.IntegerField(allow_null=True, help_text="An index in the shape's `groups`.")


class GuessSerializer(CellSerializer):
    """The safest cell, where none is provably safe."""

    mine_probability = serializers.FloatField(help_text="From 0 to 1.")
    exact = serializers.BooleanField(
        help_text="False if the budget ran out: the figure is an estimate, and a step may exist."
    )


class HintStepSerializer(serializers.Serializer[Any]):
    """One sentence of a hint, and all that the board should show with it."""

    text = serializers.CharField()
    reasons = ReasonSerializer(many=True, help_text="The clues to light.")
    cells = CellSerializer(many=True, help_text="The cells that the sentence is about.")
    safe = CellSerializer(many=True, help_text="Those of the hint's that are proved by now.")
    mines = CellSerializer(many=True, help_text="Those of the hint's that are proved by now.")
    supposed_safe = CellSerializer(many=True, help_text="In a trial, what has followed so far.")
    supposed_mines = CellSerializer(many=True, help_text="In a trial, what has followed so far.")
    broken = serializers.BooleanField(help_text="What is supposed breaks the lit clues.")


class HintSerializer(serializers.Serializer[Any]):
    """One step. Clear `wrong_flags`, flag `mines`, then reveal `safe` (Tentaizu: mark it)."""

    technique = serializers.ChoiceField(TECHNIQUES)
    title = serializers.CharField(help_text="The technique's name.")
    look = serializers.CharField(help_text="Where to look, without the answer.")
    text = serializers.CharField(help_text="The reason. Prose counts rows and columns from 1.")
    steps = HintStepSerializer(many=True, help_text="The same reason, a sentence at a time.")
    safe = CellSerializer(many=True)
    mines = CellSerializer(many=True)
    wrong_flags = CellSerializer(many=True, help_text="Flags on provably safe cells.")
    wrong_safe_marks = CellSerializer(many=True, help_text="Safe marks on provable mines.")
    reasons = ReasonSerializer(many=True)
    guess = GuessSerializer(allow_null=True)
    tags = TagSerializer(many=True)


class JudgedMoveSerializer(serializers.Serializer[Any]):
    index = serializers.IntegerField(help_text="Its place in the replay's moves, from 0.")
    verdict = serializers.ChoiceField(VERDICTS, help_text="`unknown` if the budget ran out.")
    mine_probability = serializers.FloatField(
        allow_null=True, help_text="Of a guess at one cell, where it is known exactly."
    )


class LossSerializer(serializers.Serializer[Any]):
    """The position before the losing move."""

    index = serializers.IntegerField(help_text="The losing move's place in the replay's moves.")
    cell = CellSerializer(help_text="The mine that was opened.")
    board = serializers.ListField(child=serializers.CharField(), help_text="As in a game.")
    safe = CellSerializer(many=True, help_text="Hidden cells that were provably safe.")
    mines = CellSerializer(many=True, help_text="Provable mines, flagged or not.")
    text = serializers.CharField(help_text="What went wrong.")
    hint = HintSerializer(help_text="The simplest step missed. It may build on any of `mines`.")
    mine_hint = HintSerializer(
        allow_null=True,
        help_text="The step that proved the mine, if one did and `hint` is another.",
    )


class PauseSerializer(serializers.Serializer[Any]):
    index = serializers.IntegerField(help_text="The move that ended it.")
    ms = serializers.IntegerField()
    technique = serializers.ChoiceField(
        TECHNIQUES, allow_null=True, help_text="What the position called for."
    )
    title = serializers.CharField(allow_null=True)


class TimeSpentSerializer(serializers.Serializer[Any]):
    """The time before each move, summed by what the move was."""

    proved_ms = serializers.IntegerField()
    guessing_ms = serializers.IntegerField()
    unknown_ms = serializers.IntegerField(help_text="Moves whose verdict is `unknown`.")
    marking_ms = serializers.IntegerField(help_text="Marks that have no verdict.")
    wasted_ms = serializers.IntegerField(help_text="Moves that changed nothing.")
    pauses = PauseSerializer(many=True, help_text="The longest, longest first.")


class ReviewSerializer(serializers.Serializer[Any]):
    summary = serializers.CharField()
    complete = serializers.BooleanField(help_text="False if some verdict is `unknown`.")
    moves = JudgedMoveSerializer(
        many=True,
        help_text="Each reveal and chord that opened a cell. Tentaizu: each flag and safe mark.",
    )
    loss = LossSerializer(allow_null=True)
    time = TimeSpentSerializer()


class PendingReviewSerializer(serializers.Serializer[Any]):
    retry_after = serializers.IntegerField(help_text="Seconds to wait, as in Retry-After.")


class ObjectionSerializer(serializers.Serializer[Any]):
    """Why the opposite of a lesson's answer fails on one cell."""

    cell = CellSerializer()
    text = serializers.CharField()
    followed = ReasonSerializer(many=True, help_text="The clues that the mistake leads through.")
    broken = ReasonSerializer(many=True, help_text="The clues that then cannot be met.")
    tags = TagSerializer(many=True)


class LessonSerializer(serializers.Serializer[Any]):
    """A position in which `answer` decides every cell that one step can."""

    technique = serializers.ChoiceField(TECHNIQUES)
    title = serializers.CharField()
    text = serializers.CharField(help_text="How the technique works.")
    board = serializers.ListField(child=serializers.CharField(), help_text="As in a game.")
    mines = serializers.IntegerField(help_text="The mine total, flagged ones included.")
    row_totals = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    col_totals = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    shape = ShapeSerializer(allow_null=True, help_text="Only of a lesson on a shaped board.")
    answer = HintSerializer()
    objections = ObjectionSerializer(many=True, help_text="One for each cell of the answer.")


POLL_SECONDS = 1


class HintView(APIView):
    lane = Lane.HEAVY
    throttle_scope = "hints"
    problems = {"POST": [DailyOpen, GameOver, Paused, Racing]}

    @extend_schema(
        operation_id="take_hint",
        tags=["coach"],
        parameters=[TurnedQuery],
        request=None,
        responses=HintSerializer,
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """The simplest step near the last move, from what is on show. It unranks the game."""
        turned = is_turned(request)
        hint = take_hint(player_of(request), pk)
        return Response(document(hint, turned=turned))


class ReviewView(FinishedGameView):
    lane = Lane.HEAVY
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
            200: ReviewSerializer,
            202: PendingReviewSerializer,
            304: NOT_MODIFIED,
        },
    )
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The coach's review of a finished game. A long one answers 202 until it is ready."""
        asker = Asker(caller(request), BaseThrottle().get_ident(request) or "")
        game = access.watchable_game(asker.player, pk)
        turned = is_turned(request)
        content = review_of(game, asker)
        if content is None:
            headers = {"Retry-After": str(POLL_SECONDS)}
            return Response({"retry_after": POLL_SECONDS}, HTTPStatus.ACCEPTED, headers=headers)
        return with_etag(request, Response(document(content, turned=turned)))


class LessonsView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="list_lessons",
        tags=["coach"],
        responses=LessonSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """A small board to solve for each technique, simplest first."""
        return Response(document(all_lessons()))


urlpatterns = [
    path("games/<uuid:pk>/hint/", HintView.as_view()),
    path("games/<uuid:pk>/review/", ReviewView.as_view()),
    path("lessons/", LessonsView.as_view()),
]
