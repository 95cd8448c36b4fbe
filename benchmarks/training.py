"""Training: its verdicts, its ratings, its odds, and what drills and insights cost over HTTP.

The server is on loopback and SQLite, with no workers. What is compared takes turns.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from random import Random
from statistics import median
from time import process_time
from typing import Any

import ms_toollib

from benchmarks.support.client import Client
from harness.hint_player import follow_hints
from harness.server import Server
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.view import View
from puzzles.engine.training.analysis import analyse
from puzzles.engine.variants import CUSTOM_VARIANT
from puzzles.engine.variants.base import EXPERT

DRILLS, TIMES_MORE = 1000, 100
GAMES = 100, 10_000
GUESTS, TURNS = 10, 30
POSITIONS = 200
MIDDLE = Cell(8, 15)
# ms-toollib's name for a hidden cell.
HIDDEN = 10
GOALS = {"drill": 3, "insights": 2, "correlation": 0.8, "odds": 1e-9}

random = Random(1)


def expert_board() -> Board:
    grid = EXPERT.grid
    return Board(grid, lay_mines(grid, EXPERT.mines, grid.grow(grid.bit(MIDDLE)), random))


def expert_positions() -> Iterator[View]:
    """Every twentieth position of games that are played by hints."""
    while True:
        play = Play(CUSTOM_VARIANT, expert_board())
        play.apply(Move(Action.REVEAL, MIDDLE))
        for step, _ in enumerate(follow_hints(play)):
            if step % 20 == 0 and not play.is_over:
                yield play.view()


def odds() -> bool:
    ours = theirs = gap = 0.0
    for view in islice(expert_positions(), POSITIONS):
        rows = [[int(s) if s.isdigit() else HIDDEN for s in row] for row in view.text.split("\n")]
        began = process_time()
        found = analyse(view)
        between = process_time()
        chances, _ = ms_toollib.cal_probability_onboard(rows, view.mine_count)
        ours, theirs = ours + between - began, theirs + process_time() - between
        assert found.exact
        for index, chance in found.odds.items():
            row, col = view.geometry.cell(index)
            gap = max(gap, abs(chance - chances[row][col]))
    print(
        f"Odds on {POSITIONS} Expert positions: at most {gap:.0e} from ms-toollib's, "
        f"in {ours:.2f} s against its {theirs:.2f} s"
    )
    return gap <= GOALS["odds"] and ours < theirs


def reveals(client: Client) -> Iterator[dict[str, Any]]:
    """Wins Expert games for ever, and gives the game after each move."""
    while True:
        board = expert_board()
        game = client.call("games/", {"variant": "classic", "layout": board.layout})
        for row, col in [MIDDLE, *board.geometry.cells(board.safe)]:
            if game["board"][row][col] == ".":
                moves = [{"action": "reveal", "row": row, "col": col}]
                game = client.call(
                    f"games/{game['id']}/moves/", {"seq": game["seq"], "moves": moves}
                )
                yield game


def any_answer(drill: dict[str, Any]) -> dict[str, Any]:
    rows = enumerate(drill["board"])
    row, col = random.choice([(r, c) for r, line in rows for c, s in enumerate(line) if s == "."])
    return {"action": random.choice(["reveal", "flag"]), "row": row, "col": col}


def drills(server: Server, stored: int) -> bool:
    times: dict[str, list[float]] = {"move": [], "served": [], "judged": []}
    for _ in range(GUESTS):
        client = Client(server.port)
        for _ in islice(reveals(client), TURNS):
            times["move"].append(client.seconds)
            drill = client.call("drills/", {})
            times["served"].append(client.seconds)
            client.call(f"drills/{drill['id']}/answer/", any_answer(drill))
            times["judged"].append(client.seconds)
    move, served, judged = (median(each) for each in times.values())
    print(
        f"At {stored:,} drills: a move {1000 * move:.2f} ms; a drill is served in "
        f"{served / move:.1f}× that, and judged in {judged / move:.1f}×: "
        f"{(served + judged) / move:.1f}× together"
    )
    return served + judged <= GOALS["drill"] * move


def insights(server: Server) -> bool:
    clients = [Client(server.port) for _ in GAMES]
    for client, count in zip(clients, GAMES, strict=True):
        won = next(game for game in reveals(client) if game["result"])
        inside(server, f"copy_game('{won['id']}', {count})")
    times: list[list[float]] = [[], []]
    for _ in range(10 * TURNS):
        for client, taken in zip(clients, times, strict=True):
            assert client.call("me/insights/")["games"] >= GAMES[0]
            taken.append(client.seconds)
    few, many = map(median, times)
    print(f"Insights: {1000 * few:.2f} ms for {GAMES[0]} games, {many / few:.2f}× for {GAMES[1]:,}")
    return many <= GOALS["insights"] * few


def inside(server: Server, call: str) -> str:
    return server.shell(f"from benchmarks.support import training_data; training_data.{call}")


@contextmanager
def server_without_workers() -> Iterator[Server]:
    """They would add drills. But no server is ready until they have made its first boards."""
    with Server() as first:
        first.stop()
        with Server({"SUREFOOT_DATA_DIR": str(first.data_dir)}, roles=["web"]) as server:
            yield server


def main() -> None:
    passed = odds()
    with server_without_workers() as server:
        inside(server, f"make({DRILLS})")
        wrong, kinds = inside(server, "check_verdicts()").split(maxsplit=1)
        print(f"Verdicts on {DRILLS:,} drills: {wrong} differ from the check's, of {kinds}")
        ordered = float(inside(server, "simulate()"))
        print(f"Simulated players after 30 answers: a rank correlation of {ordered:.2f}")
        passed &= wrong == "0" and ordered >= GOALS["correlation"]
        passed &= insights(server) & drills(server, DRILLS)
        inside(server, f"multiply({TIMES_MORE})")
        passed &= drills(server, DRILLS * TIMES_MORE)
    if not passed:
        sys.exit(f"A figure is beyond its goal: {GOALS}")


if __name__ == "__main__":
    main()
