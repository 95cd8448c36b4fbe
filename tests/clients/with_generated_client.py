"""Reads the lists and wins a game by its hints, through a client from openapi-python-client."""

import sys

from surefoot_client import AuthenticatedClient, Client
from surefoot_client.api.auth import create_guest
from surefoot_client.api.coach import list_lessons, take_hint
from surefoot_client.api.dailies import get_daily_calendar, list_dailies
from surefoot_client.api.games import create_game, get_replay, list_games, list_variants, make_moves
from surefoot_client.models import (
    Action,
    BatchRequest,
    GameStatus,
    LevelName,
    MoveRequest,
    NewGameRequest,
    VariantName,
)

server = sys.argv[1]
client = AuthenticatedClient(server, create_guest.sync(client=Client(server)).token)
assert len(list_variants.sync(client=client)) == 5
assert len(list_dailies.sync(client=client).dailies) == 8
assert get_daily_calendar.sync(client=client).days
assert list_lessons.sync(client=client)

wanted = NewGameRequest(variant=VariantName.TAMETSI, level=LevelName.BEGINNER)
game = create_game.sync(client=client, body=wanted)
while game.result is None:
    hint = take_hint.sync(game.id, client=client)
    moves = [MoveRequest(Action.REVEAL, cell.row, cell.col) for cell in hint.safe]
    moves += [MoveRequest(Action.FLAG, cell.row, cell.col) for cell in hint.mines]
    game = make_moves.sync(game.id, client=client, body=BatchRequest(game.seq, moves))

assert len(get_replay.sync(game.id, client=client).moves) == game.seq
assert list_games.sync(client=client, status=[GameStatus.WON]).results == [game]
print(game.status)
