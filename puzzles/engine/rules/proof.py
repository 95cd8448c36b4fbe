"""The steps that solve a board, and the form in which they are stored."""

from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

from puzzles.engine.geometry.grid import Cell, CellSet, Geometry, Grid, indices
from puzzles.engine.rules.board import Board, check_sides
from puzzles.engine.rules.constraints import ClueSource, SourceKind
from puzzles.engine.rules.grades import Grade

# Raise this when a change to the solver could give a stored board another grade.
SOLVER_VERSION = 1

FORMAT = 1
LETTERS = {
    SourceKind.NUMBER: "n",
    SourceKind.ROW: "r",
    SourceKind.COLUMN: "c",
    SourceKind.TOTAL: "t",
    SourceKind.LINE: "l",
    SourceKind.COLOUR: "k",
}
KINDS_BY_LETTER = {letter: kind for kind, letter in LETTERS.items()}


class InvalidProof(ValueError):
    """The message names the step and the cause."""


class ProofStep(NamedTuple):
    """Where to look, and the cells that this proves."""

    sources: tuple[ClueSource, ...]
    safe: CellSet
    mines: CellSet

    @property
    def grade(self) -> Grade:
        return Grade.of_step(len(self.sources))


@dataclass(frozen=True, slots=True)
class Proof:
    geometry: Geometry
    steps: tuple[ProofStep, ...]

    @property
    def longest(self) -> int:
        """The most constraints that one step uses."""
        return max(map(len, map(itemgetter(0), self.steps)), default=1)

    def to_json(self) -> dict[str, Any]:
        """Each step is "sources;safe cells;mines", and a cell is `row * cols + col`."""
        grid = self.geometry
        steps = [_write_step(grid, step) for step in self.steps]
        return {"format": FORMAT, "rows": grid.rows, "cols": grid.cols, "steps": steps}

    @classmethod
    def from_json(cls, data: object, grid: Geometry | None = None) -> "Proof":
        """Only its size is stored, so a geometry other than a rectangle has to be given."""
        match data:
            case {"format": 1, "rows": int(rows), "cols": int(cols), "steps": list(steps)}:
                try:
                    if grid is None:
                        check_sides(rows, cols)
                        grid = Grid.of(rows, cols)
                    elif (rows, cols) != (grid.rows, grid.cols):
                        raise ValueError("it is for a board of another size")
                    return cls(grid, tuple(_read_step(grid, str(step)) for step in steps))
                except (KeyError, ValueError) as error:
                    raise InvalidProof(f"The stored proof is damaged: {error}") from error
        raise InvalidProof("The stored proof is not in a known format.")


@dataclass(frozen=True, slots=True)
class Verified:
    """A board whose proof the checker has accepted."""

    board: Board
    grade: Grade
    proof: Proof
    bbbv: int
    stalls: int = 0  # the hard ones included
    hard_stalls: int = 0


def _write_step(grid: Geometry, step: ProofStep) -> str:
    stride = grid.stride  # an index counts one spare cell for each row above it
    sources = [
        f"{LETTERS[kind]}{at - at // stride if kind is SourceKind.NUMBER else at}"
        for kind, at in step.sources
    ]
    return (
        f"{' '.join(sources)};{_write_cells(step.safe, stride)};{_write_cells(step.mines, stride)}"
    )


def _write_cells(cells: CellSet, stride: int) -> str:
    return " ".join([str(at - at // stride) for at in indices(cells)]) if cells else ""


def _read_step(grid: Geometry, text: str) -> ProofStep:
    sources, safe, mines = (part.split() for part in text.split(";"))
    return ProofStep(
        tuple(_read_source(grid, word) for word in sources),
        grid.set_of(_read_cell(grid, word) for word in safe),
        grid.set_of(_read_cell(grid, word) for word in mines),
    )


def _read_source(grid: Geometry, word: str) -> ClueSource:
    kind, at = KINDS_BY_LETTER[word[0]], word[1:]
    return ClueSource(
        kind, grid.index(_read_cell(grid, at)) if kind is SourceKind.NUMBER else int(at)
    )


def _read_cell(grid: Geometry, word: str) -> Cell:
    cell = Cell(*divmod(int(word), grid.cols))
    if cell not in grid:
        raise ValueError(f"cell {word} is off the board")
    return cell
