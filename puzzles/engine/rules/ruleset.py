"""What a variant allows and shows. The referee and the checker need no more of it than this."""

from enum import StrEnum
from functools import cached_property

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Action


class Measure(StrEnum):
    BBBV_PER_S = "bbbv_per_s"
    TIME = "time"


class Ruleset:
    """The rules of ordinary Minesweeper. Each variant overrides where it differs."""

    name: str
    title: str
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
    # Boards may have any geometry, and blanks.
    shaped = False
    # Every group's total is on show.
    shows_groups = False
    # Those groups are the rows and the columns.
    line_totals = False
    # There is no start cell: a game runs from the moment that its clues are handed out.
    starts_open = False
    # Flagging exactly the mines wins too.
    flags_win = False
    ranked_by = Measure.BBBV_PER_S

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def opens_cells(self) -> bool:
        return Action.REVEAL in self.actions

    def is_won(self, board: Board, opened: CellSet, flags: CellSet) -> bool:
        return opened == board.safe or (self.flags_win and flags == board.mines)
