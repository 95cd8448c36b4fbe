"""Draws boards until one has exactly the wanted grade and a proof that the checker accepts."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import overload

from puzzles.engine.board import Board
from puzzles.engine.checker import check_proof
from puzzles.engine.grades import Grade
from puzzles.engine.metrics import bbbv
from puzzles.engine.proof import Proof
from puzzles.engine.solver import Budget, OutOfBudget
from puzzles.engine.variants import Kind

# Far below what a hint or a second verification may spend, so that both succeed on pool boards.
WORK_PER_BOARD = 100_000


@dataclass(frozen=True, slots=True)
class Verified:
    board: Board
    grade: Grade
    proof: Proof
    bbbv: int
    stalls: int = 0  # the hard ones included
    hard_stalls: int = 0


@overload
def generate(kind: Kind, random: Random) -> Verified: ...
@overload
def generate(kind: Kind, random: Random, deadline: float | None) -> Verified | None: ...
def generate(kind: Kind, random: Random, deadline: float | None = None) -> Verified | None:
    """A board of this kind, or None once the deadline, on `time.monotonic()`, has passed."""
    while not (budget := Budget(WORK_PER_BOARD, deadline)).is_overdue:
        with suppress(OutOfBudget):
            if verified := _attempt(kind, random, budget):
                return verified
    return None


def _attempt(kind: Kind, random: Random, budget: Budget) -> Verified | None:
    variant, level, grade = kind.variant, kind.level, kind.steps
    sweep = variant.sweep(variant.draw(level, grade, random, budget))
    if repair := variant.repair_for(level, grade):
        sweep = repair(sweep, grade, random, budget)
    if not sweep.solve(grade, budget) or sweep.grade is not grade:
        return None
    board = sweep.board
    value = bbbv(board)
    if value < level.min_bbbv or variant.flaw(level, board, grade, budget):
        return None
    proof = sweep.proof()
    check_proof(variant, board, grade, proof)
    return Verified(board, grade, proof, value, sweep.stalls, sweep.hard_stalls)
