"""Registers as a bot and wins a game of Tametsi from what the board shows.

    python3 docs/example_bot.py [SERVER] [LEVEL]

It needs only the standard library.
"""

import json
import secrets
import sys
import time
from collections.abc import Iterator
from itertools import combinations, product
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Cell = tuple[int, int]
Constraint = tuple[frozenset[Cell], int]  # these hidden cells hold this many mines
Json = dict[str, Any]


def post(url: str, body: Json, token: str = "") -> Json:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    while True:
        try:
            with urlopen(Request(url, json.dumps(body).encode(), headers), timeout=30) as answer:
                return dict(json.load(answer))
        except HTTPError as error:
            if error.code not in (429, 503):
                sys.exit(f"{error.code}: {error.read().decode()}")
            time.sleep(int(error.headers["Retry-After"]))


def constraints(game: Json) -> set[Constraint]:
    """One for each number, row and column, and one for the mine total."""
    shown = {(r, c): symbol for r, row in enumerate(game["board"]) for c, symbol in enumerate(row)}
    rows, cols = range(game["rows"]), range(game["cols"])
    areas = [(list(shown), game["mines"])]
    areas += [([(r, c) for c in cols], game["row_totals"][r]) for r in rows]
    areas += [([(r, c) for r in rows], game["col_totals"][c]) for c in cols]
    areas += [
        (list(product((r - 1, r, r + 1), (c - 1, c, c + 1))), int(symbol))
        for (r, c), symbol in shown.items()
        if symbol.isdigit()
    ]
    return {
        (
            frozenset(cell for cell in cells if shown.get(cell) == "."),
            mines - sum(shown.get(cell) == "F" for cell in cells),
        )
        for cells, mines in areas
    }


def deductions(game: Json) -> Iterator[tuple[str, Cell]]:
    """Steps of one or two constraints, which are enough for easy and medium boards."""
    # Pairing a constraint with this empty one gives the steps that need only one.
    known = constraints(game) | {(frozenset[Cell](), 0)}
    for pair in combinations(known, 2):
        for (first, first_mines), (second, second_mines) in (pair, pair[::-1]):
            # The first can have that many more only if its own cells are all mines,
            # and the second's own cells are all safe.
            if first_mines - second_mines == len(first - second):
                yield from (("flag", cell) for cell in first - second)
                yield from (("reveal", cell) for cell in second - first)


def next_moves(game: Json) -> list[Json]:
    start = [("reveal", (game["start"]["row"], game["start"]["col"]))]
    steps = sorted(set(deductions(game))) if game["seq"] else start
    return [{"action": action, "row": row, "col": col} for action, (row, col) in steps[:256]]


def register(api: str) -> str:
    name = f"bot-{secrets.token_hex(4)}"
    account = {"username": name, "password": secrets.token_urlsafe(), "bot": True}
    return str(post(f"{api}/auth/register/", account)["token"])


def report(server: str, game: Json) -> None:
    name, time_ms = game["player"]["username"], game["result"]["time_ms"]
    print(f"{name} {game['status']} in {time_ms} ms: {server}/games/{game['id']}")


def main(server: str = "http://127.0.0.1:8000", level: str = "expert") -> None:
    api = f"{server.rstrip('/')}/api/v1"
    token = register(api)
    game = post(f"{api}/games/", {"variant": "tametsi", "level": level}, token)
    while game["result"] is None:
        batch = {"seq": game["seq"], "moves": next_moves(game)}
        game = post(f"{api}/games/{game['id']}/moves/", batch, token)
    report(server, game)


if __name__ == "__main__":
    main(*sys.argv[1:])
