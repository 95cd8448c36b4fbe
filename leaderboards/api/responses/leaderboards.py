from typing import Any

from rest_framework import serializers

from accounts.api.responses import PublicPlayerSerializer
from common.api import PageField
from games import access
from leaderboards.api.requests import PERIODS, PLAYER_GROUPS
from leaderboards.api.responses.common import KindSerializer, PlacingSerializer, ScoreSerializer
from leaderboards.standings import Row
from puzzles.api import MEASURES


class RankingSerializer(KindSerializer):
    """The ranking that was asked for, with every default filled in."""

    url = PageField()
    daily = serializers.DateField(source="span.daily", allow_null=True)
    period = serializers.ChoiceField(PERIODS, source="span.period", allow_null=True)
    first_day = serializers.DateField(source="span.first_day", allow_null=True)
    last_day = serializers.DateField(source="span.last_day", allow_null=True)
    closes_at = serializers.DateTimeField(source="span.closes_at", allow_null=True)
    closed = serializers.BooleanField(source="span.closed")
    order = serializers.ChoiceField(MEASURES)
    players = serializers.ChoiceField(PLAYER_GROUPS)
    nf = serializers.BooleanField()


class LeaderboardRowSerializer(serializers.Serializer[Row]):
    rank = serializers.IntegerField()
    player = PublicPlayerSerializer()
    game = serializers.UUIDField(source="score.game_id")
    time_ms = serializers.IntegerField(source="score.time_ms")
    bbbv = serializers.IntegerField(source="score.bbbv")
    bbbv_per_s = serializers.FloatField(source="score.bbbv_per_s")
    nf = serializers.BooleanField(source="score.nf", help_text="No flag was placed.")
    won_at = serializers.DateTimeField(source="score.won_at")
    private = serializers.BooleanField(
        required=False, help_text="Present, and true, if the player has no public profile."
    )

    def to_representation(self, instance: Row) -> dict[str, Any]:
        row: dict[str, Any] = super().to_representation(instance)
        if "private" in self.fields and not access.may_see_profile(None, instance.player):
            row["private"] = True
        return row


class MyRowSerializer(LeaderboardRowSerializer):
    private = None  # type: ignore[assignment]
    listed = serializers.BooleanField(
        help_text="False for guests and barred players: the rank is where they would stand."
    )


class LeaderboardSerializer(serializers.Serializer[Any]):
    ranking = RankingSerializer()
    total = serializers.IntegerField(help_text="How many players are listed.")
    results = LeaderboardRowSerializer(many=True)
    me = MyRowSerializer(allow_null=True)
    replays_open = serializers.BooleanField(
        help_text="False for a daily that is still open, until the caller has won it at any try."
    )
    next = serializers.URLField(allow_null=True)


class GameStandingSerializer(serializers.Serializer[Any]):
    ranked = serializers.BooleanField(help_text="When false, all three placings are null.")
    order = serializers.ChoiceField(MEASURES, help_text="The measure behind the placings.")
    is_best_time = serializers.BooleanField()
    is_best_bbbv_per_s = serializers.BooleanField()
    best_time = ScoreSerializer(allow_null=True, help_text="At this variant, level and grade.")
    best_bbbv_per_s = ScoreSerializer(allow_null=True)
    daily = PlacingSerializer(allow_null=True)
    day = PlacingSerializer(
        allow_null=True, help_text="On the day that it was won. Null for a daily."
    )
    all_time = PlacingSerializer(allow_null=True, help_text="Null for a daily.")
