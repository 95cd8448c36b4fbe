"""Reads a level that anyone may have written."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from puzzles.engine.geometry.grid import Cell, CellSet, Group, GroupKind, Point, centre_of, indices
from puzzles.engine.geometry.shape import Shape, Tile
from puzzles.engine.notation.lines import decode
from puzzles.engine.notation.puz import placing
from puzzles.engine.notation.puz.level import COLOURS, DARK, UNCOLOURED, PuzLevel, counts_corners
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MAX_SIDE, Board, InvalidBoard
from puzzles.engine.rules.moves import COUNTS

MAX_PUZ_BYTES = 1024 * 1024
MAX_CELLS = 1000
MAX_TOTALS = 1000
MAX_TAGS = 60_000
MAX_CORNERS = 100
MAX_TITLE, MAX_TEXT = 200, 2000

XML_START = re.compile(rb"[\s\xef\xbb\xbf\xfe\xff]*<(\?xml|!--|!doctype|puzzle|\w+>\s*<)", re.I)
NODE_TAG = re.compile(r"<NODE[\s>]")
# Hints quote a line's name, so a file cannot give it any words that it likes.
LINE_NAME = re.compile(r"(row|column|line|(rising|falling) diagonal) [0-9]{1,4}")
ID = re.compile(r"-?[0-9]{1,10}")
NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]{1,3})?", re.IGNORECASE)
LARGEST = 1e12
QUOTED = 20


@dataclass(frozen=True, slots=True)
class Fields:
    """The values in one element. Every refusal says which element, and why."""

    element: Element
    name: str  # as a message calls it

    def error(self, cause: str) -> InvalidBoard:
        return InvalidBoard(Phrase("{element} {cause}", element=self.name, cause=cause))

    def text(self, tag: str) -> str:
        return " ".join(self.element.findtext(tag, "").split())

    def is_set(self, tag: str) -> bool:
        value = self.text(tag)
        if value.lower() not in ("true", "false", ""):
            raise self._not_a(Phrase("true or false"), tag, value)
        return value.lower() == "true"

    def ids(self, tag: str) -> list[int]:
        return [int(word) for word in self._words(tag, ID, Phrase("a whole number"))]

    def points(self, tag: str) -> list[Point]:
        numbers = [float(word) for word in self._words(tag, NUMBER, Phrase("a number"))]
        if not numbers:
            raise self.error(Phrase("has no {tag}.", tag=tag))
        if len(numbers) % 2:
            raise self.error(
                Phrase("has an odd count of numbers in {tag}, which holds x,y pairs.", tag=tag)
            )
        if max(map(abs, numbers)) > LARGEST:
            raise self.error(Phrase("has a number in {tag} that is too large.", tag=tag))
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    def point(self, tag: str) -> Point:
        first, *more = self.points(tag)
        if more:
            raise self.error(Phrase("has more than one x,y pair in {tag}.", tag=tag))
        return first

    def _words(self, tag: str, pattern: re.Pattern[str], what: str) -> list[str]:
        words = [word.strip() for word in self.text(tag).rstrip(", ").split(",")]
        if words == [""]:
            return []
        for word in words:
            if not pattern.fullmatch(word):
                raise self._not_a(what, tag, word)
        return words

    def _not_a(self, what: str, tag: str, value: str) -> InvalidBoard:
        return self.error(
            Phrase(
                "has {value!r} in {tag}, which is not {what}.",
                value=value[:QUOTED],
                tag=tag,
                what=what,
            )
        )


def is_puz(data: bytes) -> bool:
    """Whether the file begins as XML, in any encoding."""
    return bool(XML_START.match(data[:1024].replace(b"\0", b"")))


def read_puz(data: bytes) -> PuzLevel:
    """Raises InvalidBoard, naming the element and the cause."""
    level = Fields(_parse(data), Phrase("The level"))
    nodes = _nodes_by_id(level)
    drawn = [_outline(node) for node in nodes.values()]
    scale = placing.scaling(drawn)
    outlines = [tuple(map(scale, outline)) for outline in drawn]
    if not all(min(placing.extent(outline)) for outline in outlines):
        raise InvalidBoard(
            Phrase("The level has a cell that is too small to see beside the others.")
        )
    cells = _own_addresses(nodes) or placing.addresses([centre_of(each) for each in outlines])
    cell_of = dict(zip(nodes, cells, strict=True))

    def named(fields: Fields, tag: str) -> tuple[Cell, ...]:
        try:
            return tuple({cell_of[each] for each in fields.ids(tag)})
        except KeyError as unknown:
            raise fields.error(
                Phrase("has {unknown} in {tag}, but no node has that ID.", unknown=unknown, tag=tag)
            ) from None

    def having(tag: str) -> CellSet:
        return shape.set_of(cell_of[each] for each, node in nodes.items() if node.is_set(tag))

    def hints(path: str, name: str) -> list[tuple[Fields, CellSet]]:
        found = ((hint, shape.set_of(named(hint, "IDS"))) for hint in _each(level, path, name))
        return [(hint, members) for hint, members in found if members]

    tiles = zip(cells, outlines, nodes.values(), strict=True)
    shape = Shape({cell: Tile(outline, named(node, "EDGES")) for cell, outline, node in tiles})
    lines = _lines(shape, hints("COLUMN_HINT_LIST/COLUMN_HINT", Phrase("Line total")), scale)
    colours = _colours(shape, hints("HINT_LIST/HINT", Phrase("Colour")))
    mines = having("HAS_MINE")
    board = Board(
        shape.with_groups([*lines, *colours]),
        mines,
        clues=having("REVEALED"),
        blanks=having("SECRET") & ~mines,
    )
    _check_cells(board, dict(zip(cells, nodes.values(), strict=True)))
    board.check()
    title, author = (level.text(tag)[:MAX_TITLE].strip() for tag in ("TITLE", "META/AUTHOR"))
    stated = level.is_set("CORNER_FLAG")
    corner_flag = stated if level.text("CORNER_FLAG") and stated != counts_corners(shape) else None
    return PuzLevel(board, title, author, level.text("TEXT")[:MAX_TEXT].strip(), corner_flag)


def _parse(data: bytes) -> Element:
    if len(data) > MAX_PUZ_BYTES:
        raise InvalidBoard(Phrase("The file is too large: the limit for a .puz file is 1 MiB."))
    text = (decode(data) or "").lstrip()
    # Counted before parsing, which is the slow part.
    if (count := len(NODE_TAG.findall(text))) > MAX_CELLS:
        raise InvalidBoard(
            Phrase(
                "The level has {count:,} cells, and the limit is {most:,}.",
                count=count,
                most=MAX_CELLS,
            )
        )
    if text.count("<") > MAX_TAGS:
        raise InvalidBoard(
            Phrase("The file has over {most:,} tags, which no level needs.", most=MAX_TAGS)
        )
    try:
        root: Element = fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        raise InvalidBoard(Phrase("A .puz file may declare no DOCTYPE and no entity.")) from None
    except ParseError as error:
        raise InvalidBoard(
            Phrase("The file is cut, or is not valid XML: {error}.", error=error)
        ) from None
    if root.tag != "PUZZLE":
        raise InvalidBoard(
            Phrase("The file is XML, but its root is {tag!r}, not 'PUZZLE'.", tag=root.tag[:20])
        )
    return root


def _each(level: Fields, path: str, name: str) -> Iterator[Fields]:
    for number, element in enumerate(level.element.iterfind(path), start=1):
        if number > MAX_TOTALS:
            raise level.error(
                Phrase("has more than {most:,} of {path}.", most=MAX_TOTALS, path=path)
            )
        yield Fields(element, Phrase("{name} {number}", name=name, number=number))


def _nodes_by_id(level: Fields) -> dict[int, Fields]:
    nodes: dict[int, Fields] = {}
    for node in _each(level, "GRAPH/NODE", Phrase("The node in place")):
        ids = node.ids("ID")
        if len(ids) != 1:
            raise node.error(Phrase("needs exactly one ID."))
        if ids[0] in nodes:
            raise level.error(Phrase("has two nodes with the ID {ids}.", ids=ids[0]))
        nodes[ids[0]] = Fields(node.element, Phrase("Node {ids}", ids=ids[0]))
    if not nodes:
        raise level.error(Phrase("has no cells: there is no NODE under GRAPH."))
    return nodes


def _outline(node: Fields) -> list[Point]:
    (x, y), corners = node.point("POS"), node.points("POLY/POINTS")
    if not 3 <= len(corners) <= MAX_CORNERS:
        raise node.error(
            Phrase(
                "has {count} corners in POINTS, and needs 3 to {most}.",
                count=len(corners),
                most=MAX_CORNERS,
            )
        )
    outline = [(x + right, y + down) for right, down in corners]
    if not min(placing.extent(outline)):
        raise node.error(Phrase("has no area: its POINTS lie on one line."))
    return outline


def _check_cells(board: Board, nodes: dict[Cell, Fields]) -> None:
    """The board's own check would name an address, which the file's author has never seen."""
    numbered = board.safe & ~board.blanks
    for cell, node in nodes.items():
        index = board.geometry.index(cell)
        if (board.mines & board.clues) >> index & 1:
            raise node.error(Phrase("has a mine, so it cannot be open from the start."))
        if numbered >> index & 1 and (number := board.number(index)) >= len(COUNTS):
            raise node.error(
                Phrase(
                    "counts {number} mines, but a number is at most {most}.",
                    number=number,
                    most=len(COUNTS) - 1,
                )
            )


def _own_addresses(nodes: dict[int, Fields]) -> list[Cell] | None:
    """Those that we wrote, unless the level has been edited so that they no longer fit."""
    given = [node.ids("ADDRESS") for node in nodes.values()]
    cells = [
        Cell(*pair) for pair in given if len(pair) == 2 and 0 <= min(pair) <= max(pair) < MAX_SIDE
    ]
    return cells if len(set(cells)) == len(nodes) else None


def _lines(
    shape: Shape, hints: list[tuple[Fields, CellSet]], scale: Callable[[Point], Point]
) -> list[Group]:
    names = [hint.text("NAME") for hint, _ in hints]
    if len(set(filter(LINE_NAME.fullmatch, names))) != len(hints):
        centres = [[shape.centre(index) for index in indices(cells)] for _, cells in hints]
        names = placing.line_names(centres)
    return [
        Group(GroupKind.LINE, name, cells, scale(hint.point("TEXT_LOCATION")))
        for name, (hint, cells) in zip(names, hints, strict=True)
    ]


def _colours(shape: Shape, hints: list[tuple[Fields, CellSet]]) -> list[Group]:
    groups, bare = [], shape.all
    for hint, cells in hints:
        if (colour := hint.text("COLOR").lower()) not in COLOURS:
            known = ", ".join(COLOURS).upper()
            raise hint.error(
                Phrase(
                    "has {colour!r} in COLOR. Use one of {known}.",
                    colour=colour[:20].upper(),
                    known=known,
                )
            )
        groups.append(Group(GroupKind.COLOUR, DARK * hint.is_set("IS_DARK") + colour, cells))
        bare &= ~cells
    # With no colour at all, their total would only repeat the mine total.
    return [*groups, Group(GroupKind.COLOUR, UNCOLOURED, bare)] if groups and bare else groups
