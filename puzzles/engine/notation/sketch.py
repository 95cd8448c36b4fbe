"""Boards on a tiling, written as pictures. The campaign and the lessons are kept in this form."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from math import cos, dist, radians, sin
from typing import NamedTuple

from puzzles.engine.geometry.grid import NO_CELL, Cell, CellSet, Group, GroupKind, Point, indices
from puzzles.engine.geometry.tilings import DECIMALS, TILINGS, Direction, Tiling, symbols_in
from puzzles.engine.rules.board import MINE, SAFE, Board

OPEN, HIDDEN_BLANK, OPEN_BLANK = "o", "-", "="
COLOURS = {
    "r": "red",
    "o": "orange",
    "y": "yellow",
    "g": "green",
    "b": "blue",
    "i": "indigo",
    "v": "violet",
    "p": "pink",
    "e": "grey",
    ".": "uncoloured",
}

SHORTEST_LINE = 3
# A total is written in a disc of this radius, which touches neither a cell nor another total.
LABEL_RADIUS = 0.36
# How far past its line's last corner a total may be put, in the order in which to try.
LABEL_GAPS = (0.12, 0.25, 0.38, 0.5, 0.62, 0.75)


class Line(NamedTuple):
    cells: CellSet
    places: tuple[Point, ...]  # for its total: at its top or left end, then at the other


class Canvas:
    """Some cells of a tiling, and every line through them whose total has a place."""

    def __init__(self, tiling: Tiling, cells: Collection[Cell]) -> None:
        self.tiling = tiling
        self.shape = tiling.shape(cells)
        # The shape's indices run in the same order as the tiling's cells.
        self.index_of = dict(zip(sorted(cells), indices(self.shape.all), strict=True))
        self.lines = {
            name: line for direction in tiling.directions for name, line in self._lines(direction)
        }

    def label(self, names: Collection[str]) -> list[Group] | None:
        """These lines as groups, unless their totals cannot all be kept apart."""
        groups: list[Group] = []
        taken: list[Point] = []
        for name, (cells, places) in self.lines.items():
            if name in names:
                for place in places:
                    if all(dist(place, other) >= 2 * LABEL_RADIUS for other in taken):
                        break
                else:
                    return None
                taken.append(place)
                groups.append(Group(GroupKind.LINE, name, cells, place))
        return groups

    def picture(self, symbols: dict[int, str]) -> str:
        """Rows of the symbol at each index, placed so that the tiling's pattern is kept."""
        top, left = (min(axis) // 2 * 2 for axis in zip(*self.index_of, strict=True))
        bottom, right = (max(axis) for axis in zip(*self.index_of, strict=True))
        at = {cell: symbols[index] for cell, index in self.index_of.items()}
        return " ".join(
            "".join(at.get(Cell(row, col), NO_CELL) for col in range(left, right + 1))
            for row in range(top, bottom + 1)
        )

    def _lines(self, direction: Direction) -> Iterator[tuple[str, Line]]:
        members: dict[int, CellSet] = defaultdict(int)
        for cell, index in self.index_of.items():
            if (key := direction.line_of(*cell)) is not None:
                members[key] |= 1 << index
        for number, (_, cells) in enumerate(sorted(members.items()), start=1):
            if cells.bit_count() >= SHORTEST_LINE:
                ends = [self._place(cells, direction.degrees + turn) for turn in (180, 0)]
                if places := tuple(place for place in ends if place):
                    yield f"{direction.name} {number}", Line(cells, places)

    def _place(self, cells: CellSet, degrees: int) -> Point | None:
        """The first free spot on the line's axis, beyond the end that lies in this direction."""
        dx, dy = cos(radians(degrees)), sin(radians(degrees))
        corners = [corner for index in indices(cells) for corner in self.shape.outline(index)]
        end = max(x * dx + y * dy for x, y in corners)
        across = [y * dx - x * dy for x, y in corners]
        middle = (min(across) + max(across)) / 2
        for gap in LABEL_GAPS:
            x, y = (end + gap) * dx - middle * dy, (end + gap) * dy + middle * dx
            if self._is_clear((x, y)):
                return round(x, DECIMALS), round(y, DECIMALS)
        return None

    def _is_clear(self, place: Point) -> bool:
        shape = self.shape
        close = (at for at in self.index_of.values() if dist(place, shape.centre(at)) < 1.5)
        return all(_clearance(place, shape.outline(at)) >= LABEL_RADIUS for at in close)


def _clearance(point: Point, outline: tuple[Point, ...]) -> float:
    """How far a point is from a convex, clockwise outline; 0 inside it."""
    x, y = point
    nearest, is_inside = float("inf"), True
    for (x1, y1), (x2, y2) in zip(outline, outline[1:] + outline[:1], strict=True):
        dx, dy = x2 - x1, y2 - y1
        along = min(max(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy), 0), 1)
        nearest = min(nearest, dist(point, (x1 + along * dx, y1 + along * dy)))
        is_inside = is_inside and dx * (y - y1) >= dy * (x - x1)
    return 0 if is_inside else nearest


