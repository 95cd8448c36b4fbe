from puzzles.engine.board import Board
from puzzles.engine.grid import CellSet
from puzzles.engine.moves import Action
from puzzles.engine.variants.base import Variant


class Tametsi(Variant):
    name = "tametsi"
    title = "Tametsi"
    summary = "Minesweeper with the number of mines in every row and column. Never needs a guess."
    mark_cycle = (Action.FLAG, Action.QUESTION)
    line_totals = True

    def is_won(self, board: Board, opened: CellSet, flags: CellSet) -> bool:
        return opened == board.safe or flags == board.mines
