"""What a variant is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from puzzles.engine.geometry.grid import Cell, Grid, first_index
from puzzles.engine.measures.metrics import openings
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.grades import FIENDISH, Grade, KindGrade, Stalls
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.solver import Budget, Sweep
from puzzles.engine.variants.repair import Repair

CUSTOM = "custom"


@dataclass(frozen=True)
class Level:
    name: str
    rows: int
    cols: int
    mines: int
    min_bbbv: int  # a win below this is luck, and is not ranked
    default_grade: Grade
    # The fewest and the most, where boards vary. Rows, columns and mines are then 0.
    cells: tuple[int, int] | None = None

    @property
    def grid(self) -> Grid:
        return Grid.of(self.rows, self.cols)

    def fits(self, board: Board) -> bool:
        if self.cells:
            return self.cells[0] <= board.geometry.all.bit_count() <= self.cells[1]
        return (self.grid, self.mines) == (board.geometry, board.mine_count)

    @property
    def size(self) -> str:
        if self.cells:
            return f"{self.cells[0]} to {self.cells[1]} cells"
        return f"{self.rows} × {self.cols} with {self.mines}"


BEGINNER = Level("beginner", 9, 9, 10, min_bbbv=2, default_grade=Grade.EASY)
INTERMEDIATE = Level("intermediate", 16, 16, 40, min_bbbv=30, default_grade=Grade.MEDIUM)
EXPERT = Level("expert", 16, 30, 99, min_bbbv=100, default_grade=Grade.MEDIUM)

FIENDISH_DEPTHS: Mapping[tuple[Level, KindGrade], Stalls] = {
    (INTERMEDIATE, FIENDISH): Stalls(10, 4),
    (EXPERT, FIENDISH): Stalls(20, 6),
}


class Variant(Ruleset):
    """A set of rules, with its levels and the way in which its boards are made and judged."""

    summary: str
    levels: tuple[Level, ...] = (BEGINNER, INTERMEDIATE, EXPERT)
    custom_boards = False
    # The levels and grades that ask for stalls, and the fewest that a board may have.
    depths: Mapping[tuple[Level, KindGrade], Stalls] = {}
    # The least share of such a board's stalls that take a group's total to pass.
    group_share = 0.0

    @property
    def grades(self) -> tuple[Grade, ...]:
        """The grades that every level has."""
        return tuple(Grade) if self.guaranteed else ()

    def grades_at(self, level: Level) -> tuple[KindGrade, ...]:
        deep = [grade for at, grade in self.depths if at == level]
        return tuple(dict.fromkeys([*self.grades, *deep]))

    def daily_grade(self, level: Level) -> Grade | None:
        """The grade of the level's daily, if it has one."""
        return level.default_grade

    def level(self, name: str) -> Level | None:
        return next((level for level in self.levels if level.name == name), None)

    def sweep(self, board: Board) -> Sweep:
        """An attempt at the board with the constraints that this variant shows."""
        return Sweep(board, line_totals=self.shows_groups, opens_cells=self.opens_cells)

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
        starts = [board.geometry.cell(first_index(opening)) for opening in largest_first]
        return [Board(board.geometry, board.mines, start) for start in starts]

    def flaw(self, level: Level, board: Board, grade: Grade, budget: Budget) -> str | None:
        """Why a board that is solvable at this grade is still unfit for the pool, if it is."""
        return None
