"""Constraints as a SAT formula in which each one can be switched on and off."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.constraints import Constraint
from puzzles.engine.solver.budget import Budget, OutOfBudget
from puzzles.engine.solver.steps import covering

# The solver's work, in units of the budget.
CALL_COST = 10
CONFLICT_COST = 10
# Bounds one call, and with it the time between two looks at the deadline.
MAX_CONFLICTS = 3_000


class TooManyConflicts(OutOfBudget):
    """One question was cut short. There may be work left for another."""


def new_solver() -> Any:
    # Loaded on first use, so that a process which only referees moves never loads it.
    from pysat.solvers import Minicard  # noqa: PLC0415

    return Minicard()


class Fact(NamedTuple):
    cells: CellSet
    literal: int  # stands for one of the cells, and is positive when they are mines


class Region(NamedTuple):
    """Cells that the same constraints count. What is proved of one is proved of all."""

    switches: frozenset[int]
    cells: CellSet
    variable: int


class Formula:
    """Variables 1 to n are the switches of the n constraints, and the rest are cells."""

    def __init__(
        self, constraints: Sequence[Constraint], budget: Budget, rank: Callable[[int], float]
    ) -> None:
        budget.spend(3 * sum(constraint.cells.bit_count() for constraint in constraints))
        self.constraints = dict(enumerate(constraints, start=1))
        self.budget = budget
        self._solver = new_solver()
        self._conflicts = 0

        counted_by = covering(constraints)
        self._size = len(counted_by)
        self._cells = sorted(counted_by, key=rank)
        variables = defaultdict(list)
        regions: dict[frozenset[int], Region] = {}
        for variable, index in enumerate(self._cells, start=len(constraints) + 1):
            switches = frozenset(position + 1 for position in counted_by[index])
            _, cells, first = regions.get(switches) or (switches, 0, variable)
            regions[switches] = Region(switches, cells | 1 << index, first)
            for switch in switches:
                variables[switch].append(variable)
        self._regions = list(regions.values())
        for switch, (_, cells, mines) in self.constraints.items():
            self._add_at_most(switch, variables[switch], mines)
            self._add_at_most(switch, [-v for v in variables[switch]], cells.bit_count() - mines)

    def close(self) -> None:
        """Free the solver's memory, which Python does not manage."""
        self._solver.delete()

    def allows(self, literals: Sequence[int]) -> bool:
        """Whether some layout agrees with these switches and cells."""
        self._solver.conf_budget(MAX_CONFLICTS)
        answer: bool | None = self._solver.solve_limited(literals)
        before, self._conflicts = self._conflicts, self._solver.accum_stats()["conflicts"]
        self.budget.spend(CALL_COST + self._size // 4 + CONFLICT_COST * (self._conflicts - before))
        if answer is None:
            raise TooManyConflicts
        return answer

    def some_layout(self) -> CellSet | None:
        """Mines that meet every constraint, if any do."""
        return self._mines() if self.allows(list(self.constraints)) else None

    def varied_layouts(self) -> Iterator[CellSet]:
        """A few layouts that between them show each cell in every state that it can have."""
        first = len(self.constraints) + 1
        unseen = {sign * cell for cell in range(first, first + self._size) for sign in (1, -1)}
        while unseen:
            literal = max(unseen)
            unseen.remove(literal)
            self._solver.set_phases(sorted(unseen))
            if self.allows([*self.constraints, literal]):
                unseen.difference_update(self._solver.get_model())
                yield self._mines()

    def blamed(self) -> list[int]:
        """Switches that were enough for the last refusal."""
        return sorted(literal for literal in self._solver.get_core() if literal in self.constraints)

    def facts(self, switches: Sequence[int]) -> Iterator[Fact]:
        """What holds in every layout that these constraints allow, in order of rank."""
        if not self.allows(switches):
            return
        model = self._solver.get_model()
        candidates = {
            model[region.variable - 1]: region.cells
            for region in self._regions
            if not region.switches.isdisjoint(switches)
        }
        unrefuted = set(candidates)
        for literal, cells in candidates.items():
            if literal not in unrefuted:
                continue
            # Leaning against every candidate lets one layout refute many of them.
            self._solver.set_phases([-each for each in unrefuted])
            if self.allows([*switches, -literal]):
                unrefuted.intersection_update(self._solver.get_model())
            else:
                yield Fact(cells, literal)

    def fact_about(self, layout: CellSet) -> Fact | None:
        """Something that all the constraints decide, given a layout that fits them.

        Among large totals a solver that leans against every cell gets lost. But another layout is
        seldom far from this one.
        """
        first = len(self.constraints) + 1
        known = [v if layout >> at & 1 else -v for v, at in enumerate(self._cells, start=first)]
        # A mine and a safe cell of one region can change places.
        candidates = {
            known[region.variable - first]: region.cells
            for region in self._regions
            if region.cells & layout in (0, region.cells)
        }
        unrefuted = set(candidates)
        for literal, cells in candidates.items():
            if literal in unrefuted:
                self._solver.set_phases(known)
                # A later layout may yet refute what was too hard to ask.
                with suppress(TooManyConflicts):
                    if not self.allows([*self.constraints, -literal]):
                        return Fact(cells, literal)
                    unrefuted.intersection_update(self._solver.get_model())
        if unrefuted:
            raise TooManyConflicts
        return None

    def _mines(self) -> CellSet:
        model = self._solver.get_model()[len(self.constraints) :]
        return sum(1 << at for at, literal in zip(self._cells, model, strict=False) if literal > 0)

    def _add_at_most(self, switch: int, literals: list[int], limit: int) -> None:
        # Copies of the switch use up the slack, so the limit binds only while it is on.
        slack = len(literals) - limit
        self._solver.add_atmost(literals + [switch] * slack, len(literals))
