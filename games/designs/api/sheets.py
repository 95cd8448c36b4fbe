"""What an editor draws on, so that no client has to know the tilings' geometry."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from common.api import validated
from common.lanes import Lane
from games.api.responses.shapes import TileSerializer
from puzzles.api import TILING_NAMES, CellSerializer
from puzzles.designs import drafts
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.geometry.shape import Shape
from puzzles.engine.geometry.sheets import SHEET_SIZES, SHEETS, tiling_of
from puzzles.engine.geometry.tilings import TILINGS
from puzzles.engine.notation.described import write_described
from puzzles.engine.rules.board import Board


class SheetQuery(serializers.Serializer[Any]):
    tiling = serializers.ChoiceField(TILING_NAMES, default="squares")
    size = serializers.ChoiceField(SHEET_SIZES, default="small")
    down = serializers.IntegerField(
        min_value=0, max_value=1, default=0, help_text="The tiling's row at which the sheet begins."
    )
    right = serializers.IntegerField(min_value=0, max_value=1, default=0, help_text="Its column.")


class SheetLineSerializer(serializers.Serializer[Any]):
    direction = serializers.CharField(help_text="Such as `row` or `rising diagonal`.")
    degrees = serializers.IntegerField(help_text="Clockwise from the right.")
    cells = CellSerializer(many=True)


class SheetSerializer(serializers.Serializer[Any]):
    """Cells from which to choose a design's, and the lines that could have a total."""

    tiling = serializers.ChoiceField(TILING_NAMES, allow_null=True)
    size = serializers.ChoiceField(SHEET_SIZES, allow_null=True)
    down = serializers.IntegerField()
    right = serializers.IntegerField()
    cells = TileSerializer(many=True)
    lines = SheetLineSerializer(many=True)


@lru_cache(maxsize=8)
def present_sheet(tiling: str, size: str, down: int, right: int) -> dict[str, Any]:
    rows, cols = SHEETS[tiling][size]
    cells = [Cell(row + down, col + right) for row, col in product(range(rows), range(cols))]
    lines = []
    for name, degrees, line_of in TILINGS[tiling].directions:
        members = defaultdict(list)
        for row, col in cells:
            if (key := line_of(row, col)) is not None:
                members[key].append({"row": row - down, "col": col - right})
        lines += [
            {"direction": name, "degrees": degrees, "cells": members[key]}
            for key in sorted(members)
        ]
    place = {"tiling": tiling, "size": size, "down": down, "right": right}
    return {**place, "cells": _tiles(TILINGS[tiling].shape(cells)), "lines": lines}


def present_sheet_under(shape: Shape) -> dict[str, Any]:
    """The smallest sheet that holds the shape at its own addresses, or else its own cells."""
    if found := tiling_of(shape):
        tiling, corner = found
        for size, (rows, cols) in SHEETS[tiling.name].items():
            if shape.rows <= rows and shape.cols <= cols:
                return present_sheet(tiling.name, size, *corner)
    place = {"tiling": None, "size": None, "down": 0, "right": 0}
    return {**place, "cells": _tiles(shape), "lines": []}


def _tiles(shape: Shape) -> Any:
    return write_described(Board(shape, 0))["shape"]["cells"]


class SheetView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)
    lane = Lane.HEAVY

    @extend_schema(operation_id="get_sheet", parameters=[SheetQuery], responses=SheetSerializer)
    def get(self, request: Request) -> Response:
        """An empty piece of a tiling."""
        return Response(present_sheet(**validated(SheetQuery, request)))


class DesignSheetView(APIView):
    lane = Lane.HEAVY

    @extend_schema(operation_id="get_design_sheet", responses=SheetSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The sheet on which to edit a design of the caller's.

        For one that fits on none, `tiling` is null and the cells are its own.
        """
        shape = drafts.own_design(player_of(request), pk).board.geometry
        assert isinstance(shape, Shape)
        return Response(present_sheet_under(shape))
