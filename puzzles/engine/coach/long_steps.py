"""A step of more constraints than any grade allows, for a board that nobody has graded."""

from collections.abc import Callable, Sequence
from contextlib import closing

from puzzles.engine.rules.constraints import Constraint
from puzzles.engine.solver import Budget, Step
from puzzles.engine.solver.formula import Formula


def any_step(
    constraints: Sequence[Constraint], budget: Budget, rank: Callable[[int], float]
) -> Step | None:
    """None means that all the constraints together prove nothing."""
    with closing(Formula(constraints, budget, rank)) as formula:
        for cells, literal in formula.facts(list(formula.constraints)):
            needed = formula.blamed()
            for switch in tuple(needed):
                others = [each for each in needed if each != switch]
                if not formula.allows([*others, -literal]):
                    needed = others
            used = tuple(formula.constraints[switch] for switch in needed)
            return Step(used, 0, cells) if literal > 0 else Step(used, cells, 0)
    return None
