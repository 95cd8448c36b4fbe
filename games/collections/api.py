"""Collections and a player's progress in them, over HTTP."""

from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller, player_of
from common.api import PageField
from common.lanes import Lane
from games import access
from games.collections.models import Solve
from games.collections.progress import (
    MAX_GUESSES,
    CollectionProgress,
    InCollection,
    Progress,
    all_progress,
    collection_of,
    progress_in,
    solve_of,
    uploads_of,
)
from games.errors import DailyOpen, NotWon
from puzzles.api import GRADES, LEVEL_NAMES, VARIANT_NAMES, CellSerializer
from puzzles.models import Entry
from puzzles.translating import CAMPAIGN, shipped


class ShippedText(serializers.CharField):
    def to_representation(self, value: str) -> str:
        return shipped(CAMPAIGN, value)


class ProgressSerializer(serializers.Serializer[Progress]):
    tried = serializers.BooleanField(help_text="The caller has moved, taken a hint or given up.")
    won = serializers.BooleanField()
    clean = serializers.BooleanField(help_text="Won with no slip, hint or guess: it has its star.")
    game = serializers.UUIDField(
        allow_null=True, help_text="The caller's last game, if unfinished."
    )
    last_game = serializers.UUIDField(allow_null=True, help_text="The same, finished or not.")
    slipped = serializers.BooleanField(help_text="That game was lost, and can be carried on.")


class CollectionBoardSerializer(ProgressSerializer):
    puzzle = serializers.UUIDField(
        source="entry.puzzle.public_id", help_text="Start a game with it. None is ranked."
    )
    chapter = ShippedText(source="entry.chapter", help_text="It may be empty.")
    title = ShippedText(source="entry.title")
    sentence = ShippedText(source="entry.sentence", help_text="To show with the board.")
    variant = serializers.ChoiceField(VARIANT_NAMES, source="entry.puzzle.variant")
    level = serializers.ChoiceField(LEVEL_NAMES, source="entry.puzzle.level")
    grade = serializers.ChoiceField(GRADES, source="entry.puzzle.grade")
    first_try = serializers.BooleanField(help_text="Won at the first try, without a hint.")


class UploadSerializer(ProgressSerializer):
    title = serializers.CharField(source="upload.puzzle.title", default="")
    variant = serializers.ChoiceField(VARIANT_NAMES, source="upload.variant")
    created_at = serializers.DateTimeField(source="upload.created_at")


class SolveSerializer(serializers.Serializer[Solve]):
    clean = serializers.BooleanField(source="is_clean", help_text="No slip, hint or guess.")
    slips = serializers.IntegerField(source="game.slips")
    hinted = serializers.BooleanField(source="game.hinted")
    guesses = serializers.SerializerMethodField(
        help_text=f"Up to {MAX_GUESSES} cells opened, or won with as flags, while not provable."
    )

    @extend_schema_field(CellSerializer(many=True))
    def get_guesses(self, solve: Solve) -> list[dict[str, int]]:
        return [{"row": row, "col": col} for row, col in solve.guesses or ()]


class CollectionSummarySerializer(serializers.Serializer[CollectionProgress]):
    url = PageField("collection.path")
    slug = serializers.CharField(source="collection.slug")
    title = ShippedText(source="collection.title")
    description = ShippedText(source="collection.description")
    count = serializers.IntegerField(help_text="How many boards it has.")
    won = serializers.IntegerField(help_text="How many of them the caller has won.")
    cover = serializers.UUIDField(allow_null=True, help_text="The first puzzle not won, if any.")
    stars = serializers.IntegerField(help_text="How many of them cleanly.")
    first_tries = serializers.IntegerField(help_text="How many at the first try, without a hint.")


class CollectionSerializer(CollectionSummarySerializer):
    boards = CollectionBoardSerializer(many=True, help_text="In playing order.")


class PlacedBoardSerializer(serializers.Serializer[Entry]):
    puzzle = serializers.UUIDField(source="puzzle.public_id")
    title = ShippedText()
    sentence = ShippedText()


class GameCollectionSerializer(serializers.Serializer[InCollection]):
    slug = serializers.CharField(source="collection.slug")
    title = ShippedText(source="collection.title")
    number = serializers.IntegerField(help_text="The board's place, from 1.")
    count = serializers.IntegerField()
    board = PlacedBoardSerializer(source="entry")
    next = serializers.UUIDField(
        source="next_puzzle", allow_null=True, help_text="The puzzle of the board after it."
    )


class CollectionListView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="list_collections", responses=CollectionSummarySerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """The sets of fixed boards, the campaign first, with how far the caller has come."""
        collections = all_progress(caller(request))
        return Response([CollectionSummarySerializer(each).data for each in collections])


class CollectionView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="get_collection", responses=CollectionSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """One collection's boards in order, with the caller's progress at each."""
        return Response(CollectionSerializer(progress_in(caller(request), slug)).data)


class GameCollectionView(APIView):
    permission_classes = (AllowAny,)
    problems = {"GET": [DailyOpen]}

    @extend_schema(
        operation_id="get_game_collection", tags=["collections"], responses=GameCollectionSerializer
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """Where a game's board stands in its collection, and which comes next."""
        found = collection_of(access.readable_game(caller(request), pk))
        return Response(GameCollectionSerializer(found).data)


class SolveView(APIView):
    permission_classes = (AllowAny,)
    lane = Lane.HEAVY
    throttle_scope = "replays"
    problems = {"GET": [DailyOpen, NotWon]}

    @extend_schema(operation_id="get_solve", tags=["collections"], responses=SolveSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """Whether a won game was clean, and if not, why."""
        return Response(SolveSerializer(solve_of(access.readable_game(caller(request), pk))).data)


class UploadListView(APIView):
    @extend_schema(
        operation_id="list_uploads", tags=["collections"], responses=UploadSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """The last boards that the caller brought, newest first, with the progress at each."""
        return Response([UploadSerializer(each).data for each in uploads_of(player_of(request))])


urlpatterns = [
    path("games/<uuid:pk>/solve/", SolveView.as_view()),
    path("me/uploads/", UploadListView.as_view()),
    path("collections/", CollectionListView.as_view()),
    path("collections/<slug:slug>/", CollectionView.as_view()),
    path("games/<uuid:pk>/collection/", GameCollectionView.as_view()),
]
