from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from games import access
from games.collections.api.responses import (
    CollectionSerializer,
    CollectionSummarySerializer,
    GameCollectionSerializer,
)
from games.collections.places import place_of
from games.collections.progress import all_progress, progress_in
from games.errors import DailyOpen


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
        place = place_of(access.readable_game(caller(request), pk))
        return Response(GameCollectionSerializer(place).data)
