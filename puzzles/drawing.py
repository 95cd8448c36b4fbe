"""Shaped boards as SVG for staff, with the classes that a table's cells would have."""

from collections.abc import Callable, Iterable, Mapping

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from puzzles.engine.geometry.grid import Cell, CellSet, GroupKind, Point, indices
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import BLANK, COUNTS, FLAG, HIDDEN, OPENED_MINE, SAFE_MARK, UNSURE
from puzzles.engine.variants import Variant

STYLES = {
    HIDDEN: "shut",
    FLAG: "shut flag",
    UNSURE: "shut unsure",
    SAFE_MARK: "shut safe-mark",
    OPENED_MINE: "hit",
    BLANK: "blank",
} | {symbol: f"n{number}" for number, symbol in enumerate(COUNTS)}
WRITTEN = {symbol: str(number) for number, symbol in enumerate(COUNTS)} | {BLANK: "–", UNSURE: "?"}
START = "✕"


def draw_board(
    board: Board,
    variant: Variant,
    shown: str | None = None,
    highlights: Mapping[str, CellSet] | None = None,
) -> SafeString:
    """The solved board or, given the text that a game shows, that position.

    `highlights` maps a CSS class to the cells that get it.
    """
    grid = board.geometry
    text = shown or _solved(board, variant)
    classes = {"mine": board.mines, "clue": board.clues, **(highlights or {})}
    classes["start"] = grid.bit(board.start) if board.start else 0

    def look_of(index: int) -> tuple[str, str]:
        symbol = text[index]
        names = [STYLES[symbol], *(name for name, cells in classes.items() if cells >> index & 1)]
        # An open zero is left empty, but a clue of zero says something.
        written = WRITTEN.get(symbol, "") if symbol != "0" or "clue" in names else ""
        return " ".join(names), START if "start" in names else written

    css = "board in-play" if shown else "board"
    if not grid.has_rows:
        return draw_shape(board, look_of, css)

    def draw_cell(cell: Cell) -> tuple[str, Cell, str]:
        names, written = look_of(grid.index(cell))
        return names, cell, written

    def draw_row(row: int) -> tuple[int, SafeString, SafeString]:
        cells = (draw_cell(Cell(row, col)) for col in range(grid.cols))
        drawn = format_html_join("", '<td class="{}" title="{}">{}</td>', cells)
        return row, drawn, _totals(row_totals[row : row + 1])

    row_totals = board.row_totals if variant.line_totals else []
    col_totals = board.col_totals if variant.line_totals else []
    return format_html(
        '<div class="{}"><table><tr><th></th>{}</tr>{}<tr><th></th>{}</tr></table></div>',
        css,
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
    symbols = [HIDDEN] * len(board.text)
    for index in indices(numbered):
        symbols[index] = BLANK if board.blanks >> index & 1 else COUNTS[board.number(index)]
    return "".join(symbols)


PIXELS = 34
MARGIN = 0.6


def draw_shape(board: Board, look_of: Callable[[int], tuple[str, str]], css: str) -> SafeString:
    """`look_of` gives a cell's classes and its text."""
    grid = board.geometry
    totals = list(zip(board.groups, board.totals, strict=True))
    colours = [(group, total) for group, total in totals if group.kind is GroupKind.COLOUR]
    lines = [(group.label_at, group.name, total) for group, total in totals if group.label_at]
    paint = {index: group.name for group, _ in colours for index in indices(group.cells)}

    def draw_cell(index: int) -> SafeString:
        classes, text = look_of(index)
        return format_html(
            '<g class="{} {}"><title>{}</title><polygon points="{}"/>'
            '<circle cx="{x}" cy="{y}" r="6"/><text x="{x}" y="{y}">{}</text></g>',
            classes,
            paint.get(index, ""),
            grid.cell(index),
            " ".join("{x},{y}".format(**_at(corner)) for corner in grid.outline(index)),
            text,
            **_at(grid.centre(index)),
        )

    corners = [corner for index in indices(grid.all) for corner in grid.outline(index)]
    xs, ys = zip(*corners, *(place for place, _, _ in lines), strict=True)
    left, top = min(xs) - MARGIN, min(ys) - MARGIN
    return format_html(
        '<div class="{} shaped"><svg viewBox="{} {} {x} {y}" width="{x}" height="{y}">{}{}</svg>'
        "<p>{}</p></div>",
        css,
        *_at((left, top)).values(),
        format_html_join("", "{}", zip(map(draw_cell, indices(grid.all)))),
        format_html_join(
            "",
            '<text class="total" x="{x}" y="{y}"><title>{name}</title>{total}</text>',
            ({**_at(place), "name": name, "total": total} for place, name, total in lines),
        ),
        format_html_join(
            " ",
            '<span><span class="key {0}"></span>{0}: {1}</span>',
            ((group.name, total) for group, total in colours),
        ),
        **_at((max(xs) + MARGIN - left, max(ys) + MARGIN - top)),
    )


def _at(point: Point) -> dict[str, str]:
    return {axis: f"{value * PIXELS:.1f}" for axis, value in zip("xy", point, strict=True)}
