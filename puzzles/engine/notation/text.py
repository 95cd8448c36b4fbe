"""Text grids: one row a line, one symbol a cell."""

import re
from collections import Counter
from dataclasses import replace

from puzzles.engine.board import MAX_SIDE, MIN_SIDE, MINE, SAFE, Board, InvalidBoard
from puzzles.engine.grid import CellSet, cells_showing, first_index, indices
from puzzles.engine.moves import NUMBERS
from puzzles.engine.notation.lines import Line

MINE_SIGNS = "*x"
EVERYDAY = frozenset("*x1.0")
SYMBOLS = EVERYDAY | frozenset(NUMBERS)
ADVICE = "Use '*', 'x' or '1' for a mine, and '.' or '0' for a safe cell."
CLUES_TITLE = "Clues"

# A spreadsheet or a numeric library may write 1 as 1.0 or as 1.00e+00.
DECIMAL = re.compile(r"[01](\.0+)?(e\+?0+)?")
SIZE = re.compile(r"[1-9]\d{0,2}( ?[x× ] ?[1-9]\d{0,3}){1,2}")


def write_text(board: Board) -> str:
    """The layout, with any clues as digits."""
    symbols = list(board.text)
    for index in indices(board.clues):
        symbols[index] = NUMBERS[board.number(index)]
    title = f"{CLUES_TITLE}\n" if board.clues else ""
    return title + "".join(symbols) + "\n"


def read_text(lines: list[Line]) -> Board:
    widths = Counter(len(cells) for cells in map(_cells, lines) if SYMBOLS.issuperset(cells))
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    found = [position for position, line in enumerate(lines) if _is_row(line, width)]
    if found and _states_size(lines[found[0]], len(found) - 1, width):
        del found[0]
    # Words above and below the grid are titles and notes. With no grid, the symbols are at fault.
    first, last = (found[0], found[-1]) if found else (0, len(lines))
    rows = lines[first : last + 1]
    _check_shape(rows, width)
    titled = any(CLUES_TITLE.lower() in line.words for line in lines[:first])
    return _interpret(rows, has_clues_title=titled)


def _cells(line: Line) -> str:
    words = line.words
    if len(words) > 1 and all(map(DECIMAL.fullmatch, words)):
        return "".join(word[0] for word in words)
    return "".join(words)


def _is_row(line: Line, width: int) -> bool:
    """A row with a slip in it still counts, so that it is reported rather than skipped."""
    words, cells = line.words, _cells(line)
    if any(words == [str(n) for n in range(first, first + width)] for first in (0, 1)):
        return False  # column numbers
    known = sum(symbol in SYMBOLS for symbol in cells)
    if len(cells) == width:
        return 2 * known >= width
    if SIZE.fullmatch(" ".join(words)) and not re.fullmatch(r"1( 1)*", " ".join(words)):
        return False
    if 2 * sum(word in SYMBOLS for word in words) > max(width, len(words)):
        return True  # however long the slip is, such as #REF! in a spreadsheet's cell
    if known == len(cells) and abs(known - width) <= 2 and not cells.isdigit():
        return True
    return 3 * sum(symbol in EVERYDAY for symbol in cells) >= 2 * len(cells)


def _states_size(line: Line, height: int, width: int) -> bool:
    """A title such as 10x4 can be as long as a row, and hold only symbols that a row may."""
    text = " ".join(line.words)
    sides = sorted(map(int, re.findall(r"\d+", text)[:2])) if SIZE.fullmatch(text) else []
    return sides == sorted((height, width))


def _check_shape(rows: list[Line], width: int) -> None:
    for line in rows:
        cells = _cells(line)
        if strange := next((symbol for symbol in cells if symbol not in SYMBOLS), None):
            raise line.error(f"holds {strange!r}. {ADVICE}")
        if _gaps(line) != _gaps(rows[0]):
            culprit = max(line, rows[0], key=lambda each: len(_gaps(each)))
            raise culprit.error(f"has an empty cell. {ADVICE}")
        if len(cells) != width:
            hint = " The file may be cut." if line is rows[-1] and len(cells) < width else ""
            raise line.error(f"has {len(cells)} cells, but other rows have {width}.{hint}")
        if 1 < sum(map(bool, line.fields)) < width:
            raise line.error("has several symbols in one cell. Put each row on a line of its own.")
    limits = f"A board has {MIN_SIDE} to {MAX_SIDE} cells a side."
    if not MIN_SIDE <= width <= MAX_SIDE:
        raise rows[0].error(f"has {width} cells. {limits}")
    if len(rows) > MAX_SIDE:
        raise rows[MAX_SIDE].error(f"is row {MAX_SIDE + 1}. {limits}")
    if len(rows) < MIN_SIDE:
        raise rows[-1].error(f"ends the board after row {len(rows)}. {limits}")


def _gaps(line: Line) -> list[int]:
    """The empty fields before the last cell. Those that every row has are only spare columns."""
    filled = [position for position, field in enumerate(line.fields) if field]
    return sorted(set(range(filled[-1])) - set(filled)) if len(filled) > 1 else []


def _interpret(rows: list[Line], has_clues_title: bool) -> Board:
    """Decide whether digits are mines and safe cells, or numbers that count the mines."""
    text = "\n".join(map(_cells, rows))
    signs, ones = cells_showing(text, MINE_SIGNS), cells_showing(text, "1")
    digits, high_digits = cells_showing(text, NUMBERS), cells_showing(text, NUMBERS[2:])

    def with_mines(symbols: str) -> Board:
        marked = {ord(symbol): MINE if symbol in symbols else SAFE for symbol in SYMBOLS}
        return Board.from_layout(text.translate(marked).split("\n"))

    def error(cells: CellSet, cause: str) -> InvalidBoard:
        index = first_index(cells)
        row = rows[text.count("\n", 0, index)]
        return row.error(f"holds {text[index]!r}, {cause}")

    if not signs:
        if high_digits:
            raise error(high_digits, f"but no mine is marked with '*' or 'x'. {ADVICE}")
        return with_mines("1")

    board = with_mines(MINE_SIGNS)
    wrong = sum(1 << index for index in indices(digits) if board.number(index) != int(text[index]))
    if digits == board.safe and not wrong and not has_clues_title:
        return board  # a picture of a finished game
    if high_digits or has_clues_title:
        if wrong:
            raise error(
                wrong, f"but the mines around it number {board.number(first_index(wrong))}."
            )
        return replace(board, clues=digits)
    if ones and not wrong:
        raise error(
            ones,
            "which could be a mine or a clue. Write every mine as '*', "
            f"and put the title '{CLUES_TITLE}' above a board with clues.",
        )
    return with_mines(MINE_SIGNS + "1")
