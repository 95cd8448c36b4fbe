"""A Tentaizu as it is published: its clues, without the solution."""

from itertools import islice

from pysat.card import CardEnc
from pysat.solvers import Solver

from puzzles.engine.board import Board, InvalidBoard, grid_of
from puzzles.engine.grid import CellSet, cells_showing, indices
from puzzles.engine.moves import NUMBERS
from puzzles.engine.variants.tentaizu import STANDARD


def solve_clues(text: str) -> Board:
    """The one board that has these numbers, given as newline-joined rows."""
    grid = grid_of(text)
    if grid != STANDARD.grid:
        raise InvalidBoard(
            f"Clues without their mines are solved only at {STANDARD.rows} × {STANDARD.cols}, "
            f"and this grid is {grid.rows} × {grid.cols}. Mark each mine with '*'."
        )
    clues = cells_showing(text, NUMBERS)
    free = grid.all & ~clues
    counts = [(grid.around(index) & free, int(text[index])) for index in indices(clues)]
    solutions = _two_solutions(free, [*counts, (free, STANDARD.mines)])
    if len(solutions) != 1:
        how_many = "more than one" if solutions else "no"
        raise InvalidBoard(f"These clues have {how_many} solution with {STANDARD.mines} mines.")
    return Board(grid, solutions[0], clues=clues)


def _two_solutions(free: CellSet, counts: list[tuple[CellSet, int]]) -> list[CellSet]:
    if any(cells.bit_count() < count for cells, count in counts):
        return []
    solutions: list[CellSet] = []
    with Solver() as solver:
        # A cell's variable is its index plus one, and the counters' variables come after those.
        top = free.bit_length()
        for cells, count in counts:
            if cells:
                formula = CardEnc.equals([index + 1 for index in indices(cells)], count, top)
                top = max(top, formula.nv)
                solver.append_formula(formula.clauses)
        while len(solutions) < 2 and solver.solve():
            model = islice(solver.get_model(), free.bit_length())
            mines = free & sum(1 << variable - 1 for variable in model if variable > 0)
            solutions.append(mines)
            solver.add_clause([-index - 1 for index in indices(mines)])
    return solutions
