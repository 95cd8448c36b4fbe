"""Cuts drills from proved boards. A drill asks for one provable cell of a position."""

from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from puzzles.engine.coach.hints import find_hint, objection_to
from puzzles.engine.coach.knowledge import Knowledge
from puzzles.engine.coach.results import Hint, Objection, Reason, Technique
from puzzles.engine.coach.techniques import argue
from puzzles.engine.geometry.grid import Cell, CellSet, Geometry, indices
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.constraints import MINE_TOTAL, ClueSource, Constraint, constraints_of
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Budget, OutOfBudget, Step
from puzzles.engine.solver.formula import Formula
from puzzles.engine.solver.steps import easy_steps, medium_steps

# The rating that a new drill starts from. These are estimates, which answers then correct.
RATINGS = {
    Technique.ONE_ONE: 850,
    Technique.ONE_TWO_ONE: 950,
    Technique.ONE_TWO_TWO_ONE: 1000,
    Technique.ONE_TWO: 1100,
    Technique.NUMBER_AGAINST_LINE: 1200,
    Technique.NUMBER_AGAINST_COLOUR: 1250,
    Technique.NUMBER_PAIR: 1300,
    Technique.TOTAL_PAIR: 1400,
    Technique.MINE_COUNT: 1500,
    Technique.SUBTRACTION: 1700,
    Technique.CASE_ANALYSIS: 1950,
}
# Only a player's own mistake can come down to one clue.
SINGLE_CLUE_RATING = 600

# With fewer cells left, or more of them provable, a blind answer is too often right.
MIN_HIDDEN = 6
MAX_PROVABLE_SHARE = 0.7
# In cells a side. So much of a large board is shown at least, lest the window give the step away.
WINDOW = 9
WORK_ON_LAYOUTS = 3_000_000


def rating_of(technique: Technique) -> int:
    return RATINGS.get(technique, SINGLE_CLUE_RATING)


@dataclass(frozen=True, slots=True)
class Question:
    """A position, and layouts that fit it. A cell is provable if they all agree on it."""

    view: View
    layouts: tuple[CellSet, ...]

    @property
    def asked(self) -> CellSet:
        """The cells that an answer may name."""
        view = self.view
        return view.geometry.all & ~(view.opened | view.flags | view.safe_marks)

    @property
    def provable(self) -> CellSet:
        return self.asked & (~reduce(or_, self.layouts) | reduce(and_, self.layouts))

    def counterexample(self, cell: CellSet, is_mine: bool) -> CellSet | None:
        """A layout in which the claim is false. There is none if the claim is right."""
        return next((each for each in self.layouts if bool(each & cell) != is_mine), None)


def question_of(view: View) -> Question | None:
    """None if the search reached its limit, since then some answer could not be judged."""
    knowledge, budget = Knowledge(view), Budget(WORK_ON_LAYOUTS)
    if knowledge.can_count:
        knowledge.settle(view.geometry.all, budget)
    else:
        knowledge.deduce(view.geometry.all, budget)
    # The rows' totals imply the mine total, which would only slow the search.
    left = [
        each
        for each in knowledge.constraints()
        if not (view.row_totals and each.source == MINE_TOTAL)
    ]
    try:
        with closing(Formula(left, budget, int)) as formula:
            layouts = list(formula.varied_layouts()) or [0]
    except OutOfBudget:
        return None
    return Question(view, tuple(knowledge.mines | each for each in layouts))


def objections_to(view: View, hint: Hint) -> list[Objection]:
    """For each cell that the hint proves, why the opposite fails, where that is short to tell."""
    geometry = view.geometry
    clues = tuple(_constraint(geometry, reason) for reason in hint.reasons)
    step = Step(clues, geometry.set_of(hint.safe), geometry.set_of(hint.mines))
    return list(filter(None, (objection_to(view, step, index) for index in indices(step.cells))))


def _constraint(geometry: Geometry, reason: Reason) -> Constraint:
    at = geometry.index(reason.cell) if reason.cell else reason.line or reason.group or 0
    return Constraint(ClueSource(reason.kind, at), geometry.set_of(reason.cells), reason.mines)


class Window(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int


def window_on(view: View, hint: Hint) -> Window | None:
    """The part of a large board that holds all that the step needs."""
    geometry = view.geometry
    if not geometry.has_rows or max(geometry.rows, geometry.cols) <= WINDOW:
        return None
    needed = [cell for reason in hint.reasons for cell in reason.cells]
    for reason in hint.reasons:
        # A number is read with all its neighbours, the flagged ones too.
        needed += geometry.cells(geometry.grow(geometry.bit(reason.cell))) if reason.cell else []
    top, rows = _span([cell.row for cell in needed], geometry.rows)
    left, cols = _span([cell.col for cell in needed], geometry.cols)
    return Window(top, left, rows, cols)


def _span(places: list[int], side: int) -> tuple[int, int]:
    first, last = min(places), max(places)
    length = min(max(last - first + 1, WINDOW), side)
    return min(max((first + last + 1 - length) // 2, 0), side - length), length


def cut_drills(
    variant: Ruleset, board: Board, wanted: Collection[Technique]
) -> Iterator[tuple[Question, Hint]]:
    """At most one for each wanted technique, with the step that it is made for."""
    left = set(wanted)
    for view, hint in _stalls(variant, board, left):
        question = question_of(view)
        if question is None:
            continue
        asked = question.asked.bit_count()
        if asked >= MIN_HIDDEN and question.provable.bit_count() <= MAX_PROVABLE_SHARE * asked:
            left.remove(hint.technique)
            yield question, hint


def _stalls(variant: Ruleset, board: Board, wanted: set[Technique]) -> Iterator[tuple[View, Hint]]:
    """Plays the board through, and gives each stall whose simplest step is wanted."""
    play, geometry = Play(variant, board), board.geometry
    if board.start:
        play.apply(Move(Action.REVEAL, board.start))
    while wanted and not play.is_over:
        view = replace(play.view(), start=None)
        constraints = constraints_of(view, play.flags)
        if steps := list(easy_steps(constraints)):
            decided = reduce(or_, (step.cells for step in steps))
        else:
            if steps := list(medium_steps(constraints)):
                arguments = [argue(step, steps, geometry) for step in steps]
                simplest = min(arguments, key=lambda each: rating_of(each.technique))
                cells = geometry.cells(simplest.step.cells)
                hint = _telling(view, variant, simplest.technique, cells, wanted)
            else:
                hint = find_hint(view, variant)
                cells = [*hint.safe, *hint.mines]
            if hint and hint.technique in wanted:
                yield view, hint
            decided = geometry.set_of(cells)
        if not decided:
            return
        for cell in geometry.cells(decided):
            is_mine = board.mines & geometry.bit(cell)
            play.apply(Move(Action.FLAG if is_mine else Action.REVEAL, cell))


def _telling(
    view: View, variant: Ruleset, technique: Technique, cells: list[Cell], wanted: set[Technique]
) -> Hint | None:
    """The coach's own account of a step that it would name by this technique."""
    hints = (
        find_hint(view, variant, near=cell, about=view.geometry.bit(cell))
        for cell in (cells if technique in wanted else ())
    )
    return next((hint for hint in hints if hint.technique is technique), None)
