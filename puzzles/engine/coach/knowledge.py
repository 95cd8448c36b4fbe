"""Works out which cells a view proves, going no deeper than a question needs."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import reduce
from operator import or_

from puzzles.engine.coach.counting import Chain, Chance, Layouts, chains_of
from puzzles.engine.coach.probability import exact_chances
from puzzles.engine.geometry.grid import CellSet, indices
from puzzles.engine.rules.constraints import MINE_TOTAL, Constraint, SourceKind, constraints_of
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Budget, OutOfBudget, Step
from puzzles.engine.solver.formula import Formula
from puzzles.engine.solver.steps import easy_steps, medium_steps

# In units of the budget. Sets of cells are slower on a large board.
CELLS_PER_UNIT = 100
CONSTRAINT_COST = 10


class Knowledge:
    """Proved cells. Nothing here trusts a mark, and what is proved stays so as a game goes on."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.mines: CellSet = 0
        self.safe = self._opened = view.opened  # open cells included
        # Steps that only counting found. They may use any number of constraints.
        self.counted_steps: list[Step] = []
        # Exact, and present only while nothing is left to prove.
        self.chances: list[Chance] | None = None
        # Cells that have changed since steps of one, and of two, constraints were last sought.
        self._new_to_easy = self._new_to_medium = view.geometry.all

    @property
    def decided(self) -> CellSet:
        return self.safe | self.mines

    @property
    def can_count(self) -> bool:
        """Group totals tie the whole board into one chain, which is far too wide to count."""
        return not self.view.groups

    def see(self, view: View) -> None:
        """Move on to a later position of the same game."""
        self.view = view
        self._note(view.opened & ~self._opened)
        self._opened = view.opened
        self.safe |= self._opened

    def learn(self, step: Step) -> None:
        self._note(step.cells & ~self.decided)
        self.safe |= step.safe
        self.mines |= step.mines

    def constraints(self, touching: CellSet | None = None) -> list[Constraint]:
        return constraints_of(self.view, self.mines, self.safe, touching)

    def chains(self) -> list[Chain]:
        return list(chains_of(_without_total(self.constraints())))

    def settle(self, cells: CellSet, budget: Budget) -> bool:
        """Decide these cells. True if the budget lasted, so that any still open are unprovable."""
        self.deduce(cells, budget)
        with suppress(OutOfBudget):
            if not self.can_count and cells & ~self.decided:
                self._test(cells & ~self.decided, budget)
            for count in (self.count_chains, self.count_board):
                if self.can_count and cells & ~self.decided:
                    count(budget)
            return True
        return not cells & ~self.decided

    def deduce(self, cells: CellSet, budget: Budget) -> None:
        """Take steps of one and two constraints until these cells are decided or none is left.

        The board's size bounds this, so it is charged to the budget but never cut short.
        """
        while cells & ~self.decided and self._new_to_medium:
            if self._new_to_easy:
                constraints = self.constraints(self._new_to_easy)
                self._new_to_easy = 0
                steps = easy_steps(constraints)
            else:
                changed = _without_total(self.constraints(self._new_to_medium))
                constraints = _without_total(self.constraints(cells_in(changed)))
                self._new_to_medium = 0
                steps = medium_steps(constraints)
            for step in steps:
                self.learn(step)
            budget.work -= self.cost(constraints)

    def count_chains(self, budget: Budget) -> None:
        """Prove all that the numbers can without the mine total."""
        if self.chances is not None:
            return
        # Short chains go first, so that one that is too long to count hides no other.
        for chain in sorted(self._chains_at_a_cost(budget), key=lambda chain: len(chain.groups)):
            self._learn_certain(chain.numbers, [*Layouts(chain, budget, by_mines=False).chances()])

    def count_board(self, budget: Budget) -> None:
        """Prove all that can be proved, and find the chances of the other cells."""
        if self.chances is None and (constraints := self.constraints()):
            chances = exact_chances(self._chains_at_a_cost(budget), constraints[-1], budget)
            self._learn_certain(tuple(constraints), chances)
            self.chances = chances

    def _chains_at_a_cost(self, budget: Budget) -> list[Chain]:
        numbers = _without_total(self.constraints())
        budget.spend(3 * self.cost(numbers))
        return list(chains_of(numbers))

    def _learn_certain(self, constraints: tuple[Constraint, ...], chances: list[Chance]) -> None:
        safe = sum(cells for cells, ways, _ in chances if not ways)
        mines = sum(cells for cells, ways, out_of in chances if ways == out_of)
        if safe | mines:
            self.counted_steps.append(Step(constraints, safe, mines))
            self.learn(self.counted_steps[-1])

    def _test(self, cells: CellSet, budget: Budget) -> None:
        """Ask the SAT solver whether each cell can be safe, and whether it can be a mine."""
        given = self.constraints()
        if _implies_the_total(given):
            given = _without_total(given)
        trials = [Constraint(MINE_TOTAL, 1 << at, held) for at in indices(cells) for held in (1, 0)]
        switches = range(1, len(given) + 1)
        with closing(Formula(given + trials, budget, int)) as formula:
            for switch, (_, cell, held) in enumerate(trials, start=len(given) + 1):
                if not cell & self.decided and not formula.allows([*switches, switch]):
                    self.learn(Step((), cell, 0) if held else Step((), 0, cell))

    def _note(self, changed: CellSet) -> None:
        if changed:
            self._new_to_easy |= changed
            self._new_to_medium |= changed
            self.chances = None

    def cost(self, constraints: list[Constraint]) -> int:
        return len(self.view.text) // CELLS_PER_UNIT + CONSTRAINT_COST * (2 + len(constraints))


def cells_in(constraints: Iterable[Constraint]) -> CellSet:
    return reduce(or_, (constraint.cells for constraint in constraints), 0)


def _without_total(constraints: list[Constraint]) -> list[Constraint]:
    return [constraint for constraint in constraints if constraint.source != MINE_TOTAL]


def _implies_the_total(constraints: list[Constraint]) -> bool:
    """Whether groups of one kind, such as rows, share out the cells. The total then only slows."""
    everything = cells_in(constraints)
    parts: dict[SourceKind, list[Constraint]] = defaultdict(list)
    for each in _without_total(constraints):
        parts[each.source.kind].append(each)
    return any(
        cells_in(part) == everything
        and sum(each.cells.bit_count() for each in part) == everything.bit_count()
        for part in parts.values()
    )
