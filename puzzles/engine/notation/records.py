"""Boards as JSON: for storing them, and for telling clients about them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from puzzles.engine.geometry.grid import (
    Cell,
    CellSet,
    Geometry,
    Group,
    GroupKind,
    cells_showing,
    indices,
)
from puzzles.engine.geometry.shape import Shape, Tile
from puzzles.engine.rules.board import MINE, Board, grid_of
from puzzles.engine.rules.grades import KindGrade
from puzzles.engine.rules.proof import Verified
from puzzles.engine.rules.ruleset import Ruleset


def shape_record(board: Board) -> dict[str, Any] | None:
    """All that a board has beyond its layout, start and clues; None for a plain rectangle.

    It names the blanks, so it is as secret as the layout. A cell is its offset in the layout's
    text, an outline is x, y, x, y and so on.
    """
    grid = board.geometry
    if grid.has_rows:
        return None
    return {
        "cells": [
            [at, [xy for corner in grid.outline(at) for xy in corner], _offsets(grid.around(at))]
            for at in indices(grid.all)
        ],
        "groups": [
            [kind.value, name, _offsets(cells), label_at and list(label_at)]
            for kind, name, cells, label_at in grid.groups
        ],
        "blanks": _offsets(board.blanks),
    }


def restore_board(
    layout: str,
    start: Cell | None = None,
    clues: Iterable[Cell] = (),
    shape: Mapping[str, Any] | None = None,
) -> Board:
    """A stored board, from its layout's text and what `shape_record` gave."""
    if shape is None:
        return Board.from_text(layout, start, clues)
    cell = grid_of(layout).cell
    tiles = {
        cell(at): Tile(tuple(zip(xy[::2], xy[1::2], strict=True)), tuple(map(cell, neighbours)))
        for at, xy, neighbours in shape["cells"]
    }
    grid = Shape(tiles).with_groups(
        Group(GroupKind(kind), name, _set_of(cells), label_at and tuple(label_at))
        for kind, name, cells, label_at in shape["groups"]
    )
    mines = cells_showing(layout, MINE)
    return Board(grid, mines, start, grid.set_of(clues), _set_of(shape["blanks"]))


def public_shape(variant: Ruleset, board: Board) -> dict[str, Any]:
    """The cells, and the groups that are on show. Nothing in it tells of a blank."""
    return _shape(board, variant.shows_groups)


def describe(verified: Verified, grade: KindGrade | None = None) -> dict[str, Any]:
    """The whole board, mines included. `grade` is the one asked for, if that is not its proof's."""
    board, grid = verified.board, verified.board.geometry
    described = {
        "layout": board.layout,
        "start": board.start._asdict() if board.start else None,
        "clues": _cells(grid, board.clues),
        "grade": grade or verified.grade,
        "bbbv": verified.bbbv,
        "stalls": verified.stalls,
        "hard_stalls": verified.hard_stalls,
    }
    if not grid.has_rows:
        described |= {"shape": _shape(board, True), "blanks": _cells(grid, board.blanks)}
    return described


def _shape(board: Board, shows_groups: bool) -> dict[str, Any]:
    grid = board.geometry
    address = {index: grid.cell(index)._asdict() for index in indices(grid.all)}
    cells = [
        {
            **cell,
            "outline": [list(corner) for corner in grid.outline(index)],
            "neighbours": [address[neighbour] for neighbour in indices(grid.around(index))],
        }
        for index, cell in address.items()
    ]
    groups = [
        {
            "kind": "colour" if group.kind is GroupKind.COLOUR else "line",
            "name": group.name,
            "cells": [address[index] for index in indices(group.cells)],
            "mines": (group.cells & board.mines).bit_count(),
            "label_at": group.label_at and list(group.label_at),
        }
        for group in (grid.groups if shows_groups else ())
    ]
    return {"cells": cells, "groups": groups}


def _cells(grid: Geometry, cells: CellSet) -> list[dict[str, int]]:
    return [cell._asdict() for cell in grid.cells(cells)]


def _offsets(cells: CellSet) -> list[int]:
    return list(indices(cells))


def _set_of(offsets: Sequence[int]) -> CellSet:
    return sum(1 << offset for offset in offsets)
