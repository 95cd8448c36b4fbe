"""A finished game's figures."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.measures import metrics
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play, PlayStatus

# By rows, columns and mines. The beginner board of STNB is not our 9 × 9.
STNB_FACTORS = {(8, 8, 10): 36, (16, 16, 40): 162, (16, 30, 99): 435}


@dataclass(frozen=True, slots=True)
class Figures:
    """None where a figure has no meaning for the game."""

    reveals: int
    flags: int
    chords: int
    wasted: int
    correctness: float | None
    openings: int | None = None
    islands: int | None = None
    zini: int | None = None
    ioe: float | None = None
    throughput: float | None = None
    rqp: float | None = None
    stnb: float | None = None
    estimated_ms: int | None = None


class Clicks(NamedTuple):
    reveals: int
    flags: int  # every mark that was set or cleared: they are all secondary clicks
    chords: int
    effective: int

    @property
    def total(self) -> int:
        return self.reveals + self.flags + self.chords


def count_clicks(play: Play, moves: Iterable[Move]) -> Clicks:
    """Makes the moves.

    A reveal is effective if it opens a safe cell, a chord if it opens anything, and a mark if it
    is the first right one on its cell.
    """
    counts: Counter[Action] = Counter()
    effective = 0
    marked: CellSet = 0
    for move in moves:
        counts[move.action] += 1
        changed = play.apply(move)
        match move.action:
            case Action.REVEAL:
                effective += bool(changed & play.board.safe)
            case Action.CHORD:
                effective += bool(changed)
            case Action.FLAG:
                marked |= changed & play.board.mines
            case Action.SAFE:
                marked |= changed & play.board.safe
    reveals, chords = counts.pop(Action.REVEAL, 0), counts.pop(Action.CHORD, 0)
    return Clicks(reveals, counts.total(), chords, effective + marked.bit_count())


def is_minesweeper(play: Play) -> bool:
    """Whether a game begins as the desktop programs' do: a rectangle with every cell shut."""
    return play.variant.opens_cells and not play.variant.shaped and not play.opened


def figures_of(play: Play, moves: Iterable[Move], time_ms: int) -> Figures:
    """`play` is the game before its first move."""
    board, comparable = play.board, is_minesweeper(play)
    clicks = count_clicks(play, moves)
    figures = Figures(
        clicks.reveals,
        clicks.flags,
        clicks.chords,
        wasted=clicks.total - clicks.effective,
        correctness=_ratio(clicks.effective, clicks.total),
    )
    if not (comparable and board.mines):
        return figures

    whole = metrics.bbbv(board)
    # A win by flags is credited with the whole board, as it is in the rankings.
    solved = whole if play.status is PlayStatus.WON else metrics.solved_bbbv(board, play.opened)
    seconds = time_ms / 1000
    factor = STNB_FACTORS.get((board.geometry.rows, board.geometry.cols, board.mine_count))
    return replace(
        figures,
        openings=len(list(metrics.openings(board))),
        islands=metrics.islands(board),
        zini=metrics.zini(board),
        ioe=_ratio(solved, clicks.total),
        throughput=_ratio(solved, clicks.effective),
        rqp=_ratio(seconds**2, solved),
        stnb=factor * solved / seconds**1.7 * sqrt(solved / whole) if factor else None,
        estimated_ms=round(time_ms * whole / solved) if solved else None,
    )


def _ratio(amount: float, divisor: int) -> float | None:
    return amount / divisor if divisor else None
