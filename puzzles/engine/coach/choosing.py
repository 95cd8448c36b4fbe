"""Chooses the step to show: the simplest, then one about a wrong mark, then the nearest."""

from collections.abc import Sequence
from contextlib import suppress
from heapq import nsmallest

from puzzles.engine.coach.knowledge import Knowledge, cells_in
from puzzles.engine.coach.techniques import Argument, argue
from puzzles.engine.geometry.grid import Cell, CellSet, first_index, indices
from puzzles.engine.rules.constraints import MINE_TOTAL, Constraint, constraints_of
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Budget, OutOfBudget, Step
from puzzles.engine.solver.hard import any_step
from puzzles.engine.solver.search import steps_among
from puzzles.engine.solver.steps import easy_steps

# In units of the budget. Each stage has its own, so that no stage can starve the next.
WORK_ON_MARKS = 100_000
WORK_ON_COUNTING = 250_000
WORK_ON_HARD_STEPS = 400_000
# Spent on a shorter or more fitting step, once one is in hand.
WORK_ON_A_BETTER_STEP = 10_000
# The hard search looks at this many constraints, the nearest. No standard board has more.
MAX_SEARCHED = 300


class Chooser:
    """`about` names cells that the step should decide, if one step can.

    With `simplest`, that only chooses among the steps of the lowest grade on show.
    """

    def __init__(
        self, view: View, near: Cell, about: CellSet = 0, *, simplest: bool = False
    ) -> None:
        self.knowledge = Knowledge(view)
        self.near = near
        # Set once it is certain that no step exists, however long.
        self.is_exhausted = False
        self._grid = view.geometry
        self._simplest = simplest
        self._about = about
        self._flags, self._safe_marks = view.flags, view.safe_marks
        self._marks = self._flags | self._safe_marks
        self._counting = Budget(WORK_ON_COUNTING)
        self._searching = Budget(WORK_ON_HARD_STEPS)

    @property
    def wrong_flags(self) -> CellSet:
        return self._flags & self.knowledge.safe

    @property
    def wrong_safe_marks(self) -> CellSet:
        return self._safe_marks & self.knowledge.mines

    @property
    def unproved_marks(self) -> CellSet:
        return self._marks & ~self.knowledge.decided

    @property
    def wanted(self) -> CellSet:
        """The cells that a step had best decide."""
        return self._about & self.knowledge.decided or self.wrong_flags | self.wrong_safe_marks

    def choose(self) -> Argument | None:
        """A step that the player has not made, building only on the marks that are proved."""
        self.knowledge.settle(self._marks | self._about, Budget(WORK_ON_MARKS))
        while True:
            marks_before = self.unproved_marks
            argument = self._best()
            if argument:
                self.knowledge.learn(argument.step)
            if self.unproved_marks == marks_before:
                return argument
            # The search has judged more marks, so its step may be one that was already made.
            self.knowledge.deduce(self._marks, self._searching)
            if self._searching.work < -WORK_ON_MARKS:
                return None

    def _best(self) -> Argument | None:
        knowledge = self.knowledge
        constraints = constraints_of(
            knowledge.view, self._flags & knowledge.mines, self._safe_marks & knowledge.safe
        )
        self._searching.work -= 2 * knowledge.cost(constraints)
        if wanted := self.wanted:
            self.near = self._grid.cell(min(indices(wanted), key=self._distance))

        fallback = None
        for grade in (Grade.EASY, Grade.MEDIUM):
            if steps := list(steps_among(constraints, grade, self._distance, self._searching)):
                fitting = [step for step in steps if step.cells & wanted]
                argument = argue(min(fitting or steps, key=self._rank), steps, self._grid)
                if fitting or self._simplest or not wanted:
                    return argument
                fallback = fallback or argument
        if fallback:
            found = self._hard_steps(constraints, Budget(WORK_ON_A_BETTER_STEP))
            # One that has a simple step inside it only strings several steps together.
            arguments = (argue(step, (), self._grid) for step in found if _is_whole(step))
            return next((each for each in arguments if each.step.cells & wanted), fallback)
        deep = [argue(step, (), self._grid) for step in self._deep_steps(constraints)]
        return min(deep, key=self._effort, default=None)

    def _deep_steps(self, constraints: list[Constraint]) -> list[Step]:
        """Counting tells quickly whether and where a step exists; the search finds a short one."""
        knowledge = self.knowledge
        if not knowledge.can_count:
            return self._hard_steps(constraints, self._searching) or self._long_step(constraints)
        undecided = cells_in(constraints)
        with suppress(OutOfBudget):
            for count in (knowledge.count_chains, knowledge.count_board):
                if not knowledge.decided & undecided:
                    count(self._counting)
            if not knowledge.decided & undecided:
                self.is_exhausted = True
                return []
        counted = [step for step in knowledge.counted_steps if step.cells & undecided]
        if not counted:
            return self._hard_steps(constraints, self._searching)
        sources = {each.source for step in counted for each in step.constraints}
        promising = [each for each in constraints if each.source in sources]
        self._searching.work = min(self._searching.work, WORK_ON_MARKS)
        return self._hard_steps(promising, self._searching) or [_trim(counted[0], constraints)]

    def _long_step(self, constraints: list[Constraint]) -> list[Step]:
        """A step of any length. Only a board from a file can need one."""
        with suppress(OutOfBudget):
            step = any_step(constraints, self._counting, self._distance)
            self.is_exhausted = step is None
            return [step] if step else []
        return []

    def _hard_steps(self, constraints: Sequence[Constraint], budget: Budget) -> list[Step]:
        if len(constraints) > MAX_SEARCHED:
            numbers = [each for each in constraints if each.source != MINE_TOTAL]
            constraints = nsmallest(
                MAX_SEARCHED, numbers, key=lambda each: self._distance(first_index(each.cells))
            )
        steps: list[Step] = []
        stop_at = 0
        with suppress(OutOfBudget):
            for step in steps_among(constraints, Grade.HARD, self._distance, budget):
                if not steps:
                    stop_at = max(budget.work - WORK_ON_A_BETTER_STEP, 0)
                    budget.work -= stop_at
                steps.append(step)
        budget.work += stop_at
        return steps

    def _effort(self, argument: Argument) -> tuple[bool, bool, int]:
        step = argument.step
        return not step.cells & self.wanted, argument.needs_trial, len(step.constraints)

    def _rank(self, step: Step) -> tuple[float, bool, int]:
        nearest = min(map(self._distance, indices(step.cells)))
        return nearest, not step.safe, cells_in(step.constraints).bit_count()

    def _distance(self, index: int) -> float:
        return self._grid.distance(index, self._grid.index(self.near))


def _is_whole(step: Step) -> bool:
    return not any(easy_steps(step.constraints))


def _trim(step: Step, constraints: list[Constraint]) -> Step:
    """The step as it reads now that more of the player's marks are trusted."""
    sources = {each.source for each in step.constraints}
    used = tuple(each for each in constraints if each.source in sources)
    return Step(used, step.safe & cells_in(used), step.mines & cells_in(used))
