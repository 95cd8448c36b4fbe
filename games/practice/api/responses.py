from typing import Any

from rest_framework import serializers

from games.api.responses.shapes import ShapeSerializer
from puzzles.api.fields import GRADES, CellSerializer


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
