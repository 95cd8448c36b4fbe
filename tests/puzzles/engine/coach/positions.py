"""Positions to ask about, and a brute-force oracle that shares nothing with the coach."""

from fractions import Fraction
from itertools import combinations, groupby, product
from math import dist

from puzzles.engine.coach.hints import find_hint
from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.view import View
from puzzles.engine.variants import VARIANTS

CLASSIC = VARIANTS["classic"]
TAMETSI = VARIANTS["tametsi"]
TENTAIZU = VARIANTS["tentaizu"]
TESSERA = VARIANTS["tessera"]
HEXAGONS = "#...# ....# ..#.. ....# #...#"
HEXAGON_COLOURS = "#bby# bbyy# bb#yy bryy# #rry#"


def view_of(rows, mines):
    return View("\n".join(rows.split()), mines)


def hint_for(rows, mines, variant=CLASSIC, **options):
    return find_hint(view_of(rows, mines), variant, **options)


def small_game(random, variant=CLASSIC, marks=0):
    """A game in play with few enough hidden cells to list every layout, and marks at random."""
    while True:
        grid = Grid.of(4, random.randint(4, 5))
        board = Board(grid, lay_mines(grid, random.randint(2, 6), 0, random))
        safe = grid.cells(board.safe)
        shown = random.sample(safe, random.randint(3, 8))
        if variant.opens_cells:
            play = Play(variant, board)
            for cell in shown:
                play.apply(Move(Action.REVEAL, cell))
        else:
            play = Play(variant, Board(grid, board.mines, clues=grid.set_of(shown)))
        scatter_marks(play, random, marks)
        if not play.is_over and (grid.all & ~play.opened).bit_count() <= 13:
            return play


def scatter_marks(play, random, count):
    hidden = play.geometry.cells(play.geometry.all & ~play.opened)
    actions = [Action.FLAG, Action.QUESTION if play.variant.opens_cells else Action.SAFE]
    for cell in random.sample(hidden, min(count, len(hidden))):
        if not play.is_over:
            play.apply(Move(random.choice([Action.FLAG, *actions]), cell))


def hexagonal_game(random, marks=0):
    """A ring of hexagons with a hole, colours that the lines cross, and a blank."""
    while True:
        symbols = list("*" * random.randint(4, 7) + "o" * random.randint(3, 5) + "-")
        symbols += "." * (HEXAGONS.count(".") - len(symbols))
        random.shuffle(symbols)
        layout = HEXAGONS.replace(".", "{}").format(*symbols)
        lines = random.sample(["row 2", "row 4", "falling diagonal 2"], random.randint(1, 2))
        play = Play(TESSERA, sketch("hexagons", layout, HEXAGON_COLOURS, lines))
        scatter_marks(play, random, marks)
        if not play.is_over:
            return play


def neighbours(view, cell):
    """On a shaped board, which has hexagons here, the cells whose centres are a unit away."""
    if view.geometry.has_rows:
        return set(product(range(cell.row - 1, cell.row + 2), range(cell.col - 1, cell.col + 2)))
    centres = {
        each: view.geometry.centre(view.geometry.index(each))
        for each in view.geometry.cells(view.geometry.all)
    }
    return {each for each, centre in centres.items() if dist(centre, centres[cell]) < 1.1}


def fitting_layouts(view):
    """Every set of mines that would look like this."""
    rows = view.text.split("\n")
    symbols = {Cell(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    hidden = [cell for cell, symbol in symbols.items() if symbol in ".F?S"]
    counts = [
        (neighbours(view, cell), int(symbol))
        for cell, symbol in symbols.items()
        if symbol.isdigit()
    ]
    for axis, totals in enumerate((view.row_totals, view.col_totals)):
        for line, total in enumerate(totals or ()):
            counts.append(({cell for cell in hidden if cell[axis] == line}, total))
    for group, total in zip(view.groups, view.group_totals or (), strict=False):
        counts.append((set(view.geometry.cells(group.cells)), total))
    counts.append((set(hidden), view.mine_count))

    # Row by row, dropping a layout as soon as a count is over, or can no longer be reached.
    layouts, later = [set()], set(hidden)
    for _, in_row in groupby(hidden, key=lambda cell: cell.row):
        row = list(in_row)
        later -= set(row)
        fillings = [set(each) for size in range(len(row) + 1) for each in combinations(row, size)]
        bounds = [(cells, n - len(cells & later), n) for cells, n in counts]
        layouts = [
            mines
            for mines in (earlier | filling for earlier in layouts for filling in fillings)
            if all(fewest <= len(mines & cells) <= most for cells, fewest, most in bounds)
        ]
    return layouts


def true_chances(view):
    layouts = fitting_layouts(view)
    return {
        cell: Fraction(sum(cell in mines for mines in layouts), len(layouts))
        for cell in view.geometry.cells(view.geometry.all & ~view.opened)
    }


def cells_with_chance(chances, chance):
    return {cell for cell in chances if chances[cell] == chance}


def layouts_meeting(reasons, cells):
    """Every set of mines among the cells that gives each of a hint's reasons its count."""
    most = sum(reason.mines for reason in reasons)
    for size in range(max(reason.mines for reason in reasons), most + 1):
        for mines in map(set, combinations(cells, size)):
            if all(len(mines.intersection(each.cells)) == each.mines for each in reasons):
                yield mines
