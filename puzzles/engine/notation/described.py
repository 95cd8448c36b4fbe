"""A shaped board in the JSON that `generate` prints, as anyone may have written it."""

from collections import Counter
from typing import Any

from puzzles.engine.geometry.grid import (
    NO_CELL,
    Cell,
    CellSet,
    Group,
    GroupKind,
    Point,
    cells_showing,
    first_index,
    indices,
)
from puzzles.engine.geometry.shape import Shape, Tile
from puzzles.engine.notation.puz import placing
from puzzles.engine.notation.puz.level import COLOURS, DARK, DECIMALS, UNCOLOURED
from puzzles.engine.notation.puz.reading import LINE_NAME
from puzzles.engine.notation.records import public_shape
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MAX_SIDE, MINE, SAFE, Board, InvalidBoard
from puzzles.engine.rules.moves import COUNTS
from puzzles.engine.variants import VARIANTS

MAX_CELLS = 400
MAX_GROUPS = 120
MAX_CORNERS = 24
MAX_NEIGHBOURS = len(COUNTS) - 1
BOARD, SHAPE = Phrase("The board"), Phrase("The shape")
COLOUR_NAMES = {UNCOLOURED, *COLOURS, *(DARK + name for name in COLOURS)}


def write_described(board: Board) -> dict[str, Any]:
    geometry = board.geometry
    return {
        "shape": public_shape(VARIANTS["tessera"], board),
        "layout": board.layout,
        "blanks": [cell._asdict() for cell in geometry.cells(board.blanks)],
        "clues": [cell._asdict() for cell in geometry.cells(board.clues)],
    }


def read_described(data: Any) -> Board:
    """Raises InvalidBoard. The board may be unfinished: it need have no mine yet.

    A group's `mines` is not read, since it follows from the layout.
    """
    drawn = _member(data, "shape", BOARD)
    shape = _shape(_list(drawn, "cells", SHAPE, MAX_CELLS))
    groups = _list(drawn, "groups", SHAPE, MAX_GROUPS)
    mines = _mines(_list(data, "layout", BOARD, MAX_SIDE), shape)
    clues, blanks = (cells_of(data, name, BOARD, shape) for name in ("clues", "blanks"))
    for cells, what in (clues, Phrase("open from the start")), (blanks, Phrase("blank")):
        if mined := cells & mines:
            raise InvalidBoard(
                Phrase(
                    "The mine at {cell} cannot be {what}.",
                    cell=shape.cell(first_index(mined)),
                    what=what,
                )
            )
    return Board(shape.with_groups(_groups(groups, shape)), mines, None, clues, blanks)


def cells_of(data: Any, name: str, owner: str, shape: Shape) -> CellSet:
    """The member that lists some of the shape's cells."""
    cells = [_cell(each, _part(owner, name)) for each in _list(data, name, owner, MAX_CELLS)]
    if strange := [cell for cell in cells if cell not in shape]:
        raise InvalidBoard(
            Phrase(
                "{owner} has {found} in '{name}', but there is no such cell.",
                owner=owner,
                found=strange[0],
                name=name,
            )
        )
    return shape.set_of(cells)


def _shape(cells: list[Any]) -> Shape:
    tiles: dict[Cell, Tile] = {}
    for each in cells:
        cell = _cell(each, _part(SHAPE, "cells"))
        owner = Phrase("Cell {cell}", cell=cell)
        if cell in tiles:
            raise InvalidBoard(Phrase("{owner} is listed twice.", owner=owner))
        corners = _list(each, "outline", owner, MAX_CORNERS)
        outline = tuple(_point(corner, _part(owner, "outline")) for corner in corners)
        if len(outline) < 3 or not min(placing.extent(outline)):
            raise InvalidBoard(
                Phrase("{owner} has no area: its outline needs three corners or more.", owner=owner)
            )
        around = _list(each, "neighbours", owner, MAX_NEIGHBOURS)
        tiles[cell] = Tile(outline, tuple(_cell(at, _part(owner, "neighbours")) for at in around))
    if not tiles:
        raise InvalidBoard(Phrase("The shape has no cells."))
    for cell, tile in tiles.items():
        if strange := [each for each in tile.neighbours if each not in tiles]:
            raise InvalidBoard(
                Phrase(
                    "Cell {cell} counts {found}, but there is no such cell.",
                    cell=cell,
                    found=strange[0],
                )
            )
    return Shape(tiles)


