"""Boards as HTML for staff, styled by puzzles/admin.css. A drawing always shows the mines."""

from collections.abc import Iterable, Mapping

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from puzzles.engine.board import Board
from puzzles.engine.grid import Cell, CellSet
from puzzles.engine.moves import FLAG, HIDDEN, NUMBERS, OPENED_MINE, SAFE_MARK, UNSURE
from puzzles.engine.variants import Variant

STYLES = {
    HIDDEN: "shut",
    FLAG: "shut flag",
    UNSURE: "shut unsure",
    SAFE_MARK: "shut safe-mark",
    OPENED_MINE: "hit",
} | {number: f"n{number}" for number in NUMBERS}
START = "✕"


def draw_board(
    board: Board,
    variant: Variant,
    shown: str | None = None,
    highlights: Mapping[str, CellSet] | None = None,
) -> SafeString:
    """A table of the solved board or, given the text that a game shows, of that position.

    `highlights` maps a CSS class to the cells that get it.
    """
    grid = board.grid
    text = shown or _solved(board, variant)
    classes = {"mine": board.mines, "clue": board.clues, **(highlights or {})}
    classes["start"] = grid.bit(board.start) if board.start else 0

    def draw_cell(cell: Cell) -> tuple[str, Cell, str]:
        index = grid.index(cell)
        symbol = text[index]
        names = [STYLES[symbol], *(name for name, cells in classes.items() if cells >> index & 1)]
        # An open zero is left blank, but a clue of zero says something.
        is_written = symbol in NUMBERS[1:] + UNSURE or "clue" in names
        return " ".join(names), cell, START if "start" in names else symbol * is_written

    def draw_row(row: int) -> tuple[int, SafeString, SafeString]:
        cells = (draw_cell(Cell(row, col)) for col in range(grid.cols))
        drawn = format_html_join("", '<td class="{}" title="{}">{}</td>', cells)
        return row, drawn, _totals(row_totals[row : row + 1])

    row_totals = board.row_totals if variant.line_totals else []
    col_totals = board.col_totals if variant.line_totals else []
    return format_html(
        '<div class="board{}"><table><tr><th></th>{}</tr>{}<tr><th></th>{}</tr></table></div>',
        " in-play" if shown else "",
        format_html_join("", '<th scope="col">{}</th>', zip(range(grid.cols))),
        format_html_join(
            "", '<tr><th scope="row">{}</th>{}{}</tr>', map(draw_row, range(grid.rows))
        ),
        _totals(col_totals),
    )


def _totals(totals: Iterable[int]) -> SafeString:
    return format_html_join("", '<td class="total">{}</td>', zip(totals))


def _solved(board: Board, variant: Variant) -> str:
    numbered = board.safe if variant.opens_cells else board.clues
    return "".join(
        NUMBERS[board.number(index)] if numbered >> index & 1 else HIDDEN
        for index in range(len(board.text))
    )
