"""MBF: width, height, a two-byte mine count, then a column and a row for each mine."""

import re
from itertools import dropwhile
from struct import Struct

from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.notation.lines import Line
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MAX_SIDE, MIN_SIDE, Board, InvalidBoard, check_sides

HEADER = Struct(">BBH")
MINE = Struct(">BB")

HEX_WORD = re.compile(r"(?:0x)?((?:[0-9a-f]{2})+)")
GRID_ROW = re.compile(r"[*x.01]{4,}|[-_*x.0-8]( [-_*x.0-8])+|[x0-8]*[-_*.][-_*x.0-8]*")


def write_mbf(board: Board) -> bytes:
    grid = board.geometry
    mines = b"".join(MINE.pack(col, row) for row, col in grid.cells(board.mines))
    return HEADER.pack(grid.cols, grid.rows, board.mine_count) + mines


def is_whole_mbf(data: bytes) -> bool:
    """Whether the file is exactly as long as a plausible header promises."""
    if len(data) < HEADER.size:
        return False
    cols, rows, count = HEADER.unpack_from(data)
    return bool(count <= cols * rows and len(data) == HEADER.size + MINE.size * count)


def begins_as_mbf(data: bytes) -> bool:
    """Whether a file of the wrong length is an MBF as far as it goes."""
    if len(data) < HEADER.size:
        return True
    cols, rows, count = HEADER.unpack_from(data)
    mines = data[HEADER.size :][: MINE.size * count]
    return bool(
        MIN_SIDE <= min(rows, cols) <= max(rows, cols) <= MAX_SIDE
        and 0 < count < rows * cols
        and max(mines[::2], default=0) < cols
        and max(mines[1::2], default=0) < rows
    )


def read_mbf(data: bytes) -> Board:
    if len(data) < HEADER.size:
        raise InvalidBoard(
            Phrase("The MBF is cut: its header alone takes {size} bytes.", size=HEADER.size)
        )
    cols, rows, count = HEADER.unpack_from(data)
    try:
        check_sides(rows, cols)
    except InvalidBoard as error:
        raise InvalidBoard(
            Phrase("The file is no text grid, and no valid MBF. {error}", error=error)
        ) from None
    expected = HEADER.size + MINE.size * count
    if len(data) != expected:
        fault = Phrase("cut") if len(data) < expected else Phrase("too long")
        raise InvalidBoard(
            Phrase(
                "The MBF is {fault}: {count} mines take {expected} bytes, and it has "
                "{other_count}.",
                fault=fault,
                count=count,
                expected=expected,
                other_count=len(data),
            )
        )
    grid = Grid.of(rows, cols)
    mines = 0
    for number, (col, row) in enumerate(MINE.iter_unpack(data[HEADER.size :]), start=1):
        cell = Cell(row, col)
        if cell not in grid:
            raise InvalidBoard(
                Phrase(
                    "Mine {number}, at {cell}, is off the {rows} × {cols} board.",
                    number=number,
                    cell=cell,
                    rows=rows,
                    cols=cols,
                )
            )
        if grid.bit(cell) & mines:
            raise InvalidBoard(
                Phrase("Mine {number} repeats the one at {cell}.", number=number, cell=cell)
            )
        mines |= grid.bit(cell)
    return Board.from_layout(Board(grid, mines).layout)


def is_hexadecimal(lines: list[Line]) -> bool:
    """A row of 0s and 1s is hexadecimal too, and a title may look like either: the lines vote."""
    others = [line for line in lines if not GRID_ROW.fullmatch(" ".join(line.words))]
    return sum(not _is_title(line) for line in others) > len(lines) - len(others)


def read_hexadecimal(lines: list[Line]) -> Board:
    data = bytearray()
    for line in dropwhile(_is_title, lines):
        for word in line.words:
            if not (match := HEX_WORD.fullmatch(word)):
                raise line.error(
                    Phrase(
                        "holds {word!r}, which is not pairs of hexadecimal digits.", word=word[:12]
                    )
                )
            data += bytes.fromhex(match[1])
    try:
        return read_mbf(bytes(data))
    except InvalidBoard as error:
        raise line.error(Phrase("ends the hexadecimal. {error}", error=error)) from None


def _is_title(line: Line) -> bool:
    digits = [word for word in line.words if re.fullmatch(r"(0x)?[0-9a-f]{2,}", word)]
    return 2 * len(digits) <= len(line.words)
