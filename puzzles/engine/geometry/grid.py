"""The geometry of a board, its fast rectangular case, and sets of cells as integers.

Cell (row, col) is bit `row * stride + col`. The stride is one more than the width, and the spare
column keeps a sideways shift from wrapping into the next row. It is also where the newline falls
when rows are joined, so a cell has the same index in a set and in a board's text.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from itertools import product
from math import hypot
from typing import NamedTuple, TypeAlias

CellSet: TypeAlias = int
Point: TypeAlias = tuple[float, float]  # x to the right, y down

NO_CELL = "#"
# Neighbours are worked out ahead for so many cells: all of Expert's, but not megabytes of them.
MOST_TABLED = 512
# How far down and right of a square the others lie that share several neighbours with it.
OVERLAPPING = sorted(
    (move for move in product(range(-2, 3), repeat=2) if 0 < hypot(*move) < hypot(2, 2)),
    key=lambda move: hypot(*move),
)


class Cell(NamedTuple):
    row: int
    col: int

    def __str__(self) -> str:
        return f"({self.row}, {self.col})"


class GroupKind(StrEnum):
    ROW = "row"
    COLUMN = "column"
    LINE = "line"
    COLOUR = "colour"


class Group(NamedTuple):
    """Cells whose mine total can be on show."""

    kind: GroupKind
    name: str
    cells: CellSet
    label_at: Point | None = None  # where a line's total is written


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


class Geometry(ABC):
    """Which cells there are, what each one's number counts, and how they are grouped and drawn.

    It holds nothing that a player may not see.
    """

    # Whether a player can find a cell by its row and column.
    has_rows = False

    def __init__(self, rows: int, cols: int, cells: CellSet) -> None:
        self.rows = rows
        self.cols = cols
        self.stride = cols + 1
        self.all = cells

    @property
    @abstractmethod
    def groups(self) -> tuple[Group, ...]: ...

    @abstractmethod
    def outline(self, index: int) -> tuple[Point, ...]:
        """The corners of one cell."""

    @abstractmethod
    def around(self, index: int) -> CellSet:
        """The neighbours of one cell: those that its number counts."""

    @abstractmethod
    def counters(self, index: int) -> CellSet:
        """The cells that have this one as a neighbour, which need not be its own neighbours."""

    @abstractmethod
    def grow(self, cells: CellSet) -> CellSet:
        """The cells and all their neighbours."""

    @abstractmethod
    def near(self, cells: CellSet) -> CellSet:
        """The cells and all their counters."""

    @abstractmethod
    def pairs(
        self, among: CellSet, first_lacks: CellSet, second_lacks: CellSet
    ) -> Iterator[tuple[int, int]]:
        """Pairs of cells where neither has, as a neighbour of its own, a cell that it must lack.

        Every cell of `among` has to have neighbours in both sets. A pair that shares all of those
        tells nothing, and may be left out.
        """

    def __contains__(self, cell: Cell) -> bool:
        in_bounds = 0 <= cell.row < self.rows and 0 <= cell.col < self.cols
        return in_bounds and bool(self.all >> self.index(cell) & 1)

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

    def centre(self, index: int) -> Point:
        return centre_of(self.outline(index))

    def distance(self, index: int, other: int) -> float:
        """The square of the distance between two cells' centres."""
        (x, y), (other_x, other_y) = self.centre(index), self.centre(other)
        return (x - other_x) ** 2 + (y - other_y) ** 2

    def flood(self, seeds: CellSet, spreading: CellSet, within: CellSet) -> CellSet:
        """The seeds, and every cell of `within` that a chain of `spreading` cells reaches."""
        reached = front = seeds
        within ^= within & seeds
        while front := front & spreading:
            front = self.grow(front) & within
            within ^= front
            reached |= front
        return reached

    def draw(self, cells: CellSet, inside: str, outside: str) -> str:
        """The set as newline-joined rows of two symbols."""
        digits = f"{cells:0{self.rows * self.stride}b}"[::-1]
        starts = range(0, len(digits), self.stride)
        text = "\n".join(digits[start : start + self.cols] for start in starts)
        return text.translate({ord("1"): inside, ord("0"): outside})


