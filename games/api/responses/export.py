"""All that is held about a player, as one JSON document."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from rest_framework import serializers
from rest_framework.utils.encoders import JSONEncoder

from accounts.api.responses import PersonalTokenSerializer, PlayerSerializer
from accounts.models import Player
from accounts.signals import player_exporting
from games.access import own_games
from games.api.responses.games import GameSerializer, present_game
from games.api.responses.records import RecordedMoveSerializer, present_move
from games.models import Game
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
    """One game a chunk, so that only one game's moves are ever in memory."""
    head = {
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
    yield _dump(head).removesuffix("}") + ',\n"games": ['
    for position, game in enumerate(_oldest_first(player)):
        moves = [present_move(recorded) for recorded in recorded_moves(game)]
        yield (",\n" if position else "\n") + _dump({**present_game(game, player), "moves": moves})
    yield "\n]}\n"


def _oldest_first(player: Player) -> Iterator[Game]:
    """A query a page, since a cursor does not outlive its transaction behind PgBouncer."""
    remaining = games = own_games(player).order_by("created_at", "id")
    while page := list(remaining[:GAMES_AT_ONCE]):
        yield from page
        last = page[-1]
        remaining = games.filter(created_at__gte=last.created_at).exclude(
            created_at=last.created_at, id__lte=last.id
        )


def _dump(value: object) -> str:
    return json.dumps(value, cls=JSONEncoder)
