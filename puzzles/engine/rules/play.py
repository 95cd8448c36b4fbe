"""The referee: applies moves to a board. Games, replays and reviews all go through it."""

from dataclasses import replace
from enum import StrEnum
from random import SystemRandom

from puzzles.engine.geometry.grid import CellSet, Grid, cells_showing, indices
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.moves import (
    BLANK,
    COUNTS,
    FLAG,
    HIDDEN,
    MARKS,
    OPENED_MINE,
    Action,
    IllegalMove,
    Move,
)
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View


class PlayStatus(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Play:
    """One game's position.

    `text` resumes a game from what its board showed. A board without mines gets `mine_count` of
    them at the first reveal.
    """

    def __init__(
        self, variant: Ruleset, board: Board, text: str | None = None, mine_count: int = 0
    ) -> None:
        self.variant = variant
        self._lay(board)
        self.geometry = board.geometry
        self.mine_count = board.mine_count or mine_count
        shown = text or self.geometry.draw(0, HIDDEN, HIDDEN)
        self._symbols = bytearray(shown, "ascii")
        self.opened = cells_showing(shown, COUNTS + BLANK + OPENED_MINE)
        self.flags = cells_showing(shown, FLAG)
        self._show(board.clues & ~self.opened)

    def _lay(self, board: Board) -> None:
        self.board, self._zeros = board, board.zeros

    @property
    def text(self) -> str:
        """What the board shows, as newline-joined rows."""
        return self._symbols.decode()

    @property
    def status(self) -> PlayStatus:
        if not self.opened and not self.variant.starts_open:
            return PlayStatus.READY
        if self.opened & self.board.mines:
            return PlayStatus.LOST
        won = self.variant.is_won(self.board, self.opened, self.flags)
        return PlayStatus.WON if won else PlayStatus.PLAYING

    @property
    def is_over(self) -> bool:
        return self.status in (PlayStatus.WON, PlayStatus.LOST)

    def symbol(self, index: int) -> str:
        return chr(self._symbols[index])

    def view(self) -> View:
        board, shown = self.board, self.variant.shows_groups
        lines = shown and self.geometry.has_rows
        return View(
            self.text,
            self.mine_count,
            board.start,
            tuple(board.row_totals) if lines else None,
            tuple(board.col_totals) if lines else None,
            tuple(board.totals) if shown and not lines else None,
            self.geometry,
        )

    def apply(self, move: Move) -> CellSet:
        """Make the move and return the cells whose symbol changed."""
        self.check(move)
        start = self.board.start
        if start and not self.opened and (move.action, move.cell) != (Action.REVEAL, start):
            raise IllegalMove(
                Phrase("Cell {start} is the start cell, and must be revealed first.", start=start)
            )
        index = self.geometry.index(move.cell)
        if move.action is Action.REVEAL:
            return self._reveal(index)
        if move.action is Action.CHORD:
            return self._chord(index)
        return self._mark(index, MARKS[move.action])

    def check(self, move: Move) -> None:
        """Refuse a move that no position of this game would allow."""
        if move.action not in self.variant.actions:
            raise IllegalMove(
                Phrase(
                    "{variant} has no '{action}' move.",
                    variant=self.variant.title,
                    action=move.action,
                )
            )
        if move.cell not in self.geometry:
            rows, cols = self.geometry.rows, self.geometry.cols
            if move.cell in Grid.of(rows, cols):
                raise IllegalMove(Phrase("There is no cell at {cell}.", cell=move.cell))
            raise IllegalMove(
                Phrase(
                    "Cell {cell} is off the {rows} × {cols} board.",
                    cell=move.cell,
                    rows=rows,
                    cols=cols,
                )
            )

    def _reveal(self, index: int) -> CellSet:
        cell = 1 << index
        if not self.board.mines and not cell & self.flags:
            mines = lay_mines(
                self.geometry, self.mine_count, self.geometry.grow(cell), SystemRandom()
            )
            self._lay(replace(self.board, mines=mines))
        return self._open(cell)

    def _chord(self, index: int) -> CellSet:
        around = self.geometry.around(index)
        is_ready = COUNTS.find(self.symbol(index)) == (around & self.flags).bit_count()
        return self._open(around) if is_ready else 0

    def _mark(self, index: int, symbol: str) -> CellSet:
        cell = 1 << index
        if cell & self.opened or self.symbol(index) == symbol:
            return 0
        self._symbols[index] = ord(symbol)
        self.flags = self.flags | cell if symbol == FLAG else self.flags & ~cell
        return cell

    def _open(self, cells: CellSet) -> CellSet:
        shut = self.geometry.all & ~(self.opened | self.flags)
        reached = self.geometry.flood(cells & shut, self._zeros, shut)
        self._show(reached)
        return reached

    def _show(self, cells: CellSet) -> None:
        self.opened |= cells
        board = self.board
        unnumbered = cells & (board.mines | board.blanks)
        for index in indices(cells ^ unnumbered):
            self._symbols[index] = ord(COUNTS[board.number(index)])
        for index in indices(unnumbered):
            self._symbols[index] = ord(OPENED_MINE if board.mines >> index & 1 else BLANK)
