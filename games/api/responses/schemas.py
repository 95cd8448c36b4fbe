"""The shapes of what `presenting` builds, for the OpenAPI document."""

from typing import Any

from rest_framework import serializers

from accounts.api.serializers import (
    PersonalTokenSerializer,
    PlayerSerializer,
    PublicPlayerSerializer,
)
from games.models import Status, Unranked
from puzzles.api.fields import ACTIONS, GRADES, LEVEL_NAMES, VARIANT_NAMES, CellSerializer

SYMBOLS = (
    "`.` hidden, `0`–`8` open or a given clue, `F` flag, `?` unsure, `S` safe mark, "
    "`X` an opened mine."
)


def _rows(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def _totals() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(), allow_null=True, help_text="The mines in each line."
    )


class ResultSerializer(serializers.Serializer[Any]):
    time_ms = serializers.IntegerField()
    bbbv = serializers.IntegerField(help_text="The board's 3BV.")
    bbbv_solved = serializers.IntegerField(help_text="The part of it that was opened.")
    bbbv_per_s = serializers.FloatField()
    clicks = serializers.IntegerField()
    efficiency = serializers.FloatField(help_text="Solved 3BV over clicks; 1 is 100%.")
    nf = serializers.BooleanField(help_text="No flag was placed.")
    finished_at = serializers.DateTimeField()
    layout = _rows(
        allow_null=True,
        help_text="`*` a mine, `.` safe. Null while a daily is withheld, or if none were laid.",
    )
    puzzle = serializers.UUIDField(
        allow_null=True, help_text="Lets anyone play this board. Null when `layout` is."
    )


class GameSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES, allow_null=True)
    daily = serializers.DateField(allow_null=True)
    rows = serializers.IntegerField()
    cols = serializers.IntegerField()
    mines = serializers.IntegerField()
    mines_left = serializers.IntegerField(help_text="Mines minus flags; may be below zero.")
    status = serializers.ChoiceField(Status.choices)
    seq = serializers.IntegerField(help_text="The moves so far. Send it with the next batch.")
    elapsed_ms = serializers.IntegerField(help_text="On the server's clock.")
    board = _rows(help_text=f"One string a row: {SYMBOLS}")
    start = CellSerializer(allow_null=True, help_text="Must be revealed first.")
    row_totals = _totals()
    col_totals = _totals()
    ranked = serializers.BooleanField(help_text="In play: a win would be ranked. After: it is.")
    unranked_reason = serializers.ChoiceField(Unranked.choices, allow_null=True)
    player = PublicPlayerSerializer()
    created_at = serializers.DateTimeField()
    result = ResultSerializer(allow_null=True, help_text="Null until the game ends.")


class ChangeSerializer(CellSerializer):
    """A cell and what it now shows."""

    symbol = serializers.CharField(help_text=SYMBOLS)


class RecordedMoveSerializer(CellSerializer):
    """A move that was made."""

    action = serializers.ChoiceField(ACTIONS)
    at_ms = serializers.IntegerField(help_text="Since the clock started; never decreases.")


class ReplayMoveSerializer(RecordedMoveSerializer):
    """A move and what it did."""

    changes = ChangeSerializer(many=True)


class ReplaySerializer(serializers.Serializer[Any]):
    game = GameSerializer()
    first_board = _rows(help_text="Before any move. Apply each move's `changes` to it in turn.")
    moves = ReplayMoveSerializer(many=True)


class ExportedGameSerializer(GameSerializer):
    moves = RecordedMoveSerializer(many=True)


class ExportedPlayerSerializer(PlayerSerializer):
    date_joined = serializers.DateTimeField()


class ExportSerializer(serializers.Serializer[Any]):
    player = ExportedPlayerSerializer()
    tokens = PersonalTokenSerializer(many=True)
    games = ExportedGameSerializer(many=True)
