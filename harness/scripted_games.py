"""Games of Minesweeper as scripts play them, and as a rough model of people does.

A game is a layout and its moves, each [action, row, col, milliseconds since the first].
"""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.solver import Sweep
from puzzles.engine.variants import VARIANTS

Moves = list[list[Any]]
# Given the position, the cells known to be safe and the last click: the next clicks with delays.
Style = Callable[[Play, Sequence[Cell], Cell, Random], Iterator[tuple[Action, Cell, float]]]
Clicks = Iterator[tuple[Action, Cell, float]]


def reader(play: Play, safe: Sequence[Cell], last: Cell, random: Random) -> Clicks:
    """Opens the first safe cell in reading order."""
    yield Action.REVEAL, min(safe), random.uniform(150, 600)


def wanderer(play: Play, safe: Sequence[Cell], last: Cell, random: Random) -> Clicks:
    """Opens any safe cell, with a person's long-tailed pauses."""
    yield Action.REVEAL, random.choice(safe), random.lognormvariate(5.6, 0.6)


def mimic(play: Play, safe: Sequence[Cell], last: Cell, random: Random) -> Clicks:
    """Takes the nearest safe cell, flags beside it, and wastes a click now and then."""
    cell = min(safe, key=lambda each: math.dist(last, each))
    grid = play.geometry
    yield Action.REVEAL, cell, 80 + random.expovariate(1 / 220)
    if random.random() < 0.15:
        yield Action.REVEAL, cell, 80 + random.expovariate(1 / 220)
    mines = grid.cells(grid.around(grid.index(cell)) & play.board.mines & ~play.flags)
    if mines and random.random() < 0.3:
        yield Action.FLAG, mines[0], 80 + random.expovariate(1 / 220)


def _nearby(safe: Sequence[Cell], last: Cell, random: Random) -> Cell:
    return min(safe, key=lambda each: math.dist(last, each) + random.uniform(0, 2.5))


def typist(play: Play, safe: Sequence[Cell], last: Cell, random: Random) -> Clicks:
    """A person at a keyboard, who wastes nothing and takes a key press for each cell."""
    cell = _nearby(safe, last, random)
    presses = 1 + abs(cell.row - last.row) + abs(cell.col - last.col)
    yield Action.REVEAL, cell, 110 * presses + random.lognormvariate(5, 0.8)


def tapper(play: Play, safe: Sequence[Cell], last: Cell, random: Random) -> Clicks:
    """A person with one finger, who wastes nothing and moves by Fitts's law."""
    cell = _nearby(safe, last, random)
    reach = 150 + 170 * math.log2(1 + math.dist(last, cell))
    yield Action.REVEAL, cell, reach + random.lognormvariate(4.5, 0.9)


SCRIPTS: list[Style] = [reader, wanderer, mimic]
PEOPLE: list[Style] = [typist, tapper]


def scripted_game(style: Style, rows: int, cols: int, mines: int, seed: int) -> tuple[Board, Moves]:
    """A win. Where no easy or medium step is left, the player is granted a lucky guess."""
    random, grid, last = Random(seed), Grid(rows, cols), Cell(rows // 2, cols // 2)
    board = Board(grid, lay_mines(grid, mines, grid.grow(grid.bit(last)), random))
    play = Play(VARIANTS["classic"], board)
    play.apply(Move(Action.REVEAL, last))
    moves: Moves = [["reveal", *last, 0]]
    while not play.is_over:
        screen = Board(grid, board.mines, None, play.opened)
        proved = Sweep(screen, line_totals=False, opens_cells=False).deduce() & ~play.opened
        safe = grid.cells(proved or board.safe & ~play.opened)
        for action, cell, delay_ms in style(play, safe, last, random):
            if not play.is_over:
                play.apply(Move(action, cell))
                moves.append([action.value, *cell, moves[-1][3] + round(delay_ms)])
                last = cell
    return board, moves


def as_received(moves: Moves, lag_ms: int, stamps: bool = True) -> list[tuple[int, Moves]]:
    """Batches with the server's clock, from a client that has one request in flight at a time."""
    batches: list[tuple[int, Moves]] = []
    for *move, at_ms in moves:
        if not batches or at_ms > batches[-1][0] or len(batches) == 1:
            batches.append((max(at_ms, batches[-1][0] + lag_ms) if batches else 0, []))
        batches[-1][1].append([*move, at_ms if stamps else None])
    return batches
