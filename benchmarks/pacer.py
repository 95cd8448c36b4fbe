"""Fits the pacer's times to real games, and tries the fit on games that it has not seen.

FOLDER holds real games as for `screening`; without it, model people play. Each way to leave two
games out is tried. A player's pace is taken from the first half of their game, and the pacer, at
that pace on the same board, has to take as long as they did.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from operator import mul
from pathlib import Path
from statistics import fmean, median

from harness.scripted_games import Moves, scripted_game, tapper
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.measures.metrics import bbbv, solved_bbbv
from puzzles.engine.pacer import (
    Click,
    Times,
    clicks_through,
    proved_by_single_clues,
    travel_between,
)
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import VARIANTS

CLASSIC = VARIANTS["classic"]
GOAL = 0.25


@dataclass
class Game:
    name: str
    # For each move that opened cells: what `Times` multiplies, and the time since the last such.
    moves: list[tuple[tuple[float, ...], int]]
    half_ms: int
    whole_ms: int
    # The pacer's clicks on each half of the board's 3BV.
    halves: tuple[list[Click], list[Click]]


def study(name: str, board: Board, moves: Moves) -> Game:
    play, geometry, half = Play(CLASSIC, board), board.geometry, bbbv(board) / 2
    start = last = next(Cell(*move[1:3]) for move in moves if move[0] == "reveal")
    known = solved = last_ms = half_ms = 0
    timed: list[tuple[tuple[float, ...], int]] = []
    for action, row, col, at_ms in moves:
        cell, was_open = Cell(row, col), play.opened
        known = proved_by_single_clues(play, known)
        play.apply(Move(Action(action), cell))
        if not (opened := play.opened ^ was_open):
            continue
        aimed_at = opened & geometry.bit(cell) or opened & geometry.around(geometry.index(cell))
        gained = solved_bbbv(board, play.opened) - solved
        if was_open:
            work = gained, travel_between(geometry, last, cell), bool(aimed_at & ~known)
            timed.append((work, at_ms - last_ms))
        half_ms = at_ms if solved < half else half_ms
        solved, last, last_ms = solved + gained, cell, at_ms
    return Game(name, timed, half_ms, last_ms, pacer_halves(replace(board, start=start)))


def pacer_halves(board: Board) -> tuple[list[Click], list[Click]]:
    """These games were won, so the pacer has their luck: it goes on past a mine that it hits."""
    play, half = Play(CLASSIC, board), bbbv(board) / 2
    halves: tuple[list[Click], list[Click]] = [], []
    while True:
        solved = solved_bbbv(board, play.opened)
        for click in clicks_through(play):
            halves[solved >= half].append(click)
            solved = solved_bbbv(board, play.opened)
        if play.opened == board.safe:
            return halves[0][1:], halves[1]
        play = Play(CLASSIC, board, play.text.replace("X", "."))
        hit = board.geometry.index(click.move.cell)
        luck = min(
            board.geometry.cells(board.safe & ~play.opened),
            key=lambda cell: board.geometry.distance(hit, board.geometry.index(cell)),
        )
        play.apply(Move(Action.REVEAL, luck))


def fit(games: Sequence[Game]) -> Times:
    """Least squares with no negative time, once every game is brought to the games' mean speed."""
    speeds = [game.whole_ms / sum(work[0] for work, _ in game.moves) for game in games]
    rows = [
        (work, ms * fmean(speeds) / speed)
        for game, speed in zip(games, speeds, strict=True)
        for work, ms in game.moves
    ]
    columns = list(zip(*(work for work, _ in rows), strict=True))
    products = [[sum(map(mul, one, other)) for other in columns] for one in columns]
    targets = [sum(map(mul, column, (ms for _, ms in rows))) for column in columns]
    times = [0.0] * len(columns)
    for _ in range(200):
        for at, (row, target) in enumerate(zip(products, targets, strict=True)):
            times[at] = max(0, times[at] + (target - sum(map(mul, row, times))) / (row[at] or 1))
    return Times(*times)


def errors(game: Game, times: Times) -> tuple[float, float]:
    """Of the whole time and of the unseen half, as a share of the real one."""
    # The real games' players guess where the pacer would think hard, so that costs no more.
    first, second = (
        sum(sum(map(mul, times, (1, click.travel, bool(click.steps)))) for click in half)
        for half in game.halves
    )
    late_ms = game.half_ms / first * second - (game.whole_ms - game.half_ms)
    return late_ms / game.whole_ms, late_ms / (game.whole_ms - game.half_ms)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    if folder := parser.parse_args().folder:
        files = {path.stem: json.loads(path.read_text()) for path in sorted(folder.glob("*.json"))}
        games = [
            study(name, Board.from_text("\n".join(file["layout"])), file["moves"])
            for name, file in files.items()
        ]
    else:
        games = [
            study(f"model {seed}", *scripted_game(tapper, 16, 16, 40, seed)) for seed in range(8)
        ]

    clicks = [click for game in games for half in game.halves for click in half]
    print(f"{len(games)} games, {sum(len(game.moves) for game in games)} moves that opened cells")
    print(f"Fitted on all: {Times(*(round(each) for each in fit(games)))}")
    print(f"The pacer's mean travel is {fmean(click.travel for click in clicks):.2f}", end=", ")
    print(f"and it stalls at {fmean(bool(click.steps) for click in clicks):.1%} of its clicks.")

    found: dict[str, list[tuple[float, float]]] = {game.name: [] for game in games}
    for unseen in combinations(games, 2):
        times = fit([game for game in games if game not in unseen])
        for game in unseen:
            found[game.name].append(errors(game, times))
    print(f"{'Worst error when left out':<28}{'whole':>8}{'second half':>14}")
    for name, tries in found.items():
        whole, half = (max(each, key=abs) for each in zip(*tries, strict=True))
        print(f"{name:<28}{whole:>+8.0%}{half:>+14.0%}")
    wholes = [abs(whole) for tries in found.values() for whole, _ in tries]
    print(f"The median error of a whole game is {median(wholes):.0%}.")
    if max(wholes) > GOAL:
        sys.exit(f"A game's time is off by more than {GOAL:.0%}.")


if __name__ == "__main__":
    main()
