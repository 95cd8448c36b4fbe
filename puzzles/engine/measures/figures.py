"""A finished game's figures."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import sqrt

from puzzles.engine.measures import metrics
from puzzles.engine.measures.clicks import count_clicks
from puzzles.engine.measures.zini import zini
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Move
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


def is_minesweeper(play: Play) -> bool:
    """Whether a game begins as the desktop programs' do: a rectangle with every cell shut."""
    return play.variant.opens_cells and not play.variant.shaped and not play.opened


def islands(board: Board) -> int:
    """The connected regions of numbers that no opening shows."""
    lone = board.safe & ~board.geometry.grow(board.zeros)
    count = 0
    while lone:
        lone ^= board.geometry.flood(lone & -lone, lone, lone)
        count += 1
    return count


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
        islands=islands(board),
        zini=zini(board),
        ioe=_ratio(solved, clicks.total),
        throughput=_ratio(solved, clicks.effective),
        rqp=_ratio(seconds**2, solved),
        stnb=factor * solved / seconds**1.7 * sqrt(solved / whole) if factor else None,
        estimated_ms=round(time_ms * whole / solved) if solved else None,
    )


def _ratio(amount: float, divisor: int) -> float | None:
    return amount / divisor if divisor else None
