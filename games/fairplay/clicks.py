"""A game's record as clicks: when each came, where, and what it asked of the player."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from puzzles.engine.geometry.grid import Cell, CellSet
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.solver import Sweep
from puzzles.engine.solver.budget import Budget

# A batch as it is stored: the server's clock on receipt, and [action, row, col, at_ms] a move.
Received = tuple[int, Sequence[Sequence[Any]]]

# How far a client's own stamp may lie from the server's clock, and still be believed.
EARLIEST_STAMP_MS = -1500
LATEST_STAMP_MS = 500


class Effort(IntEnum):
    """What it took to know that a click was right."""

    EASY = 0
    MEDIUM = 1
    BEYOND = 2  # a hard step or a guess, although a simpler step was on offer


class Click(NamedTuple):
    action: Action
    cell: Cell
    gap_ms: int | None  # since the click before, where the record tells
    wasted: bool
    step: Effort | None  # None if it decided nothing, or nothing simple was on offer
    on_offer: tuple[Cell, ...]  # for a reveal: the cells that easy steps proved safe
    batch: int  # which request brought it


def clicks_of(play: Play, batches: Iterable[Received]) -> Iterator[Click]:
    """`play` is the game before its first move."""
    last_ms = None
    for batch, move, at_ms in _timed_moves(batches):
        grid, opened = play.geometry, play.opened
        began = opened or play.variant.starts_open
        changed = play.apply(move)
        if not (began or play.opened):
            continue  # marks cost no time before the clock starts, so any number may pad a game
        decided = changed & (
            grid.around(grid.index(move.cell))
            if move.action is Action.CHORD
            else grid.bit(move.cell)
        )
        step, easy = None, 0
        if opened and decided & play.opened:
            easy, medium = _proved_safe(play, opened)
            if medium:
                beyond = Effort.BEYOND if decided & ~medium else Effort.MEDIUM
                step = beyond if decided & ~easy else Effort.EASY
        on_offer = tuple(grid.cells(easy)) if move.action is Action.REVEAL else ()
        known = at_ms is not None and last_ms is not None
        gap_ms = max(0, (at_ms or 0) - (last_ms or 0)) if known else None
        yield Click(move.action, move.cell, gap_ms, not changed, step, on_offer, batch)
        last_ms = last_ms if at_ms is None else at_ms


def _timed_moves(batches: Iterable[Received]) -> Iterator[tuple[int, Move, int | None]]:
    """The server times only a batch. Within it, stamps count as far as they agree with that."""
    for batch, (received_ms, moves) in enumerate(batches):
        for position, (action, row, col, stamp) in enumerate(moves):
            move = Move(Action(action), Cell(row, col), stamp)
            if stamp is not None and EARLIEST_STAMP_MS <= stamp - received_ms <= LATEST_STAMP_MS:
                yield batch, move, stamp
            else:
                yield batch, move, None if position else received_ms


def _proved_safe(play: Play, opened: CellSet) -> tuple[CellSet, CellSet]:
    """The hidden cells that easy steps prove safe from the screen, and that medium ones do too."""
    board = play.board
    screen = Board(board.geometry, board.mines, None, opened, board.blanks)
    sweep = Sweep(screen, line_totals=play.variant.shows_groups, opens_cells=False)
    sweep.solve(Grade.EASY, Budget())
    easy = board.safe & ~sweep.undecided
    return easy & ~opened, sweep.deduce() & ~opened
