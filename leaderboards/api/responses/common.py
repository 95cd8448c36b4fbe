"""Shapes that several of this app's routes share."""

from typing import Any

from rest_framework import serializers

from leaderboards.models import Score
from puzzles.api import GRADES, LEVEL_NAMES, VARIANT_NAMES


class BlankAsNull(serializers.ChoiceField):
    def __init__(self, choices: Any, **options: Any) -> None:
        super().__init__(choices, allow_null=True, **options)

    def to_representation(self, value: Any) -> Any:
        return super().to_representation(value) or None


class KindSerializer(serializers.Serializer[Any]):
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = BlankAsNull(GRADES)


class ScoreSerializer(serializers.Serializer[Score]):
    """A ranked win."""

    game = serializers.UUIDField(source="game_id")
    time_ms = serializers.IntegerField()
    bbbv = serializers.IntegerField()
    bbbv_per_s = serializers.FloatField()
    nf = serializers.BooleanField(help_text="No flag was placed.")
    won_at = serializers.DateTimeField()


class PlacingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="This game's, among the other players' bests.")
    best_rank = serializers.IntegerField(help_text="That of the caller's best in this ranking.")
    out_of = serializers.IntegerField(help_text="The listed players, and the caller.")
    listed = serializers.BooleanField(help_text="False for guests and barred players.")


class DailyStreakSerializer(serializers.Serializer[Any]):
    """Days in a row on which a daily was won, at any try, before it closed."""

    current = serializers.IntegerField()
    longest = serializers.IntegerField()
    won_today = serializers.BooleanField()
