"""Everything a player knows has one shape: these cells hold this many mines."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from puzzles.engine.geometry.grid import CellSet, Geometry, GroupKind, indices
from puzzles.engine.rules.view import View


class SourceKind(StrEnum):
    NUMBER = "number"
    ROW = "row"
    COLUMN = "column"
    TOTAL = "total"
    LINE = "line"
    COLOUR = "colour"


class ClueSource(NamedTuple):
    """Where a player reads a constraint."""

    kind: SourceKind
    at: int = 0  # a number's cell index, which row or column, or else which group

    def group(self, grid: Geometry) -> int | None:
        """Its place among the geometry's groups, unless it is a number or the mine total."""
        if self.kind in (SourceKind.NUMBER, SourceKind.TOTAL):
            return None
        return self.at + grid.rows if self.kind is SourceKind.COLUMN else self.at

    def cells(self, grid: Geometry) -> CellSet:
        """Every cell that it counts."""
        if self.kind is SourceKind.NUMBER:
            return grid.around(self.at)
        group = self.group(grid)
        return grid.all if group is None else grid.groups[group].cells


MINE_TOTAL = ClueSource(SourceKind.TOTAL)


@lru_cache(maxsize=32)
def group_sources(grid: Geometry) -> dict[ClueSource, CellSet]:
    """Each of the geometry's groups, in order, and its cells."""
    return {
        ClueSource(SourceKind(kind), at - grid.rows if kind is GroupKind.COLUMN else at): cells
        for at, (kind, _, cells, _) in enumerate(grid.groups)
    }


def shown(view: View, source: ClueSource) -> int:
    """The count that a player reads there."""
    if source.kind is SourceKind.NUMBER:
        return view.number(source.at)
    group = source.group(view.geometry)
    return view.mine_count if group is None else view.totals[group]


class Constraint(NamedTuple):
    """What a source still says: its undecided cells, and the mines among them."""

    source: ClueSource
    cells: CellSet
    mines: int


def constraints_of(
    view: View, mines: CellSet = 0, safe: CellSet = 0, touching: CellSet | None = None
) -> list[Constraint]:
    """The constraints on show, less the cells already proved. The player's marks are ignored.

    With `touching`, only those that count one of its cells.
    """
    grid = view.geometry
    touching = grid.all if touching is None else touching
    undecided = grid.all & ~(view.opened | mines | safe)
    constraints = []
    numbers = view.numbered & grid.near(undecided) & grid.near(touching)
    for source, cells, count in _counts_on_show(view, numbers):
        if cells & undecided and cells & touching:
            missing = count - (cells & mines).bit_count()
            constraints.append(Constraint(source, cells & undecided, missing))
    return constraints


def _counts_on_show(view: View, numbers: CellSet) -> Iterator[tuple[ClueSource, CellSet, int]]:
    grid = view.geometry
    for index in indices(numbers):
        yield ClueSource(SourceKind.NUMBER, index), grid.around(index), view.number(index)
    for (source, cells), total in zip(group_sources(grid).items(), view.totals, strict=False):
        yield source, cells, total
    yield MINE_TOTAL, grid.all, view.mine_count