def centre_of(outline: tuple[Point, ...]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


class Grid(Geometry):
    """A rectangle of square cells, each with up to eight neighbours. Shifts do all its work."""

    has_rows = True

    def __init__(self, rows: int, cols: int) -> None:
        self.row_sets = tuple(((1 << cols) - 1) << row * (cols + 1) for row in range(rows))
        super().__init__(rows, cols, sum(self.row_sets))
        # The neighbours of the cell whose index is `_reach`, which is (1, 1).
        self._reach = self.stride + 1
        self._ring = 0b111 | 0b101 << self.stride | 0b111 << 2 * self.stride
        self._overlapping = [(y, x, y * self.stride + x) for y, x in OVERLAPPING]
        tabled = range(min(rows * self.stride, MOST_TABLED))
        self._arounds = [self._ring << index >> self._reach & self.all for index in tabled]

    @staticmethod
    @lru_cache(maxsize=64)
    def of(rows: int, cols: int) -> "Grid":
        """The shared grid of this size."""
        return Grid(rows, cols)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self.rows, self.cols) == (other.rows, other.cols)

    def __hash__(self) -> int:
        return self.rows << 10 | self.cols

    def __repr__(self) -> str:
        return f"Grid({self.rows}, {self.cols})"

    @cached_property
    def col_sets(self) -> tuple[CellSet, ...]:
        first = sum(1 << row * self.stride for row in range(self.rows))
        return tuple(first << col for col in range(self.cols))

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        """The rows, and then the columns."""
        rows = [
            Group(GroupKind.ROW, f"row {row + 1}", cells, (-0.5, row + 0.5))
            for row, cells in enumerate(self.row_sets)
        ]
        cols = [
            Group(GroupKind.COLUMN, f"column {col + 1}", cells, (col + 0.5, -0.5))
            for col, cells in enumerate(self.col_sets)
        ]
        return (*rows, *cols)

    def outline(self, index: int) -> tuple[Point, ...]:
        y, x = divmod(index, self.stride)
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    def centre(self, index: int) -> Point:
        y, x = divmod(index, self.stride)
        return x + 0.5, y + 0.5

    def around(self, index: int) -> CellSet:
        try:
            return self._arounds[index]
        except IndexError:
            return self._ring << index >> self._reach & self.all

    def grow(self, cells: CellSet) -> CellSet:
        cells |= cells << 1 | cells >> 1
        return (cells | cells << self.stride | cells >> self.stride) & self.all

    counters = around
    near = grow

    def pairs(
        self, among: CellSet, first_lacks: CellSet, second_lacks: CellSet
    ) -> Iterator[tuple[int, int]]:
        first_rows, first_cols = self._keeping(among, first_lacks)
        second_rows, second_cols = self._keeping(among, second_lacks)
        for down, right, gap in self._overlapping:
            firsts = first_rows[down] & first_cols[right]
            if not (firsts and (seconds := second_rows[-down] & second_cols[-right])):
                continue
            if found := firsts & (seconds >> gap if gap > 0 else seconds << -gap):
                alike = first_rows[-down] & first_cols[-right]
                alike = (alike >> gap if gap > 0 else alike << -gap) & second_rows[down]
                found ^= found & alike & second_cols[right]
                for index in indices(found) if found else ():
                    yield index, index + gap

    def _keeping(self, among: CellSet, cells: CellSet) -> tuple[list[CellSet], list[CellSet]]:
        """Those of `among` that lose no neighbour in `cells` by a move down, and by one right.

        Each list is indexed by the length of the move, from -2 to 2.
        """
        row = cells | cells << 1 | cells >> 1
        col = cells | cells << self.stride | cells >> self.stride
        down, up = among ^ among & row << self.stride, among ^ among & row >> self.stride
        right, left = among ^ among & col << 1, among ^ among & col >> 1
        by_rows = [among, down, down ^ down & row, up ^ up & row, up]
        return by_rows, [among, right, right ^ right & col, left ^ left & col, left]
