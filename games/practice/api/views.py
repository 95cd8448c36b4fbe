from http import HTTPStatus

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from common.api.requests import validated
from games.practice.api.requests import PracticeOrderSerializer
from games.practice.api.responses import PracticeSerializer
from games.practice.stock import practice_boards
from puzzles.engine.notation.records import describe
from puzzles.errors import PoolEmpty


class PracticeView(APIView):
    throttle_scope = "practice"
    problems = {"POST": [PoolEmpty]}

    @extend_schema(
        operation_id="get_practice_boards",
        tags=["games"],
        request=PracticeOrderSerializer,
        responses={201: PracticeSerializer},
    )
    def post(self, request: Request) -> Response:
        """Proved boards with their mines, to play without the server. None is ever ranked."""
        order = validated(PracticeOrderSerializer, request)
        kind = order["kind"]
        boards = [describe(each, kind.grade) for each in practice_boards(kind, order["count"])]
        return Response({"boards": boards}, HTTPStatus.CREATED)
