"""A race as the API shows it. Like a game it is a plain dictionary, for it is polled."""

from typing import Any

from rest_framework import serializers

from accounts.models import Player
from games.models import Status
from games.races.lineup import Entrant, Lineup
from games.races.models import RaceStatus
from puzzles.api.fields import GRADES, LEVEL_NAMES, VARIANT_NAMES

RACE_STATUSES = [status.value for status in RaceStatus]


class RacerSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    status = serializers.ChoiceField(Status.choices, help_text="`ready` until the race runs.")
    progress = serializers.FloatField(
        help_text="From 0 to 1: the safe cells that are open or, in Tentaizu, the flags placed."
    )
    time_ms = serializers.IntegerField(allow_null=True, help_text="Of a win, from `starts_at`.")
    place = serializers.IntegerField(
        allow_null=True, help_text="A winner's at once, and everyone's at the finish."
    )
    host = serializers.BooleanField(help_text="May start the race.")
    away = serializers.BooleanField(help_text="Has neither polled nor moved for a while.")
    game = serializers.UUIDField(allow_null=True, help_text="Null until the race has finished.")


class RaceSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES)
    status = serializers.ChoiceField(RACE_STATUSES)
    now = serializers.DateTimeField(help_text="The server's time, to count down by.")
    starts_at = serializers.DateTimeField(allow_null=True)
    game = serializers.UUIDField(allow_null=True, help_text="The caller's; null until it runs.")
    players = RacerSerializer(many=True, help_text="In the order of joining.")
    rematch = serializers.UUIDField(allow_null=True, help_text="The race that follows this one.")


def present_race(lineup: Lineup, viewer: Player | None) -> dict[str, Any]:
    race, mine, host = lineup.race, lineup.entrant_of(viewer), lineup.host
    status = race.status_at(lineup.now)
    is_finished = status is RaceStatus.FINISHED
    return {
        "id": str(race.id),
        "variant": race.variant,
        "level": race.level,
        "grade": race.grade,
        "status": status,
        "now": lineup.now,
        "starts_at": race.starts_at,
        "game": str(mine.game.pk) if mine and mine.game else None,
        "players": [
            {
                "username": entrant.username,
                "status": _status_of(entrant, status),
                "progress": round(entrant.progress, 3),
                "time_ms": entrant.winning_ms,
                "place": lineup.place_of(entrant),
                "host": entrant is host,
                "away": not is_finished and lineup.is_away(entrant),
                "game": str(entrant.game.pk) if is_finished and entrant.game else None,
            }
            for entrant in lineup.entrants
        ],
        "rematch": race.rematch_id and str(race.rematch_id),
    }


def _status_of(entrant: Entrant, race: RaceStatus) -> str:
    if entrant.game and entrant.is_done:
        return entrant.game.status
    by_race = {RaceStatus.RUNNING: Status.PLAYING, RaceStatus.FINISHED: Status.ABANDONED}
    return by_race.get(race, Status.READY)
