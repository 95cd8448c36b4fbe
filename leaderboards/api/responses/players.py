from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.api.responses import PublicPlayerSerializer
from accounts.models import Player
from common.api import PageField
from games import access
from games.models import Game, Status
from leaderboards.api.responses.common import KindSerializer, ScoreSerializer
from leaderboards.profiles import MAX_MATCHES, PROGRESS_PERIODS


class ListedPlayerSerializer(PublicPlayerSerializer):
    bot = serializers.BooleanField(source="is_bot")
    private = serializers.SerializerMethodField(help_text="They have no public profile.")

    @extend_schema_field(bool)
    def get_private(self, player: Player) -> bool:
        return not access.may_see_profile(None, player)


class PlayerMatchesSerializer(serializers.Serializer[Any]):
    results = ListedPlayerSerializer(many=True, help_text=f"The first {MAX_MATCHES}.")


class FollowingSerializer(serializers.Serializer[Any]):
    results = ListedPlayerSerializer(many=True, help_text="All of them, by name.")


class PublicStreakSerializer(serializers.Serializer[Any]):
    """Days in a row on which a daily was won, at any try, before it closed."""

    current = serializers.IntegerField()
    longest = serializers.IntegerField()


class KindBestsSerializer(KindSerializer):
    best_time = ScoreSerializer()
    best_bbbv_per_s = ScoreSerializer()
    rank = serializers.IntegerField(
        allow_null=True, help_text="Of all time, by the variant's measure. Null if not listed."
    )
    out_of = serializers.IntegerField(allow_null=True)


class ProfileSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(source="player.username")
    url = PageField("player.path")
    bot = serializers.BooleanField(source="player.is_bot")
    joined_at = serializers.DateTimeField(source="player.date_joined")
    private = serializers.BooleanField(
        source="player.is_private", help_text="If so, only its owner gets this answer."
    )
    following = serializers.BooleanField(help_text="Whether the caller follows this player.")
    streak = PublicStreakSerializer()
    bests = KindBestsSerializer(many=True, help_text="Each kind of board with a ranked win.")


class PlayerProgressSerializer(serializers.Serializer[Any]):
    results = ScoreSerializer(
        many=True,
        help_text=f"The best of each of the last {PROGRESS_PERIODS} periods that has a ranked win, "
        "oldest first.",
    )


class PublicGameSerializer(KindSerializer):
    """A finished game in brief. `games/{id}/` has the rest."""

    id = serializers.UUIDField()
    url = PageField()
    status = serializers.ChoiceField(Status.choices)
    daily = serializers.DateField(allow_null=True)
    ranked = serializers.BooleanField()
    unranked_reason = serializers.SerializerMethodField(help_text="As in `games/{id}/`.")
    time_ms = serializers.IntegerField()
    bbbv_per_s = serializers.FloatField()
    finished_at = serializers.DateTimeField()

    def get_unranked_reason(self, game: Game) -> str | None:
        return game.unranked_reason or None