def colour_groups(letters: dict[int, str]) -> list[Group]:
    """A group for each letter of COLOURS that some cell's index has."""
    painted: dict[str, CellSet] = defaultdict(int)
    for index, letter in letters.items():
        painted[letter] |= 1 << index
    return [
        Group(GroupKind.COLOUR, name, painted[letter])
        for letter, name in COLOURS.items()
        if letter in painted
    ]


def sketch(tiling: str, layout: str, colours: str = "", lines: Iterable[str] = ()) -> Board:
    """The board that some pictures show. A picture's rows are apart by white space.

    In the layout, `*` is a mine, `.` safe, `o` open from the start, `-` a blank, `=` an open blank
    and `#` no cell; empty rows and columns at its edges are dropped. `colours` has a letter of
    COLOURS for each cell. A line is named as in "row 1", "column 2", "falling diagonal 3" or
    "rising diagonal 4", counted from the top or the left.
    """
    symbols = symbols_in(layout)
    canvas = Canvas(TILINGS[tiling], symbols)
    names = set(lines)
    if unknown := names.difference(canvas.lines):
        raise ValueError(f"There is no {min(unknown)}, only: {', '.join(canvas.lines)}.")
    if (groups := canvas.label(names)) is None:
        raise ValueError("The lines' totals would overlap.")
    groups += colour_groups({canvas.index_of[at]: each for at, each in symbols_in(colours).items()})

    def showing(*wanted: str) -> CellSet:
        return sum(1 << canvas.index_of[at] for at, each in symbols.items() if each in wanted)

    grid = canvas.shape.with_groups(groups)
    clues, blanks = showing(OPEN, OPEN_BLANK), showing(HIDDEN_BLANK, OPEN_BLANK)
    return Board(grid, showing(MINE), None, clues, blanks)


def sketch_of(canvas: Canvas, board: Board) -> dict[str, object]:
    """The arguments from which `sketch` gives this board again."""
    layout = dict.fromkeys(indices(board.geometry.all), SAFE)
    for symbol, cells in (
        (MINE, board.mines),
        (OPEN, board.clues),
        (HIDDEN_BLANK, board.blanks),
        (OPEN_BLANK, board.blanks & board.clues),
    ):
        layout |= dict.fromkeys(indices(cells), symbol)
    letter_of = {name: letter for letter, name in COLOURS.items()}
    colours = [group for group in board.groups if group.kind is GroupKind.COLOUR]
    letters = {at: letter_of[group.name] for group in colours for at in indices(group.cells)}
    return {
        "tiling": canvas.tiling.name,
        "layout": canvas.picture(layout),
        "colours": canvas.picture(letters) if letters else "",
        "lines": [group.name for group in board.groups if group.kind is GroupKind.LINE],
    }
