"""A player who knows only what the API has answered. It shares no code with the engine."""

from itertools import combinations

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver

COUNTS = "0123456789abcdefghijklmnopqrstuvwxyz"


def addresses(cells):
    return frozenset((cell["row"], cell["col"]) for cell in cells)


def constraints_of(game, shape):
    """Each a set of hidden cells and its mines. Every flag is trusted."""
    shown = {(row, col): game["board"][row][col] for row, col in addresses(shape["cells"])}
    counted = [(frozenset(shown), game["mines"])]
    counted += [(addresses(group["cells"]), group["mines"]) for group in shape["groups"]]
    for cell in shape["cells"]:
        if (symbol := shown[cell["row"], cell["col"]]) in COUNTS:
            counted.append((addresses(cell["neighbours"]), COUNTS.index(symbol)))
    hidden, flags = ({cell for cell in shown if shown[cell] == symbol} for symbol in ".F")
    return {
        (cells & hidden, mines - len(cells & flags)) for cells, mines in counted if cells & hidden
    }


def easy(constraints):
    return {
        cell: bool(mines)
        for cells, mines in constraints
        if mines in (0, len(cells))
        for cell in cells
    }


def medium(constraints):
    found = {}
    for (one, ones), (other, others) in combinations(constraints, 2):
        both, only_one, only_other = one & other, one - other, other - one
        least = max(0, ones - len(only_one), others - len(only_other))
        if least == min(len(both), ones, others):
            found |= easy([(both, least), (only_one, ones - least), (only_other, others - least)])
    return found


def hard(constraints):
    """One cell that is the same in every solution."""
    names = IDPool()
    cells = {cell: names.id(cell) for cell in sorted(set().union(*dict(constraints)))}
    with Solver() as solver:
        for counted, mines in sorted(constraints, key=lambda each: sorted(each[0])):
            literals = [cells[cell] for cell in sorted(counted)]
            solver.append_formula(CardEnc.equals(literals, mines, vpool=names).clauses)
        assert solver.solve()
        solution = set(solver.get_model())
        fixed = {cell: name if name in solution else -name for cell, name in cells.items()}
        for patience in (100, 10_000, 1_000_000):
            for cell, literal in list(fixed.items()):
                solver.conf_budget(patience)
                if cell in fixed and (other := solver.solve_limited([-literal])) is not None:
                    if not other:
                        return {cell: literal > 0}
                    solution = set(solver.get_model())
                    fixed = {cell: each for cell, each in fixed.items() if each in solution}
    return {}


def next_step(game, shape):
    """The simplest grade that decides cells, and whether each of them is a mine."""
    constraints = constraints_of(game, shape)
    for finder in (easy, medium, hard):
        if found := finder(constraints):
            return finder.__name__, found
    raise AssertionError("The board needs a guess.")
