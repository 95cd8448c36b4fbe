"""Text grids: one row a line, one symbol a cell."""

import re
from dataclasses import replace

from puzzles.engine.geometry.grid import CellSet, cells_showing, first_index, indices
from puzzles.engine.notation.lines import Line
from puzzles.engine.notation.published import solve_clues
from puzzles.engine.notation.rows import (
    ADVICE,
    DECIMAL,
    EVERYDAY,
    SIZE,
    SYMBOLS,
    cells_of,
    find_rows,
)
from puzzles.engine.rules.board import MINE, SAFE, Board, InvalidBoard
from puzzles.engine.rules.moves import NUMBERS

# The first three were released as names of this module.
__all__ = ["DECIMAL", "EVERYDAY", "SIZE", "read_text", "write_text"]

MINE_SIGNS = "*x"
CLUES_TITLE = "Clues"


def write_text(board: Board) -> str:
    """The layout, with any clues as digits."""
    symbols = list(board.text)
    for index in indices(board.clues):
        symbols[index] = NUMBERS[board.number(index)]
    title = f"{CLUES_TITLE}\n" if board.clues else ""
    return title + "".join(symbols) + "\n"


def read_text(lines: list[Line]) -> Board:
    rows = find_rows(lines)
    titles = " ".join(word for line in lines[: lines.index(rows[0])] for word in line.words)
    return _interpret(rows, has_clues_title=CLUES_TITLE.lower() in re.split(r"\W+", titles))


def _interpret(rows: list[Line], has_clues_title: bool) -> Board:
    """Decide whether digits are mines and safe cells, or numbers that count the mines."""
    text = "\n".join(map(cells_of, rows))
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
        if has_clues_title:
            return solve_clues(text)
        if high_digits:
            raise error(
                high_digits,
                f"but no mine is marked with '*' or 'x'. {ADVICE} "
                f"Put the title '{CLUES_TITLE}' above an unsolved Tentaizu.",
            )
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
