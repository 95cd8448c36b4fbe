"""Makes boards until one has exactly the wanted grade and a proof that the checker accepts."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import overload

from puzzles.engine.generation.climbing import Goal, Survey
from puzzles.engine.generation.fiendish import make_fiendish
from puzzles.engine.generation.tessera import make_tessera
from puzzles.engine.geometry.tilings import TILINGS, Tiling
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.checker import check_proof
from puzzles.engine.rules.grades import FIENDISH
from puzzles.engine.rules.proof import Verified
from puzzles.engine.solver import Budget, OutOfBudget, Sweep
from puzzles.engine.variants import Kind

# Far below what a hint or a second verification may spend, so that both succeed on pool boards.
WORK_PER_BOARD = 100_000
# A climb solves thousands of boards. One that has used this much is better begun again.
WORK_PER_CLIMB = 150_000_000
# The most of a deep board's safe cells that may open without a stall.
STRETCH_SHARE = 1 / 3


@overload
def generate(kind: Kind, random: Random) -> Verified: ...
@overload
def generate(kind: Kind, random: Random, deadline: float | None) -> Verified | None: ...
def generate(kind: Kind, random: Random, deadline: float | None = None) -> Verified | None:
    """A board of this kind, or None once the deadline, on `time.monotonic()`, has passed."""
    if (kind.variant.shaped or kind.grade is FIENDISH) and not kind.is_slow:
        raise ValueError(f"There are no {kind} boards.")
    if kind.variant.shaped:
        # Chosen once, or the tilings that are quickest to make would crowd out the others.
        return generate_on(random.choice(list(TILINGS.values())), kind, random, deadline)
    if kind.grade is FIENDISH:
        return _search(kind, partial(make_fiendish, kind), random, deadline)
    while not (budget := Budget(WORK_PER_BOARD, deadline)).is_overdue:
        with suppress(OutOfBudget):
            if verified := _draw(kind, random, budget):
                return verified
    return None


def generate_on(
    tiling: Tiling, kind: Kind, random: Random, deadline: float | None = None
) -> Verified | None:
    """A board of a shaped kind, on this tiling."""
    fewest, most = kind.level.cells or (0, 0)
    return _search(kind, partial(make_tessera, tiling, range(fewest, most + 1)), random, deadline)


def _draw(kind: Kind, random: Random, budget: Budget) -> Verified | None:
    variant, level, grade = kind.variant, kind.level, kind.steps
    sweep = variant.sweep(variant.draw(level, grade, random, budget))
    if repair := variant.repair_for(level, grade):
        sweep = repair(sweep, grade, random, budget)
    is_exact = sweep.solve(grade, budget) and sweep.grade is grade
    return _verified(kind, sweep, budget) if is_exact else None


def _search(
    kind: Kind,
    make: Callable[[Goal, Random, Budget], Board | None],
    random: Random,
    deadline: float | None,
) -> Verified | None:
    """A climb's board is solved again in the usual way, and is judged by that alone."""
    goal = Goal(kind.steps, kind.depth, kind.variant.group_share, STRETCH_SHARE)
    while not (budget := Budget(WORK_PER_CLIMB, deadline)).is_overdue:
        with suppress(OutOfBudget):
            if board := make(goal.with_margin(), random, budget):
                survey = Survey(board, line_totals=kind.variant.shows_groups)
                budget.work = WORK_PER_BOARD
                is_deep = survey.solve(kind.steps, budget) and not goal.shortfall(survey)
                if is_deep and (verified := _verified(kind, survey, budget)):
                    return verified
    return None


def _verified(kind: Kind, solved: Sweep, budget: Budget) -> Verified | None:
    variant, level, grade, board = kind.variant, kind.level, solved.grade, solved.board
    value = bbbv(board)
    if value < level.min_bbbv or variant.flaw(level, board, grade, budget):
        return None
    proof = solved.proof()
    check_proof(variant, board, grade, proof)
    return Verified(board, grade, proof, value, *solved.depth)
