"""Judges boards that come from outside, and boards that are checked again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from time import monotonic

from puzzles.engine.geometry.grid import CellSet, first_index
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import Board, InvalidBoard
from puzzles.engine.rules.checker import ProofTooLong, check_proof
from puzzles.engine.rules.grades import MAX_STEP_SIZE, Grade, Stalls
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.proof import Proof, Verified
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Budget, OutOfBudget, Sweep
from puzzles.engine.variants import Kind, Level, Variant

WORK = 3_000_000
SECONDS = 20
UNSURE = Phrase("The solver could not tell whether the board needs a guess")
GRADE_WORDS = {
    Grade.EASY: Phrase("easy"),
    Grade.MEDIUM: Phrase("medium"),
    Grade.HARD: Phrase("hard"),
}


@dataclass(frozen=True, slots=True)
class BoardVerdict:
    board: Board  # with the start or the clues that were used
    reason: str
    grade: Grade | None = None
    proof: Proof | None = None
    stuck: View | None = None  # proved mines are flagged
    stalls: int = 0  # as far as the solver got, the hard ones included
    hard_stalls: int = 0
    needs_guess: bool = False  # shown to; a search that reached its limit shows nothing

    @property
    def solvable(self) -> bool:
        return self.proof is not None


def verify(variant: Variant, board: Board, seconds: float | None = None) -> BoardVerdict:
    """Whether a board of any size can be finished without a guess, and at which grade.

    A board without a start gets the one that gives the lowest grade. Raises InvalidBoard for a
    start that is off the board, or that the variant has no use for.
    """
    if not (variant.shaped or board.geometry.has_rows):
        raise InvalidBoard(
            Phrase(
                "{variant} is played on a rectangle, and this board is shaped.",
                variant=variant.title,
            )
        )
    budget = _new_budget(seconds)
    try:
        setups = variant.setups(board, budget)
    except OutOfBudget:
        return BoardVerdict(
            board, Phrase("{unsure}: the search for a way to start it was too long.", unsure=UNSURE)
        )
    if not setups:
        return BoardVerdict(board, Phrase("The board has no zero to start from."))
    if fault := _fault_at_start(setups[0]):
        return BoardVerdict(setups[0], fault)

    sweeps = [variant.sweep(setup) for setup in setups]
    try:
        solved = _solve(sweeps, budget)
        if solved is None:
            cause = Phrase(
                "The board needs a guess: two layouts fit the screen, and no cell is provable"
            )
            return replace(_stuck(variant, sweeps, cause), needs_guess=True)
        proof = solved.proof()
        grade = Grade.of_step(proof.longest)
        check_proof(variant, solved.board, grade, proof, max(proof.longest, MAX_STEP_SIZE))
    except OutOfBudget:
        return _stuck(
            variant, sweeps, Phrase("{unsure}: the search for a step was too long", unsure=UNSURE)
        )
    except ProofTooLong:
        return BoardVerdict(
            setups[0], Phrase("{unsure}: a step takes too many clues to check.", unsure=UNSURE)
        )
    reason = Phrase("The board is solvable, at grade {grade}.", grade=GRADE_WORDS[grade])
    if proof.longest > MAX_STEP_SIZE:
        reason = Phrase(
            "{reason} One step takes {count} clues.", reason=reason, count=proof.longest
        )
    return BoardVerdict(solved.board, reason, grade, proof, None, *solved.depth)


def _solve(sweeps: list[Sweep], budget: Budget) -> Sweep | None:
    """The attempt that gets to the end with the simplest steps."""
    with suppress(OutOfBudget):
        for grade in Grade:
            if solved := _first_solved(sweeps, partial(Sweep.solve, up_to=grade, budget=budget)):
                return solved
    # Showing that no short step exists can take all the work, where a long one is quickly found.
    more = Budget(WORK, budget.deadline)
    return _first_solved(sweeps, partial(Sweep.solve_at_any_length, budget=more))


def count_stalls(variant: Variant, board: Board) -> Stalls:
    """The stalls of a board that was proved before. No clock can cut the count short."""
    sweep = variant.sweep(board)
    sweep.solve(Grade.HARD, Budget(WORK))
    return sweep.depth


def admit(variant: Variant, board: Board) -> tuple[Kind, Verified]:
    """Raise InvalidBoard unless the board meets everything that a generated one meets."""
    if not variant.guaranteed:
        raise InvalidBoard(f"{variant.title} boards are not pooled.")
    level = _level_of(variant, board)
    if (value := bbbv(board)) < level.min_bbbv:
        raise InvalidBoard(
            f"The board's 3BV is {value}, and {level.name} needs at least {level.min_bbbv}."
        )
    verdict = verify(variant, board)
    if not (verdict.grade and verdict.proof):
        position = f"\n{verdict.stuck.text}" if verdict.stuck else ""
        raise InvalidBoard(verdict.reason + position)
    if verdict.proof.longest > MAX_STEP_SIZE:
        raise InvalidBoard(
            f"One step takes {verdict.proof.longest} clues, and a ranked board's take at most "
            f"{MAX_STEP_SIZE}."
        )
    try:
        flaw = variant.flaw(level, verdict.board, verdict.grade, _new_budget())
    except OutOfBudget:
        flaw = "The search for constraints that the board does not need was too long."
    if flaw:
        raise InvalidBoard(flaw)
    kind = Kind(variant, level, verdict.grade)
    depth = Stalls(verdict.stalls, verdict.hard_stalls)
    if kind.grade not in variant.grades:
        grades = " or ".join(variant.grades)
        raise InvalidBoard(f"The board is {kind.grade}, but {variant.title} is {grades}.")
    for what, has, needs in zip(("stalls", "hard stalls"), depth, kind.depth, strict=True):
        if has < needs:
            raise InvalidBoard(f"A {kind} board needs {needs} {what}, and this one has {has}.")
    return kind, Verified(verdict.board, verdict.grade, verdict.proof, value, *depth)


def _new_budget(seconds: float | None = None) -> Budget:
    return Budget(WORK, deadline=monotonic() + (SECONDS if seconds is None else seconds))


def _level_of(variant: Variant, board: Board) -> Level:
    for level in variant.levels:
        if level.fits(board):
            return level
    grid = board.geometry
    size = f"{grid.all.bit_count()} cells" if variant.shaped else f"{grid.rows} × {grid.cols}"
    sizes = ", ".join(level.size for level in variant.levels)
    raise InvalidBoard(
        f"The board is {size} with {board.mine_count} mines, "
        f"but {variant.title} is played on {sizes}."
    )


def _fault_at_start(board: Board) -> str | None:
    grid, start = board.geometry, board.start
    if hit := board.clues & board.mines:
        return Phrase("The clue at {cell} is on a mine.", cell=grid.cell(first_index(hit)))
    if start is None:
        return None
    if start not in grid:
        raise InvalidBoard(
            Phrase(
                "The start {start} is off the {rows} × {cols} board.",
                start=start,
                rows=grid.rows,
                cols=grid.cols,
            )
        )
    if grid.bit(start) & board.mines:
        return Phrase("The start {start} is a mine.", start=start)
    if number := board.number(grid.index(start)):
        return Phrase(
            "The start {start} shows {number}, but a start must be a zero.",
            start=start,
            number=number,
        )
    return None


def _first_solved(sweeps: list[Sweep], solve: Callable[[Sweep], bool]) -> Sweep | None:
    reached: CellSet = 0
    for sweep in sweeps:
        start = sweep.board.start
        # A start that a failed attempt has opened cannot lead any further than that one did.
        if start and sweep.geometry.bit(start) & reached:
            continue
        if solve(sweep):
            return sweep
        reached |= sweep.opened
    return None


def _stuck(variant: Variant, sweeps: list[Sweep], cause: str) -> BoardVerdict:
    sweep = min(sweeps, key=lambda each: each.undecided.bit_count())
    board, grid = sweep.board, sweep.geometry
    play = Play(variant, board)
    if board.start:
        play.apply(Move(Action.REVEAL, board.start))
    decided = grid.all & ~sweep.undecided
    on_safe = Action.REVEAL if variant.opens_cells else Action.SAFE
    for action, cells in (Action.FLAG, board.mines), (on_safe, board.safe):
        for cell in grid.cells(cells & decided):
            play.apply(Move(action, cell))

    frontier = sweep.undecided & grid.grow(sweep.opened) or sweep.undecided
    stuck = {"cell": grid.cell(first_index(frontier)), "count": sweep.undecided.bit_count()}
    if board.start:
        reason = Phrase(
            "{cause}. From {start} it gets stuck at {cell}, with {count} cells undecided.",
            cause=cause,
            start=board.start,
            **stuck,
        )
    else:
        reason = Phrase(
            "{cause}. It gets stuck at {cell}, with {count} cells undecided.", cause=cause, **stuck
        )
    return BoardVerdict(board, reason, None, None, play.view(), *sweep.depth)


def describe_verdict(verdict: BoardVerdict) -> dict[str, object]:
    """As `verify` prints it."""
    board = verdict.board
    described: dict[str, object] = {
        "solvable": verdict.solvable,
        "needs_guess": verdict.needs_guess,
        "grade": verdict.grade,
        "bbbv": bbbv(board),
        "stalls": verdict.stalls,
        "hard_stalls": verdict.hard_stalls,
        "rows": board.geometry.rows,
        "cols": board.geometry.cols,
        "mines": board.mine_count,
        "start": board.start._asdict() if board.start else None,
        "clues": [cell._asdict() for cell in board.geometry.cells(board.clues)],
        "reason": verdict.reason,
        "stuck": verdict.stuck.text.split("\n") if verdict.stuck else None,
    }
    return (
        described
        if board.geometry.has_rows
        else {**described, "cells": board.geometry.all.bit_count()}
    )
