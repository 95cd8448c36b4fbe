"""A board's cells and groups. The engine's `public_shape` builds the answer."""

from typing import Any

from rest_framework import serializers

from puzzles.api import CellSerializer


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
