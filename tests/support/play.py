"""Playing through the API with a test client. Winning and losing peek at the stored mines."""

from datetime import timedelta
from unittest.mock import patch

import time_machine

from games.models import Game

API = "/api/v1"


def move(action, row, col, **extra):
    return {"action": action, "row": row, "col": col, **extra}


def start(client, variant="tametsi", level="beginner", **fields):
    return create(client, variant=variant, level=level, **fields)


def create(client, **body):
    response = client.post(f"{API}/games/", body)
    assert response.status_code in (200, 201), response.content
    return response.json()


def read(client, game):
    response = client.get(f"{API}/games/{game['id']}/")
    assert response.status_code == 200, response.content
    return response.json()


def send(client, game, moves, seq=None):
    """The response to one batch, whatever it is."""
    body = {"seq": game["seq"] if seq is None else seq, "moves": moves}
    return client.post(f"{API}/games/{game['id']}/moves/", body)


def play(client, game, *moves):
    """The game after these moves, which must be accepted."""
    for first in range(0, len(moves), 256):
        if game["result"] is None:
            response = send(client, game, moves[first : first + 256])
            assert response.status_code == 200, response.content
            game = response.json()
    return game


def resign(client, game):
    response = client.post(f"{API}/games/{game['id']}/resign/")
    assert response.status_code == 200, response.content
    return response.json()


def post(client, game, route):
    """The response to a route that takes no body, whatever it is."""
    return client.post(f"{API}/games/{game['id']}/{route}/")


def begin(client, game):
    """Make the first reveal, where there is one to make."""
    if game["status"] != "ready":
        return game
    stored = Game.objects.get(pk=game["id"])
    cell = stored.start or (safe_cells(game)[0] if stored.layout else (0, 0))
    return play(client, game, move("reveal", *cell))


def mine_cells(game):
    board = Game.objects.get(pk=game["id"]).mined_board
    return board.geometry.cells(board.mines)


def safe_cells(game):
    board = Game.objects.get(pk=game["id"]).mined_board
    return board.geometry.cells(board.safe)


def winning_moves(game, flags=False):
    """Flags on the mines where asked or where the variant opens nothing, then reveals."""
    opens_cells = Game.objects.get(pk=game["id"]).rules.opens_cells
    flagging = [move("flag", *cell) for cell in mine_cells(game) if flags or not opens_cells]
    shut = [(row, col) for row, col in safe_cells(game) if game["board"][row][col] == "."]
    return flagging + [move("reveal", *cell) for cell in shut if opens_cells]


def win(client, game, seconds=60, flags=False):
    """Begin now, and win with the clock moved on by `seconds`."""
    game = begin(client, game)
    began = Game.objects.get(pk=game["id"]).started_at
    # On a slow machine, a wall clock that stands would look like one that was set back.
    with (
        time_machine.travel(began + timedelta(seconds=seconds), tick=False),
        patch("games.clock.BOOT", ""),
    ):
        game = play(client, game, *winning_moves(game, flags))
    assert game["status"] == "won"
    return game


def lose(client, game):
    game = play(client, begin(client, game), move("reveal", *mine_cells(game)[0]))
    assert game["status"] == "lost"
    return game


def assert_problem(response, status, code):
    assert response.status_code == status, response.content
    assert response["Content-Type"] == "application/problem+json"
    problem = response.json()
    assert (problem["status"], problem["code"]) == (status, code)
    assert problem["detail"]
    return problem
