"""Steps of three to eight constraints.

A SAT solver finds the cells that all the constraints together decide, and then a small set of
constraints that is enough for each. The search is complete: if it ends within its budget without
a step, there is none.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from heapq import nlargest
from itertools import combinations
from operator import neg

from puzzles.engine.geometry.grid import CellSet, indices
from puzzles.engine.rules.constraints import Constraint, SourceKind
from puzzles.engine.rules.grades import MAX_STEP_SIZE, Grade
from puzzles.engine.solver.budget import Budget, OutOfBudget
from puzzles.engine.solver.formula import (
    CONFLICT_COST,
    MAX_CONFLICTS,
    Fact,
    Formula,
    TooManyConflicts,
    new_solver,
)
from puzzles.engine.solver.steps import Step
from puzzles.engine.solver.subtraction import MAX_CONSTRAINTS, subtractions

# Forwards, backwards and scattered.
OTHER_ORDERS: tuple[Callable[[int], int], ...] = (int, neg, lambda index: index * 41 % 101)


def hard_steps(
    constraints: Sequence[Constraint], budget: Budget, rank: Callable[[int], float] = int
) -> Iterator[Step]:
    """A step for each cell that has one. Cells whose index has a low rank are tried first."""
    proved = 0
    for scope in _scopes(constraints, rank):
        with closing(Formula(scope, budget, rank)) as formula:
            for fact, switches in _small_reasons(formula):
                if fact.cells & ~proved and Grade.of_step(len(switches)) is Grade.HARD:
                    step = _step(formula, switches)
                    proved |= step.cells
                    yield step


def any_step(
    constraints: Sequence[Constraint], budget: Budget, rank: Callable[[int], float] = int
) -> Step | None:
    """A step of however many constraints. None means that all of them together prove nothing."""
    with closing(Formula(constraints, budget, rank)) as formula:
        fact = next(formula.facts(list(formula.constraints)), None)
        return _step(formula, _minimal(formula, fact)) if fact else None


def any_step_on(constraints: Sequence[Constraint], layout: CellSet, budget: Budget) -> Step | None:
    """As `any_step`, for one who knows the mines, which are a way out where that gets lost."""
    with suppress(TooManyConflicts):
        return any_step(constraints, budget)
    with closing(Formula(constraints, budget, int)) as formula:
        fact = formula.fact_about(layout)
        return _step(formula, _minimal(formula, fact)) if fact else None


def short_steps(
    constraints: Sequence[Constraint], budget: Budget, rank: Callable[[int], float] = int
) -> Iterator[Step]:
    """The shortest subtractions, if any has three or four constraints; low ranks first.

    What a subtraction proves holds in every layout, so any layout that fits serves to spot one.
    """
    useful = _useful(constraints)
    if len(useful) > MAX_CONSTRAINTS:
        return
    with closing(Formula(useful, budget, rank)) as formula:
        if (mines := _some_layout(formula)) is None:
            return
        found = list(subtractions([each.cells for each in useful], mines, budget))
        proved = 0
        for positions, cells in sorted(found, key=lambda each: min(map(rank, indices(each[1])))):
            if cells & ~proved:
                switches = sorted(position + 1 for position in positions)
                try:
                    step = _leanest(formula, switches)
                except TooManyConflicts:
                    # The subtraction is proof enough, and counting is what SAT solvers do worst.
                    used = tuple(formula.constraints[switch] for switch in switches)
                    step = Step(used, safe=cells & ~mines, mines=cells & mines)
                proved |= step.cells
                yield step


def _some_layout(formula: Formula) -> CellSet | None:
    """A solver that is lost in one order of the cells is usually quick in another."""
    with suppress(TooManyConflicts):
        return formula.some_layout()
    for order in OTHER_ORDERS:
        again = Formula(list(formula.constraints.values()), formula.budget, order)
        with closing(again), suppress(TooManyConflicts):
            return again.some_layout()
    raise TooManyConflicts


def _leanest(formula: Formula, switches: list[int]) -> Step:
    """Three of a subtraction's four constraints can prove as much, by another argument."""
    step = _step(formula, switches)
    trios = combinations(switches, 3) if len(switches) > 3 else ()
    shorter = (_step(formula, list(trio)) for trio in trios)
    return next((each for each in shorter if each.cells == step.cells), step)


def _useful(constraints: Sequence[Constraint]) -> list[Constraint]:
    distinct = {each.cells: each for each in reversed(constraints)}
    return _within_reach(list(distinct.values()))[::-1]


