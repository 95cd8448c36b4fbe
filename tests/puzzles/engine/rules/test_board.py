from collections import Counter
from random import Random

import pytest

from puzzles.engine.geometry.grid import Grid, indices
from puzzles.engine.rules.board import Board, InvalidBoard, lay_mines


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ([], "4 to 100 cells a side"),
        (["*" + "." * 100] * 4, "4 × 101"),
        (["*...", "....", "...", "...."], "Row 2 has 3 cells"),
        (["*...", ".o..", "....", "...."], "Row 1 holds 'o'"),
        (["...."] * 4, "at least one mine"),
        (["****"] * 4, "one safe cell"),
    ],
)
def test_a_layout_that_cannot_be_played_is_refused(layout, cause):
    with pytest.raises(InvalidBoard, match=cause):
        Board.from_layout(layout)


@pytest.mark.parametrize(("rows", "cols"), [(4, 7), (7, 4)])
def test_neighbours_stop_at_every_edge(rows, cols):
    grid = Grid.of(rows, cols)
    cells = grid.cells(grid.all)
    for row, col in cells:
        expected = [(r, c) for r, c in cells if max(abs(r - row), abs(c - col)) == 1]
        assert grid.cells(grid.around(row * grid.stride + col)) == expected


@pytest.mark.parametrize("count", [4, 12])
def test_every_allowed_cell_is_as_likely_to_get_a_mine(count):
    grid, random = Grid.of(4, 5), Random(1)
    free = grid.grow(1)
    layouts = [lay_mines(grid, count, free, random) for _ in range(4000)]
    hits = Counter(index for mines in layouts for index in indices(mines))
    assert {mines.bit_count() for mines in layouts} == {count}
    assert set(hits) == set(indices(grid.all & ~free))
    assert all(abs(times - 4000 * count / 16) < 110 for times in hits.values())


def test_more_mines_than_cells_are_refused_at_once():
    with pytest.raises(InvalidBoard, match="no room for 17 mines"):
        lay_mines(Grid.of(4, 4), 17, 0, Random(1))
