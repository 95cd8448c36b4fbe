"""The five tilings. Each covers the plane with cells that are about one unit across."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from puzzles.engine.geometry.grid import NO_CELL, Cell, Point
from puzzles.engine.geometry.shape import Shape, Tile

HEXAGON_RADIUS = 1 / sqrt(3)
TRIANGLE_SIDE = 1.5
TRIANGLE_HEIGHT = TRIANGLE_SIDE * sqrt(3) / 2
OCTAGON_SIDE = 0.69
OCTAGON_WIDTH = OCTAGON_SIDE * (1 + sqrt(2))
OCTAGON_PITCH = (OCTAGON_WIDTH + OCTAGON_SIDE) / 2
DECIMALS = 3


class Direction(NamedTuple):
    """A family of parallel lines."""

    name: str
    degrees: int  # clockwise from the right, from a line's top or left end to its other
    line_of: Callable[[int, int], int | None]  # which of them a row and a column are on


class Tiling(NamedTuple):
    name: str
    outline: Callable[[int, int], list[Point]]
    directions: tuple[Direction, ...]
    hubs: tuple[Point, ...]  # points about which it is symmetrical
    corners_shared: int = 1  # by two neighbours, at least

    def shape(self, cells: Iterable[Cell]) -> Shape:
        """These cells of the tiling, moved so that addresses and outlines begin at 0."""
        outlines = {cell: self.outline(*cell) for cell in cells}
        top, left = (min(axis) for axis in zip(*outlines, strict=True))
        corners = [corner for outline in outlines.values() for corner in outline]
        min_x, min_y = (min(axis) for axis in zip(*corners, strict=True))
        moved = {
            Cell(row - top, col - left): tuple(
                (round(x - min_x, DECIMALS), round(y - min_y, DECIMALS)) for x, y in outline
            )
            for (row, col), outline in outlines.items()
        }
        meeting = defaultdict(list)
        for cell, outline in moved.items():
            for corner in outline:
                meeting[corner].append(cell)
        tiles = {}
        for cell, outline in moved.items():
            shared = Counter(other for corner in outline for other in meeting[corner])
            neighbours = [other for other, n in shared.items() if n >= self.corners_shared]
            tiles[cell] = Tile(outline, tuple(other for other in neighbours if other != cell))
        return Shape(tiles)


def _regular(x: float, y: float, radius: float, sides: int, first_degrees: float) -> list[Point]:
    angles = [radians(first_degrees + 360 * corner / sides) for corner in range(sides)]
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _square(row: int, col: int) -> list[Point]:
    return [(col, row), (col + 1, row), (col + 1, row + 1), (col, row + 1)]


def _hexagon(row: int, col: int) -> list[Point]:
    """Odd rows are half a cell to the right."""
    return _regular(col + row % 2 / 2, row * 1.5 * HEXAGON_RADIUS, HEXAGON_RADIUS, 6, -90)


def _triangle(row: int, col: int) -> list[Point]:
    """It points up where the row and the column add up to an even number."""
    x, half = col * TRIANGLE_SIDE / 2, TRIANGLE_SIDE / 2
    top, bottom = row * TRIANGLE_HEIGHT, (row + 1) * TRIANGLE_HEIGHT
    if (row + col) % 2:
        return [(x - half, top), (x + half, top), (x, bottom)]
    return [(x, top), (x + half, bottom), (x - half, bottom)]


def _octagon_or_square(row: int, col: int) -> list[Point]:
    """An octagon where the row and the column add up to an even number."""
    sides = 4 if (row + col) % 2 else 8
    radius = OCTAGON_SIDE / (2 * sin(radians(180 / sides)))
    return _regular(col * OCTAGON_PITCH, row * OCTAGON_PITCH, radius, sides, -90 - 180 / sides)


FALLING, RISING = "falling diagonal", "rising diagonal"
ROWS = Direction("row", 0, lambda row, col: row)
COLUMNS = Direction("column", 90, lambda row, col: col)
SQUARE_LINES = (
    ROWS,
    COLUMNS,
    Direction(FALLING, 45, lambda row, col: col - row),
    Direction(RISING, 135, lambda row, col: col + row),
)
HEXAGON_LINES = (
    ROWS,
    Direction(FALLING, 60, lambda row, col: col - row // 2),
    Direction(RISING, 120, lambda row, col: col + (row + 1) // 2),
)
TRIANGLE_LINES = (
    ROWS,
    Direction(FALLING, 60, lambda row, col: (col - row + 1) // 2),
    Direction(RISING, 120, lambda row, col: (col + row) // 2),
)
# The small squares do not touch one another, so only octagons make diagonals.
OCTAGON_LINES = (
    ROWS,
    COLUMNS,
    Direction(FALLING, 45, lambda row, col: None if (row + col) % 2 else col - row),
    Direction(RISING, 135, lambda row, col: None if (row + col) % 2 else col + row),
)

SQUARE_HUBS = ((0.5, 0.5), (0, 0))
OCTAGON_HUBS = ((0, 0), (OCTAGON_PITCH, 0), (OCTAGON_PITCH / 2, OCTAGON_PITCH / 2))

TILINGS = {
    tiling.name: tiling
    for tiling in (
        Tiling("squares", _square, SQUARE_LINES, SQUARE_HUBS),
        Tiling("squares4", _square, SQUARE_LINES, SQUARE_HUBS, corners_shared=2),
        Tiling("hexagons", _hexagon, HEXAGON_LINES, ((0, 0), (0.5, 0))),
        Tiling("triangles", _triangle, TRIANGLE_LINES, ((0, 0),)),
        Tiling("octagons", _octagon_or_square, OCTAGON_LINES, OCTAGON_HUBS),
    )
}


def symbols_in(picture: str) -> dict[Cell, str]:
    """Each cell of a picture whose rows are apart by white space."""
    return {
        Cell(row, col): symbol
        for row, line in enumerate(picture.split())
        for col, symbol in enumerate(line)
        if symbol != NO_CELL
    }
