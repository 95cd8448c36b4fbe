from itertools import combinations
from math import dist, hypot
from random import Random

import pytest

from puzzles.engine.generation.tessera import draw_canvas
from puzzles.engine.geometry.grid import indices
from puzzles.engine.geometry.tilings import TILINGS, symbols_in
from puzzles.engine.notation.sketch import LABEL_RADIUS, Canvas, sketch, sketch_of
from puzzles.engine.rules.board import Board
from tests.puzzles.engine.pictures import shape_of

FIELD = "......... " * 9
PHONE_UNITS = 9.4
each_tiling = pytest.mark.parametrize("tiling", TILINGS.values(), ids=list(TILINGS))


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("squares", {8}),
        ("squares4", {4}),
        ("hexagons", {6}),
        ("triangles", {12}),
        ("octagons", {4, 8}),
    ],
)
def test_inner_cells_have_their_tilings_neighbours(name, counts):
    shape = shape_of(name, FIELD)
    inner = [shape.index(at) for at in shape.cells(shape.all) if min(at) >= 2 and max(at) <= 6]
    assert {shape.around(index).bit_count() for index in inner} == counts
    assert all(shape.around(index) == shape.counters(index) for index in indices(shape.all))


@each_tiling
def test_a_line_is_straight_and_its_total_lies_on_it(tiling):
    canvas = Canvas(tiling, symbols_in(FIELD))
    assert {name.rpartition(" ")[0] for name in canvas.lines} == {d.name for d in tiling.directions}
    # A strip of triangles has its centres on two parallel lines.
    tolerance = 0.7 if tiling.name == "triangles" else 0.01
    for cells, places in canvas.lines.values():
        centres = [canvas.shape.centre(index) for index in indices(cells)]
        for x, y in places:
            far_x, far_y = max(centres, key=lambda centre: dist(centre, (x, y)))
            dx, dy = far_x - x, far_y - y
            offs = [abs((cx - x) * dy - (cy - y) * dx) / hypot(dx, dy) for cx, cy in centres]
            assert max(offs) < tolerance


@each_tiling
def test_beginner_outlines_vary_fit_a_phone_and_keep_their_totals_apart(tiling):
    random, outlines = Random(1), set()
    for canvas, colours in filter(
        None, (draw_canvas(tiling, range(30, 66), random) for _ in range(24))
    ):
        shape, names = canvas.shape, []
        outlines.add(shape.all)
        assert sum(colour.cells for colour in colours) == shape.all
        for name in canvas.lines:
            names += [name] if canvas.label([*names, name]) else []
        labels = [line.label_at for line in canvas.label(names)]
        corners = [corner for index in indices(shape.all) for corner in shape.outline(index)]
        assert all(dist(*pair) >= 2 * LABEL_RADIUS for pair in combinations(labels, 2))
        assert min(dist(label, corner) for label in labels for corner in corners) > 0.35
        xs = [x for x, _ in corners] + [
            x + side * LABEL_RADIUS for x, _ in labels for side in (-1, 1)
        ]
        assert max(xs) - min(xs) <= PHONE_UNITS

        grid = shape.with_groups([*canvas.label(names), *colours])
        one, two, three, four = (1 << index for index in random.sample([*indices(shape.all)], 4))
        board = Board(grid, one, None, two | three, three | four)
        assert sketch(**sketch_of(canvas, board)) == board
    assert len(outlines) >= 3


def test_an_unknown_line_is_named():
    with pytest.raises(ValueError, match="There is no column 1, only: row 1"):
        sketch("hexagons", "... .*. ...", lines=["column 1"])
