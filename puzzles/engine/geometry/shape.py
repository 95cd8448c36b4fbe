"""The general geometry: any polygons, each with its own neighbours."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import NamedTuple

from puzzles.engine.geometry.grid import (
    NO_CELL,
    Cell,
    CellSet,
    Geometry,
    Group,
    Point,
    centre_of,
    indices,
)


class Tile(NamedTuple):
    outline: tuple[Point, ...]
    neighbours: tuple[Cell, ...]  # what its number counts; they need not count it in turn


class Shape(Geometry):
    """A row and a column are only a cell's address here, and some addresses have no cell."""

    def __init__(self, tiles: Mapping[Cell, Tile]) -> None:
        rows, cols = (max(axis) + 1 for axis in zip(*tiles, strict=True))
        index_of = {cell: cell.row * (cols + 1) + cell.col for cell in tiles}
        super().__init__(rows, cols, sum(1 << index for index in index_of.values()))
        self._outlines = {index_of[cell]: tile.outline for cell, tile in tiles.items()}
        self._centres = {index: centre_of(outline) for index, outline in self._outlines.items()}
        links = [
            (index_of[cell], index_of[neighbour])
            for cell, tile in tiles.items()
            for neighbour in tile.neighbours
            if neighbour != cell
        ]
        self._outward = _Links(links)
        self._inward = _Links((end, origin) for origin, end in links)
        self._groups: tuple[Group, ...] = ()

    def with_groups(self, groups: Iterable[Group]) -> "Shape":
        """The same cells, with these lines and colours."""
        shape = copy(self)
        shape._groups = tuple(groups)
        return shape

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shape) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash((self.all, self._groups))

    def __repr__(self) -> str:
        return f"<Shape of {self.all.bit_count()} cells and {len(self._groups)} groups>"

    def _parts(self) -> tuple[object, ...]:
        return self.cols, self._groups, self._outlines, self._outward.ends

    @property
    def groups(self) -> tuple[Group, ...]:
        return self._groups

    def outline(self, index: int) -> tuple[Point, ...]:
        return self._outlines[index]

    def centre(self, index: int) -> Point:
        return self._centres[index]

    def around(self, index: int) -> CellSet:
        return self._outward.ends.get(index, 0)

    def counters(self, index: int) -> CellSet:
        return self._inward.ends.get(index, 0)

    def grow(self, cells: CellSet) -> CellSet:
        return self._outward.follow(cells)

    def near(self, cells: CellSet) -> CellSet:
        return self._inward.follow(cells)

    def pairs(
        self, among: CellSet, first_lacks: CellSet, second_lacks: CellSet
    ) -> Iterator[tuple[int, int]]:
        around, counters = self._outward.ends, self._inward.ends
        for first in indices(among):
            own = around[first]
            shared = own & first_lacks
            seconds = among ^ 1 << first
            while shared and seconds:
                last = shared.bit_length() - 1
                seconds &= counters[last]
                shared ^= 1 << last
            if seconds:
                for second in indices(seconds):
                    if not around[second] & second_lacks & ~own:
                        yield first, second

    def draw(self, cells: CellSet, inside: str, outside: str) -> str:
        symbols = super().draw(cells, inside, outside)
        return "".join(
            symbol if symbol == "\n" or index in self._outlines else NO_CELL
            for index, symbol in enumerate(symbols)
        )


class _Links:
    """Arrows between cell indices."""

    def __init__(self, links: Iterable[tuple[int, int]]) -> None:
        self.ends: dict[int, CellSet] = {}
        origins: dict[int, CellSet] = defaultdict(int)
        for origin, end in links:
            self.ends[origin] = self.ends.get(origin, 0) | 1 << end
            origins[end - origin] |= 1 << origin
        # A tiling's arrows have few lengths, and one shift follows all those of a length.
        self._lengths = len(origins)
        self._forward = [(gap, cells) for gap, cells in origins.items() if gap > 0]
        self._backward = [(-gap, cells) for gap, cells in origins.items() if gap < 0]

    def follow(self, cells: CellSet) -> CellSet:
        """The cells, and the end of every arrow from them."""
        reached = cells
        if 3 * cells.bit_count() < self._lengths:
            for index in indices(cells):
                reached |= self.ends.get(index, 0)
            return reached
        for gap, origins in self._forward:
            reached |= (cells & origins) << gap
        for gap, origins in self._backward:
            reached |= (cells & origins) >> gap
        return reached
