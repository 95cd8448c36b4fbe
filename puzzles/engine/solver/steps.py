"""Steps, and the rules that find those of one and two constraints."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from puzzles.engine.geometry.grid import CellSet, indices
from puzzles.engine.rules.constraints import Constraint
from puzzles.engine.rules.grades import Grade


class Step(NamedTuple):
    """Constraints that together prove some cells."""

    constraints: tuple[Constraint, ...]
    safe: CellSet
    mines: CellSet

    @property
    def grade(self) -> Grade:
        return Grade.of_step(len(self.constraints))

    @property
    def cells(self) -> CellSet:
        return self.safe | self.mines


def easy_steps(constraints: Sequence[Constraint]) -> Iterator[Step]:
    for constraint in constraints:
        if constraint.mines == 0:
            yield Step((constraint,), constraint.cells, 0)
        elif constraint.mines == constraint.cells.bit_count():
            yield Step((constraint,), 0, constraint.cells)


def medium_steps(constraints: Sequence[Constraint]) -> Iterator[Step]:
    """Pairs where one constraint needs every cell of its own to outnumber the other.

    Those cells are then mines, and the other's own cells are safe. Two constraints that prove
    nothing alone can prove nothing in any other way. The one with more mines comes first.
    """
    unsettled = [each for each in constraints if 0 < each.mines < each.cells.bit_count()]
    for first, second in _overlapping(unsettled):
        for heavy, light in ((first, second), (second, first)):
            mines, safe = heavy.cells & ~light.cells, light.cells & ~heavy.cells
            if heavy.mines - light.mines == mines.bit_count() and mines | safe:
                yield Step((heavy, light), safe, mines)


def covering(constraints: Sequence[Constraint]) -> dict[int, list[int]]:
    """For each cell's index, the positions of the constraints that count it."""
    positions = defaultdict(list)
    for position, constraint in enumerate(constraints):
        for index in indices(constraint.cells):
            positions[index].append(position)
    return positions


def _overlapping(constraints: Sequence[Constraint]) -> Iterator[tuple[Constraint, Constraint]]:
    groups = covering(constraints).values()
    for first, second in sorted({pair for group in groups for pair in combinations(group, 2)}):
        yield constraints[first], constraints[second]
