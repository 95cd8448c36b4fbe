"""The geometry of a board, and sets of cells as integers.

Cell (row, col) is bit `row * stride + col`. The stride is one more than the width, and the spare
column keeps a sideways shift from wrapping into the next row. It is also where the newline falls
when rows are joined, so a cell has the same index in a set and in a board's text.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, TypeAlias

CellSet: TypeAlias = int


class Cell(NamedTuple):
    row: int
    col: int

    def __str__(self) -> str:
        return f"({self.row}, {self.col})"


def indices(cells: CellSet) -> Iterator[int]:
    """The index of each cell in the set, lowest first."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def first_index(cells: CellSet) -> int:
    return (cells & -cells).bit_length() - 1


def cells_showing(text: str, symbols: str) -> CellSet:
    """The cells of newline-joined rows that hold one of the symbols."""
    return int(text.encode().translate(_binary_digits(symbols))[::-1], 2)


@cache
def _binary_digits(symbols: str) -> bytes:
    return bytes(ord("1" if chr(code) in symbols else "0") for code in range(256))


class Grid:
    """A rectangle of square cells, each with up to eight neighbours."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.stride = cols + 1
        self.row_sets = tuple(((1 << cols) - 1) << row * self.stride for row in range(rows))
        self.all: CellSet = sum(self.row_sets)
        # What to add to a cell's index to reach each of its neighbours.
        self.offsets = tuple(
            down * self.stride + right
            for down in (-1, 0, 1)
            for right in (-1, 0, 1)
            if down or right
        )
        self.reach = max(self.offsets)
        self._ring = sum(1 << self.reach + offset for offset in self.offsets)

    @staticmethod
    @lru_cache(maxsize=64)
    def of(rows: int, cols: int) -> "Grid":
        """The shared grid of this size."""
        return Grid(rows, cols)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self.rows, self.cols) == (other.rows, other.cols)

    def __hash__(self) -> int:
        return hash((self.rows, self.cols))

    def __repr__(self) -> str:
        return f"Grid({self.rows}, {self.cols})"

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.cols

    @cached_property
    def col_sets(self) -> tuple[CellSet, ...]:
        first = sum(1 << row * self.stride for row in range(self.rows))
        return tuple(first << col for col in range(self.cols))

    def index(self, cell: Cell) -> int:
        return cell.row * self.stride + cell.col

    def cell(self, index: int) -> Cell:
        return Cell(*divmod(index, self.stride))

    def bit(self, cell: Cell) -> CellSet:
        return 1 << self.index(cell)

    def set_of(self, cells: Iterable[Cell]) -> CellSet:
        return sum({self.bit(cell) for cell in cells})

    def cells(self, cells: CellSet) -> list[Cell]:
        return [self.cell(index) for index in indices(cells)]

    def grow(self, cells: CellSet) -> CellSet:
        """The cells and all their neighbours."""
        cells |= cells << 1 | cells >> 1
        return (cells | cells << self.stride | cells >> self.stride) & self.all

    def around(self, index: int) -> CellSet:
        """The neighbours of one cell."""
        return self._ring << index >> self.reach & self.all

    def flood(self, seeds: CellSet, spreading: CellSet, within: CellSet) -> CellSet:
        """The seeds, and every cell of `within` that a chain of `spreading` cells reaches."""
        reached = front = seeds
        while front := self.grow(front & spreading) & within & ~reached:
            reached |= front
        return reached

    def draw(self, cells: CellSet, inside: str, outside: str) -> str:
        """The set as newline-joined rows of two symbols."""
        digits = f"{cells:0{self.rows * self.stride}b}"[::-1]
        starts = range(0, len(digits), self.stride)
        text = "\n".join(digits[start : start + self.cols] for start in starts)
        return text.translate({ord("1"): inside, ord("0"): outside})
