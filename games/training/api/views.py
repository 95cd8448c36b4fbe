from http import HTTPStatus
from uuid import UUID

from django.db.models import Min
from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.generics import get_object_or_404
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.allowance import StorageFull
from accounts.api.authentication import player_of
from common.api import json_response, validated
from games.errors import IllegalMove
from games.training import drilling, mistakes
from games.training.api import responses
from games.training.api.requests import DrillAnswerSerializer, NewDrillSerializer, topics_of
from games.training.errors import NoDrillReady, RushOver
from games.training.insights import insights_of
from games.training.studying import ask_for_studies
from puzzles.drills.stock import TOPICS
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.moves import Action
from puzzles.engine.training.drills import RATINGS
from puzzles.wording import document

TAGS = ["training"]


class DrillTechniquesView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="list_drill_techniques",
        tags=TAGS,
        responses=responses.DrillTechniqueSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """The techniques that have drills, simplest first."""
        techniques = [
            {
                "technique": technique,
                "variants": [each.variant for each in TOPICS if each.technique is technique],
                "rating": rating,
            }
            for technique, rating in RATINGS.items()
        ]
        return Response(document(techniques))


class DrillsView(APIView):
    problems = {"POST": [NoDrillReady, StorageFull]}

    @extend_schema(
        operation_id="create_drill",
        tags=TAGS,
        request=NewDrillSerializer,
        responses={
            201: OpenApiResponse(responses.GivenDrillSerializer, "A new drill."),
            200: OpenApiResponse(responses.GivenDrillSerializer, "The unanswered one, resumed."),
        },
    )
    def post(self, request: Request) -> HttpResponse:
        """A drill near the caller's rating. One that they left unanswered then counts as wrong."""
        asked = validated(NewDrillSerializer, request)
        topics = topics_of(asked)
        attempt, is_new = drilling.next_drill(player_of(request), topics, resume=asked["resume"])
        drill = attempt.drill
        is_own = bool(drill.owner_id)
        fits = not is_own and (drill.variant, drill.technique) in topics if topics else is_own
        content = {**responses.present_drill(attempt), "left_over": not fits}
        return json_response(content, HTTPStatus.CREATED if is_new else HTTPStatus.OK)


class AnswerView(APIView):
    problems = {"POST": [IllegalMove, RushOver, StorageFull]}

    @extend_schema(
        operation_id="answer_drill",
        tags=TAGS,
        request=DrillAnswerSerializer,
        responses=responses.DrillResultSerializer,
    )
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Name one provable cell. Answering again gives the first answer's result."""
        player, given = player_of(request), validated(DrillAnswerSerializer, request)
        answer = drilling.Answer(Action(given["action"]), Cell(given["row"], given["col"]))
        attempt = drilling.answer_drill(player, pk, answer)
        return json_response(responses.present_result(attempt, player))


class GiveUpView(APIView):
    problems = {"POST": [RushOver, StorageFull]}

    @extend_schema(
        operation_id="give_up_drill",
        tags=TAGS,
        request=None,
        responses=responses.DrillResultSerializer,
    )
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """See a drill's answer. It counts as wrong, unless it has been answered."""
        player = player_of(request)
        attempt = drilling.answer_drill(player, pk, None)
        return json_response(responses.present_result(attempt, player))


class RushesView(APIView):
    throttle_scope = "games"
    problems = {"POST": [NoDrillReady, StorageFull]}

    @extend_schema(
        operation_id="start_rush",
        tags=TAGS,
        request=None,
        responses={
            201: OpenApiResponse(responses.RushSerializer, "A new rush."),
            200: OpenApiResponse(responses.RushSerializer, "The one that is running."),
        },
    )
    def post(self, request: Request) -> Response:
        """Ever harder drills, for three minutes or until three are wrong."""
        player = player_of(request)
        rush, is_new = drilling.start_rush(player)
        status = HTTPStatus.CREATED if is_new else HTTPStatus.OK
        return Response(responses.present_rush(rush, player), status)


class RushView(APIView):
    @extend_schema(operation_id="get_rush", tags=TAGS, responses=responses.RushSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """One of the caller's rushes, as it stands."""
        player = player_of(request)
        return Response(responses.present_rush(get_object_or_404(player.rushes, pk=pk), player))


class TrainingView(APIView):
    @extend_schema(
        operation_id="get_my_training", tags=TAGS, responses=responses.TrainingSerializer
    )
    def get(self, request: Request) -> Response:
        """The caller's drill rating, best rush, and mistakes that are waiting."""
        player = player_of(request)
        # First, or a game that was studied in between would be in neither count.
        studying = ask_for_studies(player)
        rating, running = drilling.rating_of(player), drilling.running_rush(player)
        later = mistakes.unlearned(player).filter(due_at__gt=timezone.now())
        return Response(
            {
                "rating": round(rating.rating),
                "provisional": rating.deviation > drilling.PROVISIONAL_DEVIATION,
                "answers": rating.answers,
                "best_rush": drilling.best_rush(player),
                "running_rush": running and running.id,
                "mistakes_due": mistakes.due(player).count(),
                "next_mistake_at": later.aggregate(first=Min("due_at"))["first"],
                "studying": studying,
            }
        )


class InsightsView(APIView):
    @extend_schema(
        operation_id="get_my_insights", tags=TAGS, responses=responses.InsightsSerializer
    )
    def get(self, request: Request) -> Response:
        """What the caller's latest games say of each technique, their time and their losses."""
        return Response(document(insights_of(player_of(request))))
