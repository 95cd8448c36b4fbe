from typing import Any

from rest_framework import serializers

from accounts.models import Player
from games import access
from games.races.models import RaceRating, RaceResult
from leaderboards import ratings


class RaceResultSerializer(serializers.Serializer[Any]):
    """A rated race."""

    race = serializers.UUIDField(
        allow_null=True, help_text="It is kept for 30 days. Null if it would name a private rival."
    )
    at = serializers.DateTimeField()
    rival = serializers.CharField(allow_null=True, help_text="Null if they have no public profile.")
    score = serializers.FloatField(help_text="1 for a win, 0 for a loss and 0.5 for a draw.")
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class RatingSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(help_text="`race`. Pass over kinds that you do not know.")
    rating = serializers.IntegerField()
    provisional = serializers.BooleanField()
    count = serializers.IntegerField(help_text="How many results it rests on.")
    rank = serializers.IntegerField(allow_null=True)
    history = RaceResultSerializer(many=True, help_text="The last 100 races, oldest first.")


class RatingsSerializer(serializers.Serializer[Any]):
    results = RatingSerializer(many=True)


class RatedPlayerSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(allow_null=True, help_text="A provisional rating has none.")
    username = serializers.CharField()
    private = serializers.BooleanField(help_text="Has no public profile.")
    rating = serializers.IntegerField()
    provisional = serializers.BooleanField()
    races = serializers.IntegerField()


class RaceLeaderboardSerializer(serializers.Serializer[Any]):
    results = RatedPlayerSerializer(many=True)
    me = RatedPlayerSerializer(allow_null=True)


def present_result(result: RaceResult) -> dict[str, Any]:
    rival = result.rival
    return {
        "race": None if rival and rival.is_private else str(result.race_id),
        "at": result.at,
        "rival": rival.username if rival and access.may_see_profile(None, rival) else None,
        "score": result.score,
        "before": result.before,
        "after": result.after,
    }


def present_ratings(player: Player) -> dict[str, Any]:
    rating = RaceRating.of(player.pk)
    race = {
        "kind": "race",
        "rating": rating.rating,
        "provisional": rating.is_provisional,
        "count": rating.races,
        "rank": ratings.rank_of(rating),
        "history": [present_result(result) for result in ratings.race_history(player)],
    }
    return {"results": [race] if rating.races else []}


def present_row(row: ratings.RatingRow) -> dict[str, Any]:
    rating = row.rating
    return {
        "rank": row.rank,
        "username": rating.player.username,
        "private": rating.player.is_private,
        "rating": rating.rating,
        "provisional": rating.is_provisional,
        "races": rating.races,
    }
