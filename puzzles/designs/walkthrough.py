"""A design's proof, step by step, as its author follows it."""

from collections.abc import Iterator
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from puzzles.designs.drafts import LIVE_SECONDS, judge
from puzzles.engine.generation.verification import WORK
from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.constraints import Constraint
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import ProofStep
from puzzles.engine.solver import Budget, OutOfBudget
from puzzles.sharing import SHAPED_VARIANT


class TakenStep(NamedTuple):
    step: ProofStep
    constraints: list[Constraint]
    opened: CellSet  # its safe cells, and all that they flood


def steps_of(board: Board) -> Iterator[TakenStep]:
    """As far as the solver gets, so a board that sticks has the steps up to there."""
    verdict = judge(board)
    if not (proof := verdict.proof):
        sweep = SHAPED_VARIANT.sweep(board)
        with suppress(OutOfBudget):
            sweep.solve(Grade.HARD, Budget(WORK, monotonic() + LIVE_SECONDS))
        proof = sweep.proof()
    geometry = board.geometry
    undecided = geometry.all ^ board.clues
    for step in proof.steps:
        counted = [(source, source.cells(geometry) & undecided) for source in step.sources]
        constraints = [
            Constraint(source, cells, (cells & board.mines).bit_count())
            for source, cells in counted
        ]
        opened = geometry.flood(step.safe, board.zeros, undecided)
        undecided &= ~(opened | step.mines)
        yield TakenStep(step, constraints, opened)
