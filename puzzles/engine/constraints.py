"""Everything a player knows has one shape: these cells hold this many mines."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from puzzles.engine.grid import CellSet, Grid, indices
from puzzles.engine.view import View


class SourceKind(StrEnum):
    NUMBER = "number"
    ROW = "row"
    COLUMN = "column"
    TOTAL = "total"


class Source(NamedTuple):
    """Where a player reads a constraint."""

    kind: SourceKind
    at: int = 0  # a number's cell index, or which row or column

    def cells(self, grid: Grid) -> CellSet:
        """Every cell that it counts."""
        match self.kind:
            case SourceKind.NUMBER:
                return grid.around(self.at)
            case SourceKind.ROW:
                return grid.row_sets[self.at]
            case SourceKind.COLUMN:
                return grid.col_sets[self.at]
            case SourceKind.TOTAL:
                return grid.all


MINE_TOTAL = Source(SourceKind.TOTAL)


class Constraint(NamedTuple):
    """What a source still says: its undecided cells, and the mines among them."""

    source: Source
    cells: CellSet
    mines: int


def constraints_of(
    view: View, mines: CellSet = 0, safe: CellSet = 0, touching: CellSet | None = None
) -> list[Constraint]:
    """The constraints on show, less the cells already proved. The player's marks are ignored.

    With `touching`, only those that count one of its cells.
    """
    grid = view.grid
    touching = grid.all if touching is None else touching
    undecided = grid.all & ~(view.opened | mines | safe)
    constraints = []
    numbers = view.opened & grid.grow(undecided) & grid.grow(touching)
    for source, count in _counts_on_show(view, numbers):
        cells = source.cells(grid)
        if cells & undecided and cells & touching:
            missing = count - (cells & mines).bit_count()
            constraints.append(Constraint(source, cells & undecided, missing))
    return constraints


def _counts_on_show(view: View, numbers: CellSet) -> Iterator[tuple[Source, int]]:
    for index in indices(numbers):
        yield Source(SourceKind.NUMBER, index), view.number(index)
    for row, total in enumerate(view.row_totals or ()):
        yield Source(SourceKind.ROW, row), total
    for col, total in enumerate(view.col_totals or ()):
        yield Source(SourceKind.COLUMN, col), total
    yield MINE_TOTAL, view.mine_count
