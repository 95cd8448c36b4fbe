from dataclasses import replace
from random import Random

from puzzles.engine.geometry.grid import CellSet, indices
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import Board, InvalidBoard, lay_mines
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.moves import Action
from puzzles.engine.rules.ruleset import Measure
from puzzles.engine.solver import Budget
from puzzles.engine.variants.base import Level, Variant

STANDARD = Level("standard", 7, 7, 10, min_bbbv=0, default_grade=Grade.MEDIUM)


class Tentaizu(Variant):
    name = "tentaizu"
    title = "Tentaizu"
    summary = Phrase(
        "Flag ten mines from a few fixed clues. There is one solution, and no way to lose."
    )
    levels = (STANDARD,)
    actions = (Action.FLAG, Action.SAFE, Action.CLEAR)
    mark_cycle = (Action.FLAG, Action.SAFE)
    starts_open = flags_win = True
    ranked_by = Measure.TIME

    def is_won(self, board: Board, opened: CellSet, flags: CellSet) -> bool:
        return flags == board.mines

    def draw(self, level: Level, grade: Grade, random: Random, budget: Budget) -> Board:
        board = Board(level.grid, lay_mines(level.grid, level.mines, 0, random))
        return self._with_clues(board, grade, random, budget)

    def setups(self, board: Board, budget: Budget) -> list[Board]:
        if board.start:
            raise InvalidBoard(
                Phrase("{variant} has no start cell: it begins from its clues.", variant=self.title)
            )
        if board.clues:
            return [board]
        if board.geometry != STANDARD.grid:
            # Choosing clues takes an attempt for every safe cell, so other sizes show them all.
            return [replace(board, clues=board.safe)]
        # Seeded by the layout, so that the same file always gets the same clues.
        return [self._with_clues(board, STANDARD.default_grade, Random(board.mines), budget)]

    def flaw(self, level: Level, board: Board, grade: Grade, budget: Budget) -> str | None:
        for index in indices(board.clues):
            if self.sweep(_without_clue(board, index)).solve(grade, budget):
                cell = board.geometry.cell(index)
                return f"The clue at {cell} is spare: {grade} steps finish the board without it."
        return None

    def _with_clues(self, board: Board, grade: Grade, random: Random, budget: Budget) -> Board:
        """Show every safe cell, then hide each one that steps of this grade can do without."""
        board = replace(board, clues=board.safe)
        order = list(indices(board.clues))
        random.shuffle(order)
        for index in order:
            fewer = _without_clue(board, index)
            if self.sweep(fewer).solve(grade, budget):
                board = fewer
        return board


def _without_clue(board: Board, index: int) -> Board:
    return Board(board.geometry, board.mines, clues=board.clues ^ 1 << index)