def _scopes(
    constraints: Sequence[Constraint], rank: Callable[[int], float]
) -> Iterator[Sequence[Constraint]]:
    """Each chain of numbers alone, which is cheap and simple to follow, and then everything."""
    useful = _useful(constraints)
    numbers = [each for each in useful if each.source.kind is SourceKind.NUMBER]
    by_rank = sorted(chains(numbers), key=lambda chain: min(map(rank, indices(chain[0]))))
    yield from (members for _, members in by_rank if Grade.of_step(len(members)) is Grade.HARD)
    if len(useful) > len(numbers):
        yield useful


def _within_reach(constraints: list[Constraint]) -> list[Constraint]:
    """Leave out a total so large that the rest of a step could use up neither mines nor safes."""

    def safes(constraint: Constraint) -> int:
        return constraint.cells.bit_count() - constraint.mines

    others = [each for each in constraints if each.source.kind is not SourceKind.TOTAL]
    most_mines = sum(nlargest(MAX_STEP_SIZE - 1, (each.mines for each in others)))
    most_safes = sum(nlargest(MAX_STEP_SIZE - 1, map(safes, others)))
    return [each for each in constraints if each.mines <= most_mines or safes(each) <= most_safes]


def chains(constraints: Sequence[Constraint]) -> list[tuple[CellSet, list[Constraint]]]:
    """Groups of constraints that are linked by shared cells, each with all its cells."""
    found: list[tuple[CellSet, list[Constraint]]] = []
    for constraint in constraints:
        cells, members = constraint.cells, [constraint]
        apart = []
        for chain in found:
            if chain[0] & constraint.cells:
                cells, members = cells | chain[0], chain[1] + members
            else:
                apart.append(chain)
        found = [*apart, (cells, members)]
    return found


def _small_reasons(formula: Formula) -> Iterator[tuple[Fact, list[int]]]:
    """Each fact that few enough constraints prove, with their switches."""
    stubborn = []
    for fact in formula.facts(list(formula.constraints)):
        switches = _minimal(formula, fact)
        if len(switches) <= MAX_STEP_SIZE:
            yield fact, switches
        else:
            stubborn.append(fact)
    # A minimal set need not be the smallest, so a long one settles nothing.
    for fact in stubborn:
        if _has_small_reason(formula, fact):
            yield fact, _minimal(formula, fact)


def _minimal(formula: Formula, fact: Fact) -> list[int]:
    """Reduce the constraints that have just proved the fact until none can be spared."""
    needed: list[int] = []
    untried = formula.blamed()
    while untried:
        switch = untried.pop()
        if formula.allows([*needed, *untried, -fact.literal]):
            needed.append(switch)
        else:
            untried = [other for other in formula.blamed() if other not in needed]
    return sorted(needed)


def _has_small_reason(formula: Formula, fact: Fact) -> bool:
    """Try small sets of constraints, learning from each failure which others it lacked."""
    switches = list(formula.constraints)
    with new_solver() as chooser:
        chooser.add_atmost(switches, MAX_STEP_SIZE)
        chosen: list[int] = []
        while formula.allows([*chosen, -fact.literal]):
            chooser.add_clause(_lacking(formula, fact, chosen))
            chooser.conf_budget(MAX_CONFLICTS)
            before = chooser.accum_stats()["conflicts"]
            has_choice = chooser.solve_limited()
            formula.budget.spend(CONFLICT_COST * (chooser.accum_stats()["conflicts"] - before))
            if has_choice is None:
                raise OutOfBudget
            if not has_choice:
                return False
            chosen = [literal for literal in chooser.get_model() if literal > 0]
    return True


def _lacking(formula: Formula, fact: Fact, chosen: list[int]) -> list[int]:
    """Constraints outside the chosen ones, of which any proof of the fact needs at least one."""
    too_weak = list(chosen)
    lacking: list[int] = []
    for switch in formula.constraints:
        if switch not in chosen:
            is_too_weak = formula.allows([*too_weak, switch, -fact.literal])
            (too_weak if is_too_weak else lacking).append(switch)
    return lacking


def _step(formula: Formula, switches: list[int]) -> Step:
    facts = list(formula.facts(switches))
    return Step(
        tuple(formula.constraints[switch] for switch in switches),
        safe=sum(fact.cells for fact in facts if fact.literal < 0),
        mines=sum(fact.cells for fact in facts if fact.literal > 0),
    )
