"""Shaped boards as SVG for staff, with the classes that a table's cells would have."""

from collections.abc import Callable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from puzzles.engine.geometry.grid import GroupKind, Point, indices
from puzzles.engine.rules.board import Board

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
