"""Hill-climbing: change one thing, and keep it if the board is solvable and no shallower."""

from collections.abc import Callable
from itertools import pairwise
from math import inf
from typing import NamedTuple

from puzzles.engine.geometry.grid import CellSet, Geometry
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.constraints import SourceKind
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.solver import Budget, Sweep
from puzzles.engine.solver.sweep import Found

HARD_STALL_WORTH = 3
# A stretch that opens this many cells too many is as bad as a missing stall.
CELLS_A_STALL = 3
UNGROUPED = (SourceKind.NUMBER, SourceKind.TOTAL)
# Among more, a subtraction of four is slow to find, for a player and for the climb.
FEW_CONSTRAINTS = 20
FEW_STEPS = 3
MOST_REMEMBERED = 5000

Position = tuple[Geometry, CellSet, CellSet, CellSet]  # numbers, undecided mines and safe cells


class Survey(Sweep):
    """A sweep that also notes how its stalls were passed."""

    def __init__(self, board: Board, *, line_totals: bool) -> None:
        super().__init__(board, line_totals=line_totals, opens_cells=True)
        self.group_stalls = 0  # those at which every step uses a group's total
        self.knots: CellSet = 0  # the cells that steps at stalls decided
        self.props: CellSet = 0  # the numbers on which a medium stall with few steps rests
        self._shut = [board.safe]  # the safe cells still to open: at first, and at each stall

    @property
    def stretches(self) -> list[CellSet]:
        """What is opened before the first stall, and from each stall to the next or the end."""
        return [before ^ after for before, after in pairwise([*self._shut, self._safe])]

    def _note(self, steps: list[Found]) -> None:
        self._shut.append(self._safe)
        self.group_stalls += all(
            any(source.kind not in UNGROUPED for source in sources) for sources, _ in steps
        )
        for _, cells in steps:
            self.knots |= cells & self.undecided
        if len(steps) <= FEW_STEPS and len(steps[0][0]) == 2:
            for kind, at in steps[0][0]:
                self.props |= 1 << at if kind is SourceKind.NUMBER else 0

    def _take(self, steps: list[Found]) -> None:
        self._note(steps)
        super()._take(steps)


class Attempt(Survey):
    """A sweep that passes each hard stall by all its shortest subtractions at once.

    So no stall is owed to an unlucky choice of step, every hard step is short enough to be found
    by eye, and the SAT solver is never needed.
    """

    def __init__(self, board: Board, *, line_totals: bool) -> None:
        super().__init__(board, line_totals=line_totals)
        self._remembered: dict[Position, list[Found]] = {}
        self._longest = inf

    def changed_to(self, board: Board, longest: float = inf) -> "Attempt":
        """An attempt at a similar board, which will meet many of the same positions.

        After a stretch of more than `longest` cells it seeks no hard step, since that is slow.
        """
        attempt = Attempt(board, line_totals=self.line_totals)
        attempt._longest = longest
        if len(self._remembered) < MOST_REMEMBERED:
            attempt._remembered = self._remembered
        return attempt

    def _hard_steps(self, budget: Budget) -> list[Found]:
        if max(map(int.bit_count, self.stretches)) > self._longest:
            return []
        position = self.geometry, self._numbers, self._mines, self._safe
        if position not in self._remembered:
            shown = self._on_show()
            longest = 4 if len(shown) <= FEW_CONSTRAINTS else 3
            self._remembered[position] = list(self._subtractions(shown, budget, longest))
        return self._remembered[position]

    def _take(self, steps: list[Found]) -> None:
        self._note(steps)
        self._take_at_once(steps)


class Goal(NamedTuple):
    """What a climb is for."""

    grade: Grade
    depth: Stalls
    group_share: float = 0  # of the stalls
    stretch_share: float = 1  # the most of the safe cells that one stretch may open

    def with_margin(self) -> "Goal":
        """A little higher, since another solver's choice of hard steps can pass one stall by."""
        stalls, hard_stalls = self.depth
        if not hard_stalls:
            return self
        depth = Stalls(stalls + 1, hard_stalls + 1)
        return self._replace(depth=depth, group_share=self.group_share * 1.3)

    def longest_stretch(self, board: Board) -> int:
        return int(self.stretch_share * board.safe.bit_count())

    def shortfall(self, attempt: Survey) -> float:
        stalls, hard_stalls = self.depth
        longest = self.longest_stretch(attempt.board)
        return (
            max(stalls - attempt.stalls, 0)
            + HARD_STALL_WORTH * max(hard_stalls - attempt.hard_stalls, 0)
            + max(self.group_share * max(stalls, attempt.stalls) - attempt.group_stalls, 0)
            + sum(max(each.bit_count() - longest, 0) for each in attempt.stretches) / CELLS_A_STALL
        )


def climb(
    attempt: Attempt,
    goal: Goal,
    change: Callable[[Attempt], Board | None],
    blemish: Callable[[Board], float],
    patience: int,
    budget: Budget,
) -> Board | None:
    """From a solved attempt to a board at the goal with no blemish.

    None once `patience` changes in a row have brought it no nearer.
    """
    distance = goal.shortfall(attempt) + blemish(attempt.board)
    idle = 0
    while distance and idle < patience:
        idle += 1
        board = change(attempt)
        if board is None or (marred := blemish(board)) > distance:
            continue
        changed = attempt.changed_to(board, goal.longest_stretch(board) + CELLS_A_STALL * distance)
        if changed.solve(goal.grade, budget):
            left = goal.shortfall(changed) + marred
            if left < distance:
                idle = 0
            if left <= distance:
                attempt, distance = changed, left
    return None if distance else attempt.board
