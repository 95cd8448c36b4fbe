from puzzles.engine.board import Board
from puzzles.engine.grades import Grade
from puzzles.engine.grid import CellSet
from puzzles.engine.moves import Action
from puzzles.engine.variants.base import Level, Measure, Variant


class Tentaizu(Variant):
    name = "tentaizu"
    title = "Tentaizu"
    summary = "Flag ten mines from a few fixed clues. There is one solution, and no way to lose."
    levels = (Level("standard", 7, 7, 10, min_bbbv=0, default_grade=Grade.MEDIUM),)
    actions = (Action.FLAG, Action.SAFE, Action.CLEAR)
    mark_cycle = (Action.FLAG, Action.SAFE)
    ranked_by = Measure.TIME

    def is_won(self, board: Board, opened: CellSet, flags: CellSet) -> bool:
        return flags == board.mines
