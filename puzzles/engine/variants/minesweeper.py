"""The three variants that are played on the usual rectangles."""

from random import Random

from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.moves import Action
from puzzles.engine.solver import Budget, Sweep
from puzzles.engine.variants.base import BEGINNER, EXPERT, FIENDISH_DEPTHS, Level, Variant
from puzzles.engine.variants.repair import Repair, loosen, tighten

TOP_LEFT = Cell(0, 0)


class Classic(Variant):
    name = "classic"
    title = Phrase("Classic")
    summary = Phrase(
        "Minesweeper as it has always been. The first click is safe; later ones may be luck."
    )
    guaranteed = False
    custom_boards = True


class NoGuess(Variant):
    name = "noguess"
    title = Phrase("No-guess")
    summary = Phrase("Minesweeper where logic alone always clears the board from the marked cell.")
    custom_boards = True
    depths = FIENDISH_DEPTHS

    def repair_for(self, level: Level, grade: Grade) -> Repair | None:
        return loosen if level == EXPERT else None


class Tametsi(Variant):
    name = "tametsi"
    title = "Tametsi"
    summary = Phrase(
        "Minesweeper with the number of mines in every row and column. Never needs a guess."
    )
    mark_cycle = (Action.FLAG, Action.QUESTION)
    line_totals = shows_groups = True
    flags_win = custom_boards = True
    depths = FIENDISH_DEPTHS
    group_share = 0.25

    def pick_start(self, grid: Grid, random: Random) -> Cell:
        return TOP_LEFT

    def repair_for(self, level: Level, grade: Grade) -> Repair | None:
        return tighten if (level, grade) == (BEGINNER, Grade.HARD) else None

    def setups(self, board: Board, budget: Budget) -> list[Board]:
        return [Board(board.geometry, board.mines, board.start or TOP_LEFT)]

    def flaw(self, level: Level, board: Board, grade: Grade, budget: Budget) -> str | None:
        if board.start != TOP_LEFT:
            return f"A {self.title} board starts at the top left, not at {board.start}."
        if level != BEGINNER and Sweep(board, line_totals=False).solve(grade, budget):
            return f"The board does not need its line totals: {grade} steps finish it without them."
        return None
