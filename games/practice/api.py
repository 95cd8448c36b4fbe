"""Boards to play without the server, over HTTP."""

from http import HTTPStatus
from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from common.api import validated
from common.lanes import Lane
from games.api.responses.shapes import ShapeSerializer
from games.practice.stock import MAX_BOARDS, practice_boards
from puzzles.api import GRADES, CellSerializer, ProvedKindSerializer
from puzzles.engine.notation.records import describe
from puzzles.pool.waiting import PoolEmpty


class PracticeOrderSerializer(ProvedKindSerializer):
    count = serializers.IntegerField(min_value=1, max_value=MAX_BOARDS, default=1)


class PracticeBoardSerializer(serializers.Serializer[Any]):
    """A board as the `generate` command prints it."""

    layout = serializers.ListField(
        child=serializers.CharField(), help_text="`*` a mine, `.` safe, `#` no cell."
    )
    start = CellSerializer(allow_null=True)
    clues = CellSerializer(many=True, help_text="The cells that are open from the start.")
    grade = serializers.ChoiceField(GRADES)
    bbbv = serializers.IntegerField()
    stalls = serializers.IntegerField(help_text="The hard ones included.")
    hard_stalls = serializers.IntegerField()
    shape = ShapeSerializer(required=False, help_text="In Tessera.")
    blanks = CellSerializer(many=True, required=False, help_text="In Tessera.")


class PracticeSerializer(serializers.Serializer[Any]):
    boards = PracticeBoardSerializer(many=True, help_text="At least one, and at most `count`.")


class PracticeView(APIView):
    lane = Lane.HEAVY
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


urlpatterns = [path("practice/", PracticeView.as_view())]
