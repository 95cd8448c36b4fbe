"""A position as text: rows of what is on show, perhaps under JSMinesweeper's `30x16x99`."""

import re
from typing import NamedTuple

from puzzles.engine.notation.lines import Line, decode, filled, split_lines
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MAX_SIDE, InvalidBoard
from puzzles.engine.rules.moves import FLAG, HIDDEN, NUMBERS

# Columns, rows and mines.
HEADER = re.compile(r"(\d{1,4})[x×](\d{1,4})[x×/](\d{1,5})")
MINES = re.compile(r"\b(\d{1,4}) mines\b|\bmines[:=, ]+(\d{1,4})\b", re.IGNORECASE)
SYMBOLS = {
    **{number: number for number in NUMBERS},
    **dict.fromkeys(".h?#s", HIDDEN),
    **dict.fromkeys("f*", FLAG),
}
HOW = Phrase("Write 0 to 8 for an open cell, H or a dot for a hidden one, and F for a flag.")


class TypedPosition(NamedTuple):
    board: list[str]
    mines: int | None  # if the text says


def read_position(data: bytes) -> TypedPosition:
    """Raises InvalidBoard."""
    text = decode(data)
    if text is None:
        raise InvalidBoard(Phrase("This is not text, so it holds no position."))
    lines = filled(split_lines(text))
    headers = {at: found for at, line in enumerate(lines) if (found := _header(line))}
    if not headers:
        said = MINES.search(text)
        mines = int(said[1] or said[2]) if said else None
        return TypedPosition(_rows(_without_remarks(lines)), mines)
    if len(headers) > 1:
        raise lines[list(headers)[1]].error(Phrase("begins a second position. Give one at a time."))
    [(at, header)] = headers.items()
    cols, rows, mines = map(int, header.groups())
    # JSMinesweeper may sign its files, under the last row.
    below = lines[at + 1 :]
    board = _rows(below[:rows] + [line for line in below[rows:] if _is_row(line)])
    if (len(board), len(board[0])) != (rows, cols):
        raise lines[at].error(
            Phrase(
                "promises {rows} rows of {cols} cells, but there are {count} of {other_count}.",
                rows=rows,
                cols=cols,
                count=len(board),
                other_count=len(board[0]),
            )
        )
    return TypedPosition(board, mines)


def _header(line: Line) -> re.Match[str] | None:
    return HEADER.fullmatch("".join(line.words))


def _is_row(line: Line) -> bool:
    return set("".join(line.words)) <= SYMBOLS.keys()


def _without_remarks(lines: list[Line]) -> list[Line]:
    """Less a title, a signature or a chat's code fence. What may be a mistyped row stays."""
    widths = {len("".join(line.words)) for line in lines if _is_row(line)}

    def is_remark(line: Line) -> bool:
        cells = "".join(line.words)
        letters = set(filter(str.isalpha, cells)) - SYMBOLS.keys()
        return len(letters) > 1 and len(cells) not in widths

    kept = [at for at, line in enumerate(lines) if not is_remark(line)]
    return lines[kept[0] : kept[-1] + 1] if widths else lines


def _rows(lines: list[Line]) -> list[str]:
    if not lines:
        raise InvalidBoard(Phrase("There are no rows of cells. {how}", how=HOW))
    rows: list[str] = []
    for line in lines:
        cells = "".join(line.words)
        if strange := next((each for each in cells if each not in SYMBOLS), None):
            raise line.error(Phrase("holds {found!r}. {advice}", found=strange, advice=HOW))
        if rows and len(cells) != len(rows[0]):
            raise line.error(
                Phrase(
                    "has {count} cells, but the first row has {other_count}.",
                    count=len(cells),
                    other_count=len(rows[0]),
                )
            )
        rows.append("".join(SYMBOLS[each] for each in cells))
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise InvalidBoard(Phrase("A position has at most {most} cells a side.", most=MAX_SIDE))
    return rows
