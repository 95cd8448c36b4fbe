"""Makes a fiendish board: an ordinary solvable one, then a climb that moves one mine at a time."""

from dataclasses import replace
from random import Random

from puzzles.engine.generation.climbing import Attempt, Goal, climb
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.solver import Budget
from puzzles.engine.variants import Kind
from puzzles.engine.variants.repair import pick

PATIENCE = 1000
PACING_PATIENCE = 300
SPARE_BBBV = 10
IDLE_SHARE = 0.7
# Where a mine goes: next door, beside what a stall decided, beside what one rests on, or anywhere.
AIM_WEIGHTS = (2, 4, 2, 2)


def make_fiendish(kind: Kind, goal: Goal, random: Random, budget: Budget) -> Board | None:
    variant, level = kind.variant, kind.level
    attempt = Attempt(
        variant.draw(level, kind.steps, random, budget), line_totals=variant.shows_groups
    )
    if not attempt.solve(Grade.MEDIUM, budget):
        return None
    start = attempt.board.start
    kept_clear = attempt.geometry.grow(attempt.geometry.bit(start)) if start else 0

    def change(attempt: Attempt) -> Board | None:
        board, grid = attempt.board, attempt.geometry
        free = board.safe & ~kept_clear
        # A mine that is far from every stall can go without undoing one.
        idle = board.mines & ~grid.grow(grid.grow(attempt.knots))
        mine = pick(idle if idle and random.random() < IDLE_SHARE else board.mines, random)
        (aim,) = random.choices((mine, attempt.knots, attempt.props, 0), AIM_WEIGHTS)
        target = pick(grid.grow(aim) & free or free, random)
        return replace(board, mines=board.mines ^ mine | target)

    def clustering(board: Board) -> int:
        """Aimed moves draw the mines together, which could leave too low a 3BV to be ranked."""
        return max(level.min_bbbv + SPARE_BBBV - bbbv(board), 0)

    # Pace comes first: once the stalls have gathered at one end, no single move spreads them.
    pace = Goal(Grade.MEDIUM, Stalls(), stretch_share=goal.stretch_share)
    if not (paced := climb(attempt, pace, change, clustering, PACING_PATIENCE, budget)):
        return None
    attempt = attempt.changed_to(paced)
    attempt.solve(Grade.MEDIUM, budget)
    return climb(attempt, goal, change, clustering, PATIENCE, budget)
