"""A board's cells and groups. The engine's `public_shape` builds the answer."""

from typing import Any

from rest_framework import serializers

from common.addresses import OUR_NAME
from games.models import Game
from puzzles.api import CellSerializer
from puzzles.engine.notation import PuzLevel
from puzzles.engine.notation.records import public_shape
from puzzles.engine.variants import CUSTOM
from puzzles.models import Puzzle
from puzzles.translating import STARTER, shipped


def _point(**options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.FloatField(), min_length=2, max_length=2, **options
    )


class TileSerializer(CellSerializer):
    """A cell, with its place in the drawing."""

    outline = serializers.ListField(child=_point(), help_text="Its corners as [x, y], with y down.")
    neighbours = CellSerializer(many=True, help_text="The cells that its number counts.")


class GroupSerializer(serializers.Serializer[Any]):
    """Cells whose total is on show."""

    kind = serializers.CharField(help_text="`line` or `colour`.")
    name = serializers.CharField()
    cells = CellSerializer(many=True)
    mines = serializers.IntegerField()
    label_at = _point(allow_null=True, help_text="Where a line's total goes. Null for a colour.")


class ShapeSerializer(serializers.Serializer[Any]):
    cells = TileSerializer(many=True)
    groups = GroupSerializer(many=True)


class GameShapeSerializer(ShapeSerializer):
    """With what the board's author says of it, as plain text that may be empty."""

    title = serializers.CharField()
    author = serializers.CharField()
    text = serializers.CharField()
    corner_flag = serializers.BooleanField(
        help_text="A .puz level's numbers also count cells that touch only at a corner."
    )


def present_shape(game: Game) -> dict[str, Any]:
    said = Puzzle.objects.filter(games=game.pk).values_list(*PuzLevel._fields[1:]).first()
    level = PuzLevel(game.mined_board, *said or ())
    return {
        **public_shape(game.rules, level.board),
        "title": shipped(STARTER, level.title) if level.author == OUR_NAME else level.title,
        "author": level.author,
        "text": level.text,
        "corner_flag": game.level == CUSTOM and game.rules.shaped and level.has_corners,
    }