def _mines(layout: list[Any], shape: Shape) -> CellSet:
    expected = shape.draw(0, SAFE, SAFE).split("\n")
    if len(layout) != len(expected):
        raise InvalidBoard(
            Phrase(
                "The layout has {count} rows, and the shape {other_count}.",
                count=len(layout),
                other_count=len(expected),
            )
        )
    for number, (row, bare) in enumerate(zip(layout, expected, strict=True)):
        if not isinstance(row, str) or row.replace(MINE, SAFE) != bare:
            raise InvalidBoard(
                Phrase(
                    "Row {number} of the layout does not fit the shape: it must be {bare!r}, "
                    "with {mine!r} for each mine. {no_cell!r} is where there is no cell.",
                    number=number,
                    bare=bare,
                    mine=MINE,
                    no_cell=NO_CELL,
                )
            )
    return cells_showing("\n".join(layout), MINE)


def _groups(listed: list[Any], shape: Shape) -> list[Group]:
    """The lines and then the colours, which is the order of a .puz file."""
    lines, colours = [], []
    for number, each in enumerate(listed):
        owner = Phrase("Group {number}", number=number)
        kind, name = _member(each, "kind", owner), str(_member(each, "name", owner))
        if not (cells := cells_of(each, "cells", owner, shape)):
            raise InvalidBoard(Phrase("{owner} has no cells.", owner=owner))
        if kind == GroupKind.LINE:
            place = _point(_member(each, "label_at", owner), _part(owner, "label_at"))
            lines.append(Group(GroupKind.LINE, name, cells, place))
        elif kind != GroupKind.COLOUR:
            raise InvalidBoard(Phrase("{owner}'s kind must be 'line' or 'colour'.", owner=owner))
        elif name in COLOUR_NAMES:
            colours.append(Group(GroupKind.COLOUR, name, cells))
        else:
            raise InvalidBoard(
                Phrase(
                    "{owner}'s name must be one of {names}, {uncoloured}.",
                    owner=owner,
                    names=", ".join(COLOURS),
                    uncoloured=UNCOLOURED,
                )
            )
    # A player tells a colour's cells by sight alone.
    painted = Counter(index for colour in colours for index in indices(colour.cells))
    if twice := [index for index, count in painted.items() if count > 1]:
        raise InvalidBoard(Phrase("Cell {cell} has two colours.", cell=shape.cell(twice[0])))
    if len({colour.name for colour in colours}) < len(colours):
        raise InvalidBoard(Phrase("Two colours have the same name."))
    return [*_named(lines, shape), *colours]


def _named(lines: list[Group], shape: Shape) -> list[Group]:
    """Hints quote a line's name, so any other than ours are replaced."""
    if len({line.name for line in lines if LINE_NAME.fullmatch(line.name)}) == len(lines):
        return lines
    names = placing.line_names([list(map(shape.centre, indices(line.cells))) for line in lines])
    return [line._replace(name=name) for line, name in zip(lines, names, strict=True)]


def _part(owner: str, name: str) -> str:
    return Phrase("{owner}'s {name}", owner=owner, name=name)


def _member(data: Any, name: str, owner: str) -> Any:
    if not isinstance(data, dict) or name not in data:
        raise InvalidBoard(
            Phrase("{owner} must be an object with '{name}'.", owner=owner, name=name)
        )
    return data[name]


def _list(data: Any, name: str, owner: str, most: int) -> list[Any]:
    value = _member(data, name, owner)
    if not isinstance(value, list):
        raise InvalidBoard(Phrase("{owner} must have a list in '{name}'.", owner=owner, name=name))
    if len(value) > most:
        raise InvalidBoard(
            Phrase(
                "{owner} has {count:,} in '{name}', and the limit is {most}.",
                owner=owner,
                count=len(value),
                name=name,
                most=most,
            )
        )
    return value


def _cell(data: Any, owner: str) -> Cell:
    row, col = (data.get("row"), data.get("col")) if isinstance(data, dict) else (None, None)
    if type(row) is int and type(col) is int and 0 <= row < MAX_SIDE and 0 <= col < MAX_SIDE:
        return Cell(row, col)
    raise InvalidBoard(
        Phrase(
            "{owner} must each have a 'row' and a 'col' from 0 to {most}.",
            owner=owner,
            most=MAX_SIDE - 1,
        )
    )


def _point(data: Any, owner: str) -> Point:
    match data:
        case [int() | float() as x, int() | float() as y] if (
            max(abs(x), abs(y)) <= placing.FURTHEST
        ):
            return round(x, DECIMALS) + 0, round(y, DECIMALS) + 0
    raise InvalidBoard(
        Phrase(
            "{owner} needs points such as [1.5, 2], within {furthest} of 0.",
            owner=owner,
            furthest=placing.FURTHEST,
        )
    )
