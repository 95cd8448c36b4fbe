"""The outlines of Tessera boards, each a part of the square from -1 to 1."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from math import atan2, cos, hypot, sqrt
from typing import NamedTuple

from puzzles.engine.geometry.grid import Cell, Point, centre_of
from puzzles.engine.geometry.tilings import Tiling

Inside = Callable[[float, float], bool]

# Half of the tiling's rows and columns that are looked at: enough for the largest board.
SPAN = 16
# Half of a board's width in units, in the order in which to try.
SIZES = [step / 8 for step in range(12, 88)]


class Silhouette(NamedTuple):
    inside: Inside
    fewest_cells: int = 0  # with fewer, it cannot be made out
    height: float = 1  # over its width


def _hexagon(x: float, y: float) -> float:
    return max(abs(y), abs(x) + abs(y) / 2)


def _heart(x: float, y: float) -> bool:
    return hypot(abs(x) - 0.48, y + 0.45) <= 0.54 or (y >= -0.3 and abs(x) <= (1.1 - y) * 0.8)


def _star(x: float, y: float) -> bool:
    return min(max(y, sqrt(3) / 2 * abs(x) - y / 2), max(-y, sqrt(3) / 2 * abs(x) + y / 2)) <= 0.53


SILHOUETTES = {
    "block": Silhouette(lambda x, y: True),
    "banner": Silhouette(lambda x, y: True, 66, 0.7),
    "tower": Silhouette(lambda x, y: True, 0, 1.35),
    "buckle": Silhouette(lambda x, y: abs(x) > 0.3 or abs(y) > 0.4, 0, 1.35),
    "spool": Silhouette(lambda x, y: abs(x) < 0.7 or abs(y) > 0.3, 0, 1.35),
    "egg": Silhouette(lambda x, y: hypot(x, y) <= 1.08, 0, 1.3),
    "disc": Silhouette(lambda x, y: hypot(x, y) <= 1),
    "diamond": Silhouette(lambda x, y: abs(x) + abs(y) <= 1.15),
    "hexagon": Silhouette(lambda x, y: _hexagon(x, y) <= 1, 0, sqrt(3) / 2),
    "nut": Silhouette(lambda x, y: 0.3 < _hexagon(x, y) <= 1, 0, sqrt(3) / 2),
    "ring": Silhouette(lambda x, y: 0.33 < hypot(x, y) <= 1),
    "frame": Silhouette(lambda x, y: max(abs(x), abs(y)) > 0.32),
    "cross": Silhouette(lambda x, y: min(abs(x), abs(y)) <= 0.48),
    "shield": Silhouette(lambda x, y: y <= 0 or abs(x) <= 1.05 - y * y * 0.9, 0, 1.1),
    "house": Silhouette(lambda x, y: abs(x) <= y + 1.1, 0, 1.1),
    "heart": Silhouette(_heart, 66, 0.95),
    "butterfly": Silhouette(lambda x, y: abs(y) <= 0.4 + 0.7 * abs(x), 66, 0.85),
    "hourglass": Silhouette(lambda x, y: abs(x) <= 0.4 + 0.7 * abs(y), 66, 1.1),
    "clover": Silhouette(lambda x, y: hypot(abs(x) - 0.45, abs(y) - 0.45) <= 0.56, 90),
    "window": Silhouette(lambda x, y: max(abs(abs(x) - 0.42), abs(abs(y) - 0.42)) > 0.15, 100),
    "mask": Silhouette(lambda x, y: hypot(abs(x) - 0.45, y) > 0.2 and hypot(x, y) < 1.15, 90, 0.75),
    "flower": Silhouette(lambda x, y: hypot(x, y) <= 0.85 - 0.15 * cos(6 * atan2(x, y)), 131),
    "star": Silhouette(_star, 131),
}


def cut_out(
    tiling: Tiling, silhouette: Silhouette, counts: range, hub: Point
) -> list[dict[Cell, Point]]:
    """The silhouette at each size that gives such a count of cells, with every cell's place in it.

    It is centred on one of the tiling's hubs, which keeps it symmetrical.
    """
    centres = _centres(tiling)
    middle_x, middle_y = hub
    offsets = [(cell, x - middle_x, y - middle_y) for cell, (x, y) in centres.items()]
    found: list[dict[Cell, Point]] = []
    for size in SIZES:
        height = size * silhouette.height
        places = {
            cell: (round(x / size, 4), round(y / height, 4))
            for cell, x, y in offsets
            if abs(x) < size + 0.001 and abs(y) < height + 0.001
        }
        places = {cell: place for cell, place in places.items() if silhouette.inside(*place)}
        if len(places) >= counts.stop:
            break
        if len(places) in counts and not (found and found[-1].keys() == places.keys()):
            found.append(places)
    return found


def without_spikes(tiling: Tiling, places: dict[Cell, Point]) -> dict[Cell, Point]:
    """Leave out the cells that hang on by one side or none. A triangle needs only one."""
    sides = {cell: _sides(tiling, cell) for cell in places}
    uses = Counter(side for own in sides.values() for side in own)
    return {
        cell: place
        for cell, place in places.items()
        if sum(uses[side] > 1 for side in sides[cell]) >= min(2, len(sides[cell]) - 2)
    }


def _sides(tiling: Tiling, cell: Cell) -> list[frozenset[Point]]:
    corners = [(round(x, 3), round(y, 3)) for x, y in tiling.outline(*cell)]
    return [frozenset(ends) for ends in zip(corners, corners[1:] + corners[:1], strict=True)]


@cache
def _centres(tiling: Tiling) -> dict[Cell, Point]:
    cells = product(range(-SPAN, SPAN + 1), repeat=2)
    return {Cell(*cell): centre_of(tuple(tiling.outline(*cell))) for cell in cells}
