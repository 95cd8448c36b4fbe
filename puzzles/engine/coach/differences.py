"""One side's mines against another's: the one idea behind every step that is not a trial."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.engine.coach.knowledge import cells_in
from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.constraints import Constraint


class Sum(NamedTuple):
    """Constraints that share no cell, and so add up to one larger constraint."""

    members: tuple[Constraint, ...] = ()
    cells: CellSet = 0
    mines: int = 0

    @classmethod
    def of(cls, members: Sequence[Constraint]) -> "Sum":
        return cls(tuple(members), cells_in(members), sum(each.mines for each in members))

    @property
    def overlaps(self) -> bool:
        """Whether the members share a cell after all, which makes the sum worthless."""
        return self.cells.bit_count() < sum(each.cells.bit_count() for each in self.members)


class Difference(NamedTuple):
    """What `heavy` needs beyond `light` has to lie in the cells that it counts alone.

    With one side empty, this is a constraint by itself: full, satisfied or broken.
    """

    heavy: Sum
    light: Sum

    @property
    def constraints(self) -> tuple[Constraint, ...]:
        return self.heavy.members + self.light.members

    @property
    def mines(self) -> CellSet:
        return self.heavy.cells & ~self.light.cells

    @property
    def safe(self) -> CellSet:
        return self.light.cells & ~self.heavy.cells

    @property
    def slack(self) -> int:
        """At zero, `mines` and `safe` are proved. Below zero, no layout fits."""
        return self.mines.bit_count() - (self.heavy.mines - self.light.mines)


def telling_differences(constraints: Sequence[Constraint], most: int) -> Iterator[Difference]:
    """Those of up to `most` constraints that prove a cell or cannot be met."""
    sums = [Sum()]
    for each in constraints:
        sums += [
            Sum((*members, each), cells | each.cells, mines + each.mines)
            for members, cells, mines in sums
            if not members or (len(members) + 1 < most and each.cells and not cells & each.cells)
        ]
    for heavy in sums:
        room = most - len(heavy.members)
        for light in sums:
            slack = (heavy.cells & ~light.cells).bit_count() - heavy.mines + light.mines
            if slack <= 0 and len(light.members) <= room and (slack or heavy.cells != light.cells):
                yield Difference(heavy, light)
