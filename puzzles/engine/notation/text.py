"""Text grids: one row a line, one symbol a cell."""

import re
from contextlib import suppress
from dataclasses import replace

from puzzles.engine.geometry.grid import CellSet, cells_showing, first_index, indices
from puzzles.engine.notation.lines import Line, filled
from puzzles.engine.notation.published import solve_clues
from puzzles.engine.notation.rows import ADVICE, SYMBOLS, cells_of, find_rows
from puzzles.engine.notation.sheets import has_column_labels, tidy
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MINE, SAFE, Board, InvalidBoard
from puzzles.engine.rules.moves import NUMBERS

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
    if not has_column_labels(lines):
        # Numbers that count up beside the rows are clues, if the mines bear that out.
        with suppress(InvalidBoard):
            return _read_grid(lines, strip_row_labels=False)
    return _read_grid(lines, strip_row_labels=True)


def _read_grid(lines: list[Line], strip_row_labels: bool) -> Board:
    tidied = filled(tidy(lines, _say_clues(lines), strip_row_labels=strip_row_labels))
    rows = find_rows(tidied or filled(lines))
    return _interpret(rows, _say_clues([line for line in lines if line.number < rows[0].number]))


def _say_clues(titles: list[Line]) -> bool:
    words = " ".join(word for line in titles for word in line.words)
    return CLUES_TITLE.lower() in re.split(r"\W+", words)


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
        return row.error(Phrase("holds {found!r}, {cause}", found=text[index], cause=cause))

    if not signs:
        if has_clues_title:
            return solve_clues(text)
        if high_digits:
            raise error(
                high_digits,
                Phrase(
                    "but no mine is marked with '*' or 'x'. {advice} Put the title "
                    "'{clues_title}' above an unsolved Tentaizu.",
                    advice=ADVICE,
                    clues_title=CLUES_TITLE,
                ),
            )
        return with_mines("1")

    board = with_mines(MINE_SIGNS)
    wrong = sum(1 << index for index in indices(digits) if board.number(index) != int(text[index]))
    if digits == board.safe and not wrong and not has_clues_title:
        return board  # a picture of a finished game
    if high_digits or has_clues_title:
        if wrong:
            raise error(
                wrong,
                Phrase(
                    "but the mines around it number {count}.",
                    count=board.number(first_index(wrong)),
                ),
            )
        return replace(board, clues=digits)
    if ones and not wrong:
        raise error(
            ones,
            Phrase(
                "which could be a mine or a clue. Write every mine as '*', and put the title "
                "'{clues_title}' above a board with clues.",
                clues_title=CLUES_TITLE,
            ),
        )
    return with_mines(MINE_SIGNS + "1")
