"""All that is held about a player, as one JSON document."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from rest_framework import serializers
from rest_framework.utils.encoders import JSONEncoder

from accounts.api.responses import PersonalTokenSerializer, PlayerSerializer
from accounts.models import Player
from accounts.signals import player_exporting
from common.chunks import in_pages
from games.access import own_games
from games.api.responses.games import GameSerializer, present_game
from games.api.responses.records import RecordedMoveSerializer, present_move
from games.record import recorded_moves

GAMES_AT_ONCE = 50


class ExportedGameSerializer(GameSerializer):
    moves = RecordedMoveSerializer(many=True)


class ExportedPlayerSerializer(PlayerSerializer):
    private = serializers.BooleanField(source="is_private", help_text="Has no public profile.")
    date_joined = serializers.DateTimeField()


class ExportSerializer(serializers.Serializer[Any]):
    player = ExportedPlayerSerializer()
    tokens = PersonalTokenSerializer(many=True)
    following = serializers.ListField(child=serializers.CharField(), help_text="By name.")
    reports = serializers.ListField(
        child=serializers.DictField(), help_text="The wins that the player reported."
    )
    reported_names = serializers.ListField(
        child=serializers.CharField(), help_text="Those that still wait for staff."
    )
    former_names = serializers.ListField(
        child=serializers.CharField(), help_text="Those that staff replaced."
    )
    drill_rating = serializers.DictField(allow_null=True)
    drills = serializers.ListField(child=serializers.DictField(), help_text="With the answers.")
    mistakes = serializers.ListField(child=serializers.DictField())
    rushes = serializers.ListField(child=serializers.DictField())
    insights = serializers.DictField(allow_null=True)
    rated_races = serializers.ListField(
        child=serializers.DictField(), help_text="As in the history of `me/ratings/`."
    )
    designs = serializers.ListField(child=serializers.DictField(), help_text="With their boards.")
    liked_designs = serializers.ListField(child=serializers.UUIDField())
    design_reports = serializers.ListField(child=serializers.DictField())
    games = ExportedGameSerializer(many=True)


def export_chunks(player: Player) -> Iterator[str]:
    """A member that is an iterator goes one row a chunk, so that no history is held in memory."""
    head: dict[str, Any] = {
        "player": ExportedPlayerSerializer(player).data,
        "tokens": PersonalTokenSerializer(player.tokens.exclude(name=""), many=True).data,
        "following": [],
        "reports": [],
        "reported_names": list(player.reported_names.values_list("player__username", flat=True)),
        "former_names": list(player.former_names.values_list("name", flat=True)),
    }
    additions: Sequence[tuple[object, Any]] = player_exporting.send(Player, player=player)
    for _, members in additions:
        head |= members
    head["games"] = (
        {**present_game(game, player), "moves": list(map(present_move, recorded_moves(game)))}
        for game in in_pages(own_games(player), "created_at", GAMES_AT_ONCE)
    )
    long = {name: rows for name, rows in head.items() if isinstance(rows, Iterator)}
    yield _dump({name: head[name] for name in head if name not in long}).removesuffix("}")
    for name, rows in long.items():
        yield f',\n"{name}": ['
        for position, row in enumerate(rows):
            yield (",\n" if position else "\n") + _dump(row)
        yield "\n]"
    yield "}\n"


def _dump(value: object) -> str:
    return json.dumps(value, cls=JSONEncoder)
