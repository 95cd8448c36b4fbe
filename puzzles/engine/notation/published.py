"""A Tentaizu as it is published: its clues, without the solution."""

from functools import cache

from puzzles.engine.geometry.grid import CellSet, cells_showing, indices
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import Board, InvalidBoard, grid_of
from puzzles.engine.rules.moves import NUMBERS
from puzzles.engine.variants.tentaizu import STANDARD


def solve_clues(text: str) -> Board:
    """The one board that has these numbers, given as newline-joined rows."""
    grid = grid_of(text)
    if grid != STANDARD.grid:
        raise InvalidBoard(
            Phrase(
                "Clues without their mines are solved only at {rows} × {cols}, and this grid "
                "is {other_rows} × {other_cols}. Mark each mine with '*'.",
                rows=STANDARD.rows,
                cols=STANDARD.cols,
                other_rows=grid.rows,
                other_cols=grid.cols,
            )
        )
    clues = cells_showing(text, NUMBERS)
    free = grid.all & ~clues
    counts = [(grid.around(index) & free, int(text[index])) for index in indices(clues)]
    solutions = _two_solutions(free, [*counts, (free, STANDARD.mines)])
    if len(solutions) != 1:
        raise InvalidBoard(
            Phrase(
                "These clues have more than one solution with {mines} mines.", mines=STANDARD.mines
            )
            if solutions
            else Phrase("These clues have no solution with {mines} mines.", mines=STANDARD.mines)
        )
    return Board(grid, solutions[0], clues=clues)


def _two_solutions(free: CellSet, counts: list[tuple[CellSet, int]]) -> list[CellSet]:
    areas = [cells for cells, _ in counts]

    # In reading order only a few clues are half decided at once, so the cache keeps this small.
    @cache
    def finish(undecided: CellSet, missing: tuple[int, ...]) -> list[CellSet]:
        pairs = list(zip(areas, missing, strict=True))
        if not all(0 <= count <= (area & undecided).bit_count() for area, count in pairs):
            return []
        if not (cell := undecided & -undecided):
            return [0]
        found = finish(undecided ^ cell, missing)
        if len(found) < 2:
            fewer = tuple(count - bool(area & cell) for area, count in pairs)
            found = found + [cell | mines for mines in finish(undecided ^ cell, fewer)]
        return found[:2]

    return finish(free, tuple(count for _, count in counts))
