"""All that is held about a player, as one JSON document."""

import json
from collections.abc import Iterator

from rest_framework.utils.encoders import JSONEncoder

from accounts.api.serializers import PersonalTokenSerializer
from accounts.models import Player
from games.access import games_to_show
from games.api.responses.presenting import present_game, present_move
from games.api.responses.schemas import ExportedPlayerSerializer
from games.record import recorded_moves


def export_chunks(player: Player) -> Iterator[str]:
    """One game a chunk, so that a long history is never in memory at once."""
    account = ExportedPlayerSerializer(player).data
    tokens = PersonalTokenSerializer(player.tokens.exclude(name=""), many=True).data
    yield f'{{"player": {_dump(account)},\n"tokens": {_dump(tokens)},\n"games": ['
    games = games_to_show().filter(player=player).order_by("created_at")
    for position, game in enumerate(games.prefetch_related("batches").iterator(chunk_size=50)):
        moves = [present_move(recorded) for recorded in recorded_moves(game)]
        yield (",\n" if position else "\n") + _dump({**present_game(game, player), "moves": moves})
    yield "\n]}\n"


def _dump(value: object) -> str:
    return json.dumps(value, cls=JSONEncoder)
