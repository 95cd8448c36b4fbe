"""What a drill proves, from its JSON alone. It shares no code and no SAT solver with the engine."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Cadical153

RowCol = tuple[int, int]


def right_answers(drill: dict[str, Any]) -> dict[RowCol, str | None]:
    """For each hidden cell without a mark: "reveal", "flag", or None if neither is provable."""
    board, pool = drill["board"], IDPool()
    hidden = [place for place in _places(board) if board[place[0]][place[1]] in ".FS?"]
    variables = {place: pool.id(place) for place in hidden}
    with Cadical153() as solver:
        for cells, mines in [*_clues(drill), (hidden, drill["mines"])]:
            if counted := [variables[place] for place in cells if place in variables]:
                solver.append_formula(CardEnc.equals(counted, mines, vpool=pool).clauses)
        assert solver.solve(), "No layout fits the drill."
        answers: dict[RowCol, str | None] = {}
        for (row, col), mine in variables.items():
            is_safe, is_mine = not solver.solve([mine]), not solver.solve([-mine])
            if board[row][col] == ".":
                answers[row, col] = "reveal" if is_safe else "flag" if is_mine else None
            assert is_mine or board[row][col] != "F", "A flag of the drill's is not proved."
    return answers


def _places(board: list[str]) -> list[RowCol]:
    return list(product(range(len(board)), range(len(board[0]))))


def _clues(drill: dict[str, Any]) -> Iterator[tuple[list[RowCol], int]]:
    board, places = drill["board"], _places(drill["board"])
    if shape := drill.get("shape"):
        around = {_place(each): list(map(_place, each["neighbours"])) for each in shape["cells"]}
        yield from ((list(map(_place, each["cells"])), each["mines"]) for each in shape["groups"])
    else:
        around = {
            (row, col): list(product((row - 1, row, row + 1), (col - 1, col, col + 1)))
            for row, col in places
        }
    for (row, col), cells in around.items():
        if board[row][col].isdigit() or board[row][col].islower():
            yield cells, int(board[row][col], 36)
    for axis, name in enumerate(("row_totals", "col_totals")):
        for line, mines in enumerate(drill.get(name) or ()):
            yield [place for place in places if place[axis] == line], mines


def _place(cell: dict[str, Any]) -> RowCol:
    return cell["row"], cell["col"]
