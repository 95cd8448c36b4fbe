"""A board: where the mines are, and what the player is given to start from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from struct import unpack

from puzzles.engine.geometry.grid import (
    Cell,
    CellSet,
    Geometry,
    Grid,
    Group,
    GroupKind,
    cells_showing,
    first_index,
    indices,
)
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.moves import COUNTS

MINE = "*"
SAFE = "."

MIN_SIDE = 4
MAX_SIDE = 100
# The first reveal and its neighbours stay free of mines.
FREE_CELLS = 9


class InvalidBoard(ValueError):
    """The message names the cause, in words fit for a player."""


@dataclass(frozen=True, slots=True)
class Board:
    geometry: Geometry
    mines: CellSet
    start: Cell | None = None
    clues: CellSet = 0  # open from the start; they do not flood
    blanks: CellSet = 0  # safe cells that show no number

    @classmethod
    def from_text(cls, text: str, start: Cell | None = None, clues: Iterable[Cell] = ()) -> "Board":
        """Read newline-joined rows that are known to be well formed, such as stored ones."""
        grid = grid_of(text)
        return cls(grid, cells_showing(text, MINE), start, grid.set_of(clues))

    @classmethod
    def from_layout(cls, layout: Sequence[str]) -> "Board":
        """Read a layout from outside, raising InvalidBoard unless it can be played."""
        check_sides(len(layout), len(layout[0]) if layout else 0)
        for number, row in enumerate(layout):
            if len(row) != len(layout[0]):
                raise InvalidBoard(
                    Phrase(
                        "Row {number} has {count} cells, but row 0 has {other_count}.",
                        number=number,
                        count=len(row),
                        other_count=len(layout[0]),
                    )
                )
            if strange := row.strip(MINE + SAFE):
                raise InvalidBoard(
                    Phrase(
                        "Row {number} holds {found!r}; use '*' for a mine and '.' for safe.",
                        number=number,
                        found=strange[0],
                    )
                )
        board = cls.from_text("\n".join(layout))
        board._check_counts()
        return board

    def check(self) -> None:
        """Raise InvalidBoard unless a board that was put together from outside can be played."""
        self._check_counts()
        for cells, what in (
            (self.clues, Phrase("open from the start")),
            (self.blanks, Phrase("blank")),
        ):
            if mined := cells & self.mines:
                raise InvalidBoard(
                    Phrase(
                        "The mine at {cell} is {what}.",
                        cell=self.geometry.cell(first_index(mined)),
                        what=what,
                    )
                )
        if self.clues == self.safe:
            raise InvalidBoard(
                Phrase("Every safe cell is open from the start, so nothing is left to do.")
            )
        for index in indices(self.safe & ~self.blanks):
            if (number := self.number(index)) >= len(COUNTS):
                raise InvalidBoard(
                    Phrase(
                        "Cell {cell} counts {number} mines, but a number is at most {most}.",
                        cell=self.geometry.cell(index),
                        number=number,
                        most=len(COUNTS) - 1,
                    )
                )

    def _check_counts(self) -> None:
        if not self.mines or not self.safe:
            raise InvalidBoard(Phrase("A board needs at least one mine and one safe cell."))

    @property
    def text(self) -> str:
        return self.geometry.draw(self.mines, MINE, SAFE)

    @property
    def layout(self) -> list[str]:
        return self.text.split("\n")

    @property
    def mine_count(self) -> int:
        return self.mines.bit_count()

    @property
    def safe(self) -> CellSet:
        return self.geometry.all & ~self.mines

    @property
    def zeros(self) -> CellSet:
        """The cells that flood."""
        return self.geometry.all & ~(self.geometry.near(self.mines) | self.blanks)

    @property
    def groups(self) -> tuple[Group, ...]:
        return self.geometry.groups

    @property
    def totals(self) -> list[int]:
        """The mines in each group."""
        return [(self.mines & group.cells).bit_count() for group in self.groups]

    @property
    def row_totals(self) -> list[int]:
        return self._totals_of(GroupKind.ROW)

    @property
    def col_totals(self) -> list[int]:
        return self._totals_of(GroupKind.COLUMN)

    def _totals_of(self, kind: GroupKind) -> list[int]:
        mines = self.mines
        return [(mines & cells).bit_count() for each, _, cells, _ in self.groups if each is kind]

    def number(self, index: int) -> int:
        return (self.mines & self.geometry.around(index)).bit_count()


def grid_of(text: str) -> Grid:
    """The grid that newline-joined rows fill."""
    rows = text.count("\n") + 1
    return Grid.of(rows, (len(text) + 1) // rows - 1)


def check_sides(rows: int, cols: int) -> None:
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= cols <= MAX_SIDE):
        raise InvalidBoard(
            Phrase(
                "A board has {least} to {most} cells a side; this one is {rows} × {cols}.",
                least=MIN_SIDE,
                most=MAX_SIDE,
                rows=rows,
                cols=cols,
            )
        )


def lay_mines(grid: Geometry, count: int, free: CellSet, random: Random) -> CellSet:
    """Choose `count` mines uniformly among the cells outside `free`."""
    allowed = grid.all & ~free
    spare = allowed.bit_count() - count
    if spare < 0:
        raise InvalidBoard(Phrase("There is no room for {count} mines.", count=count))
    if spare < count:
        return allowed ^ lay_mines(grid, spare, free, random)
    # The system's randomness is slow to ask, so indices are drawn in batches and misses redrawn.
    index_mask = (1 << allowed.bit_length().bit_length()) - 1
    mines = 0
    while missing := count - mines.bit_count():
        for draw in unpack(f"<{missing}H", random.randbytes(2 * missing)):
            mines |= 1 << (draw & index_mask)
        mines &= allowed
    return mines
