"""Sheets: the pieces of a tiling on which people draw, and the tiling that a drawing is on."""

from itertools import product
from math import dist

from puzzles.engine.geometry.grid import Cell, indices
from puzzles.engine.geometry.shape import Shape
from puzzles.engine.geometry.tilings import TILINGS, Tiling

SAME_POINT = 0.01
# Rows and columns, by size. Each sheet is about square, and the small ones suit a finger.
SHEETS = {
    "squares": {"small": (10, 10), "medium": (14, 14), "large": (20, 20)},
    "squares4": {"small": (10, 10), "medium": (14, 14), "large": (20, 20)},
    "hexagons": {"small": (11, 9), "medium": (16, 13), "large": (21, 18)},
    "triangles": {"small": (7, 13), "medium": (11, 19), "large": (15, 25)},
    "octagons": {"small": (9, 9), "medium": (13, 13), "large": (19, 19)},
}
SHEET_SIZES = list(SHEETS["squares"])


def tiling_of(shape: Shape) -> tuple[Tiling, Cell] | None:
    """The tiling that the shape is cut from, and the tiling's cell at the shape's 0, 0."""
    own = list(indices(shape.all))
    corners = [corner for index in own for corner in shape.outline(index)]
    for tiling, down, right in product(TILINGS.values(), (0, 1), (0, 1)):
        cells = [Cell(row + down, col + right) for row, col in map(shape.cell, own)]
        ideal = (corner for cell in cells for corner in tiling.outline(*cell))
        gaps = ((x - a, y - b) for (x, y), (a, b) in zip(corners, ideal, strict=False))
        first = next(gaps)
        is_drawn_alike = all(dist(gap, first) < SAME_POINT for gap in gaps)
        if is_drawn_alike and _links(tiling.shape(cells)) == _links(shape):
            return tiling, Cell(down, right)
    return None


def _links(shape: Shape) -> list[list[int]]:
    """Each cell's neighbours, by their order among the cells."""
    order = {index: rank for rank, index in enumerate(indices(shape.all))}
    return [[order[other] for other in indices(shape.around(index))] for index in order]
