"""Writes a level. ADDRESS and NAME are ours: the game ignores them, and we read them back."""

from collections.abc import Iterable
from hashlib import blake2b
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from puzzles.engine.geometry.grid import CellSet, GroupKind, Point, indices
from puzzles.engine.notation.puz.level import DARK, DECIMALS, UNCOLOURED, PuzLevel


def write_puz(level: PuzLevel) -> bytes:
    board, grid = level.board, level.board.geometry
    id_at = {index: number for number, index in enumerate(indices(grid.all))}

    def ids(cells: CellSet) -> str:
        return ",".join(str(id_at[index]) for index in indices(cells))

    root = Element("PUZZLE")
    # The game keeps progress by id, and lists ids that begin with Y after its own levels.
    _fill(root, ID="Y" + blake2b(board.text.encode(), digest_size=8).hexdigest())
    _fill(
        SubElement(root, "META"),
        TILE_TEXT="SF",
        UNLOCKED_BY_AMOUNT=False,
        REQUIRE_ALL_UNLOCK_PUZZLES=False,
        REQUIRE_PERFECT=False,
        UNLOCK_AMOUNT=0,
        AUTHOR=level.author,
    )
    _fill(root, TITLE=level.title)

    graph = SubElement(root, "GRAPH")
    for index, number in id_at.items():
        x, y = (round(each, DECIMALS) for each in grid.centre(index))
        node = SubElement(graph, "NODE")
        _fill(node, ID=number, EDGES=ids(grid.around(index)), POS=_points([(x, y)]))
        corners = [(right - x, down - y) for right, down in grid.outline(index)]
        _fill(SubElement(node, "POLY"), POINTS=_points(corners))
        held = {"HAS_MINE": board.mines, "SECRET": board.blanks, "REVEALED": board.clues}
        _fill(node, **{tag: True for tag, cells in held.items() if cells >> index & 1})
        _fill(node, ADDRESS="{},{}".format(*grid.cell(index)))

    colours, lines = SubElement(root, "HINT_LIST"), SubElement(root, "COLUMN_HINT_LIST")
    for kind, name, cells, label_at in grid.groups:
        if label_at:
            _fill(
                SubElement(lines, "COLUMN_HINT"),
                IDS=ids(cells),
                TEXT_LOCATION=_points([label_at]),
                TEXT_ROTATION=0.0,
                TEXT_SIZE_FACTOR=1.0,
                NAME=name,
            )
        elif kind is GroupKind.COLOUR and name != UNCOLOURED:
            colour, is_dark = name.removeprefix(DARK).upper(), name.startswith(DARK)
            _fill(SubElement(colours, "HINT"), IDS=ids(cells), COLOR=colour, IS_DARK=is_dark)
    _fill(root, TEXT=level.text, TEXT_POS="0.0,0.0", CORNER_FLAG=level.has_corners)
    indent(root, "")
    return tostring(root, "unicode").encode()


def _fill(parent: Element, **values: str | float) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = str(value).lower() if isinstance(value, bool) else str(value)


def _points(points: Iterable[Point]) -> str:
    # Adding zero turns -0.0 into 0.0, and a whole number into a float.
    return ",".join(str(round(each, DECIMALS) + 0.0) for point in points for each in point)
