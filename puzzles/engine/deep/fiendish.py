"""Makes a fiendish board: an ordinary solvable one, then a climb that moves one mine at a time."""

from dataclasses import replace
from random import Random

from puzzles.engine.board import Board
from puzzles.engine.deep.climbing import Attempt, Summit, climb
from puzzles.engine.repair import pick
from puzzles.engine.solver import Budget
from puzzles.engine.variants import Kind

PATIENCE = 1500
# Where a mine goes: next door, beside a cell that a stall decided, or anywhere.
AIM_WEIGHTS = (3, 4, 3)


def make_fiendish(kind: Kind, summit: Summit, random: Random, budget: Budget) -> Board | None:
    variant, level = kind.variant, kind.level
    attempt = Attempt(
        variant.draw(level, kind.steps, random, budget), line_totals=variant.shows_groups
    )
    if not attempt.solve(kind.steps, budget):
        return None
    start = attempt.board.start
    kept_clear = attempt.grid.grow(attempt.grid.bit(start)) if start else 0

    def change(attempt: Attempt) -> Board | None:
        board, grid = attempt.board, attempt.grid
        free = board.safe & ~kept_clear
        mine = pick(board.mines, random)
        (aim,) = random.choices((mine, attempt.knots, 0), AIM_WEIGHTS)
        target = pick(grid.grow(aim) & free or free, random)
        return replace(board, mines=board.mines ^ mine | target)

    return climb(attempt, summit, change, lambda board: 0, PATIENCE, budget)
