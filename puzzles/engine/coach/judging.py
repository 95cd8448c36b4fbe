"""Judges the moves of a game, in order, by what the player could see before each."""

from puzzles.engine.coach.knowledge import Knowledge
from puzzles.engine.coach.results import MoveVerdict
from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Budget

# So that one tangled position cannot use up the whole game's budget.
WORK_PER_MOVE = 400_000


def claims_of(play: Play, move: Move, changed: CellSet) -> tuple[CellSet, CellSet]:
    """The cells that a move takes to be safe, and to be mines."""
    index = play.geometry.index(move.cell)
    if move.action is Action.CHORD:
        return changed & play.geometry.around(index), 0
    if move.action in (Action.REVEAL, Action.SAFE):
        return changed & 1 << index, 0
    return 0, changed if move.action is Action.FLAG else 0


class Judge:
    def __init__(
        self, view: View, variant: Ruleset, work: int, *, may_need_guess: bool = False
    ) -> None:
        self.knowledge = Knowledge(view)
        self._guaranteed = variant.guaranteed and not may_need_guess
        self._work = work

    def judge(self, view: View, safe: CellSet, mines: CellSet) -> MoveVerdict:
        """The verdict on a move that takes these cells to be safe, and those to be mines."""
        knowledge = self.knowledge
        if self._is_proved(safe, mines):
            return MoveVerdict.PROVED
        knowledge.see(view)
        is_sure = self._work > 0 and self._settle(safe | mines)
        if self._is_proved(safe, mines):
            return MoveVerdict.PROVED
        if safe & knowledge.mines or mines & knowledge.safe:
            return MoveVerdict.NEEDLESS_GUESS
        if not is_sure:
            return MoveVerdict.UNKNOWN
        if self._guaranteed or knowledge.safe & ~view.opened:
            return MoveVerdict.NEEDLESS_GUESS
        # Counting has by now proved all that it can. Without it, each cell has to be tried.
        is_sure = knowledge.can_count or self._settle(view.geometry.all)
        if knowledge.safe & ~view.opened:
            return MoveVerdict.NEEDLESS_GUESS
        return MoveVerdict.FORCED_GUESS if is_sure else MoveVerdict.UNKNOWN

    def mine_probability(self, cells: CellSet) -> float | None:
        """Of the one cell that was just judged a guess, where it is known exactly."""
        if cells.bit_count() != 1:
            return None
        if cells & self.knowledge.mines:
            return 1.0
        chances = self.knowledge.chances or ()
        return next((chance.probability for chance in chances if chance.cells & cells), None)

    def _is_proved(self, safe: CellSet, mines: CellSet) -> bool:
        return not (safe & ~self.knowledge.safe or mines & ~self.knowledge.mines)

    def _settle(self, cells: CellSet) -> bool:
        allowed = min(self._work, WORK_PER_MOVE)
        budget = Budget(allowed)
        is_sure = self.knowledge.settle(cells, budget)
        self._work -= allowed - budget.work
        return is_sure
