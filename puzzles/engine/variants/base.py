"""What a variant is made of."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from puzzles.engine.board import Board, lay_mines
from puzzles.engine.grades import Grade
from puzzles.engine.grid import Cell, CellSet, Grid, first_index
from puzzles.engine.metrics import openings
from puzzles.engine.moves import Action
from puzzles.engine.repair import Repair
from puzzles.engine.solver import Budget, Sweep

CUSTOM = "custom"


@dataclass(frozen=True)
class Level:
    name: str
    rows: int
    cols: int
    mines: int
    min_bbbv: int  # a win below this is luck, and is not ranked
    default_grade: Grade

    @property
    def grid(self) -> Grid:
        return Grid.of(self.rows, self.cols)


BEGINNER = Level("beginner", 9, 9, 10, min_bbbv=2, default_grade=Grade.EASY)
INTERMEDIATE = Level("intermediate", 16, 16, 40, min_bbbv=30, default_grade=Grade.MEDIUM)
EXPERT = Level("expert", 16, 30, 99, min_bbbv=100, default_grade=Grade.MEDIUM)


class Measure(StrEnum):
    BBBV_PER_S = "bbbv_per_s"
    TIME = "time"


class Variant:
    """The rules of ordinary Minesweeper. Each variant overrides where it differs."""

    name: str
    title: str
    summary: str
    levels: tuple[Level, ...] = (BEGINNER, INTERMEDIATE, EXPERT)
    actions: tuple[Action, ...] = (
        Action.REVEAL,
        Action.CHORD,
        Action.FLAG,
        Action.QUESTION,
        Action.CLEAR,
    )
    # The marks that a secondary click steps through before the cell is hidden again.
    mark_cycle: tuple[Action, ...] = (Action.FLAG,)
    # Boards never need a guess: they are graded, proved, pooled and offered as dailies.
    guaranteed = True
    custom_boards = False
    line_totals = False
    ranked_by = Measure.BBBV_PER_S

    def __repr__(self) -> str:
        return self.name

    @property
    def opens_cells(self) -> bool:
        return Action.REVEAL in self.actions

    @property
    def grades(self) -> tuple[Grade, ...]:
        return tuple(Grade) if self.guaranteed else ()

    def level(self, name: str) -> Level | None:
        return next((level for level in self.levels if level.name == name), None)

    def is_won(self, board: Board, opened: CellSet, flags: CellSet) -> bool:
        return opened == board.safe

    def sweep(self, board: Board) -> Sweep:
        """An attempt at the board with the constraints that this variant shows."""
        return Sweep(board, line_totals=self.line_totals)

    def pick_start(self, grid: Grid, random: Random) -> Cell:
        return Cell(*divmod(random.randrange(grid.rows * grid.cols), grid.cols))

    def draw(self, level: Level, grade: Grade, random: Random, budget: Budget) -> Board:
        """A random board for the generator to try."""
        grid = level.grid
        start = self.pick_start(grid, random)
        return Board(grid, lay_mines(grid, level.mines, grid.grow(grid.bit(start)), random), start)

    def repair_for(self, level: Level, grade: Grade) -> Repair | None:
        """How to improve a drawn board of a kind that is too rare to wait for."""
        return None

    def setups(self, board: Board, budget: Budget) -> list[Board]:
        """The ways to start a board from outside: as it says, or else from each opening."""
        if board.start:
            return [replace(board, clues=0)]
        largest_first = sorted(openings(board), key=int.bit_count, reverse=True)
        starts = [board.grid.cell(first_index(opening)) for opening in largest_first]
        return [Board(board.grid, board.mines, start) for start in starts]

    def flaw(self, level: Level, board: Board, grade: Grade, budget: Budget) -> str | None:
        """Why a board that is solvable at this grade is still unfit for the pool, if it is."""
        return None
