"""Solves a board whose layout is known, many cells at a time.

Knowing the layout turns counting into set algebra: a number is satisfied exactly when no undecided
mine touches it. That only changes how a step is spotted. The steps are those a player could make,
and the checker confirms each one from what is on show.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from puzzles.engine.board import Board
from puzzles.engine.constraints import MINE_TOTAL, Constraint, Source, SourceKind, group_sources
from puzzles.engine.grades import Grade, Stalls
from puzzles.engine.grid import CellSet, Geometry, first_index, indices
from puzzles.engine.proof import Proof, ProofStep
from puzzles.engine.solver.budget import Budget
from puzzles.engine.solver.hard import hard_steps
from puzzles.engine.solver.subtraction import LONGEST, MAX_CONSTRAINTS, subtractions

# A step's sources, and cells that include all it proves and no other undecided one.
Found = tuple[tuple[Source, ...], CellSet]


class _Total(NamedTuple):
    """A group's total, or the mine total."""

    source: Source
    cells: CellSet
    # Those that share several of its cells. One shared cell gives a pair nothing to work with.
    partners: list[tuple[Source, CellSet]]


class Sweep:
    """One attempt at a board, from its start cell or, where it has none, from its clues.

    `line_totals` puts the board's groups on show. Cells that are proved safe are opened if
    `opens_cells`, which by default is so for a board with a start cell.
    """

    def __init__(self, board: Board, *, line_totals: bool, opens_cells: bool | None = None) -> None:
        self.board = board
        self.grid = board.grid
        self.grade = Grade.EASY  # of the hardest step so far
        self.stalls = self.hard_stalls = 0
        self.line_totals = line_totals
        self._totals = _totals_of(self.grid, line_totals)
        self._number_sources = _number_sources(self.grid.all.bit_length())
        self._opens_cells = bool(board.start) if opens_cells is None else opens_cells
        # The cells that show a number once they are proved safe, and those that show one now.
        self._readable = self.grid.all & ~board.blanks if self._opens_cells else 0
        self._given = self.grid.bit(board.start) if board.start else board.clues
        self._numbers = self._given & ~board.blanks
        # The cells that are still undecided, by what they really are.
        self._mines = board.mines
        self._safe = board.safe & ~self._given
        # A set of cells stands for an easy step from each of its numbers.
        self._log: list[Found | CellSet] = []

    @property
    def undecided(self) -> CellSet:
        return self._mines | self._safe

    @property
    def opened(self) -> CellSet:
        return self.board.safe ^ self._safe if self._opens_cells else self._given

    @property
    def depth(self) -> Stalls:
        return Stalls(self.stalls, self.hard_stalls)

    def solve(self, up_to: Grade, budget: Budget) -> bool:
        """Take the simplest step until the board is done, or no step up to this grade is left.

        A stall is passed by every medium step on show at that moment, or else by one hard step.
        """
        self._take_easy_steps()
        while self.undecided:
            budget.spend(1)
            if up_to is Grade.EASY:
                return False
            steps = list(self._pairs())
            if not steps and up_to is Grade.HARD:
                steps = self._hard_steps(budget)
                self.hard_stalls += bool(steps)
            if not steps:
                return False
            self.stalls += 1
            self.grade = Grade.HARD if self.hard_stalls else Grade.MEDIUM
            self._take(steps)
        return True

    def deduce(self) -> CellSet:
        """Take every easy and medium step, in no order, and return the cells known to be safe."""
        self._take_easy_steps()
        while steps := list(self._pairs()):
            self._take_at_once(steps)
        return self.board.safe ^ self._safe

    def show(self, cells: CellSet) -> None:
        """Open safe cells that no step has to account for. There is no proof after this."""
        self._safe &= ~cells
        self._numbers |= cells & ~self.board.blanks

    def proof(self) -> Proof:
        """The steps so far, one by one. This is slow enough to be kept for boards that pass."""
        grid, board, numbers = self.grid, self.board, self._number_sources
        zeros = board.zeros & self._readable
        undecided = grid.all ^ board.clues
        steps = []

        def decide(cells: CellSet) -> None:
            nonlocal undecided
            undecided ^= grid.flood(cells, zeros, undecided) if cells & zeros else cells

        def record(sources: tuple[Source, ...], cells: CellSet) -> None:
            mines = cells & board.mines
            steps.append(ProofStep(sources, cells ^ mines, mines))
            decide(cells)

        if board.start:
            decide(grid.bit(board.start))
        for entry in self._log:
            if isinstance(entry, int):
                for index in indices(entry & grid.near(undecided)):
                    if cells := grid.around(index) & undecided:
                        record(numbers[index], cells)
            elif cells := entry[1] & undecided:
                record(entry[0], cells)
        return Proof(grid, tuple(steps))

    def _take(self, steps: list[Found]) -> None:
        """Easy steps come between them, so that the proof has no step that it could do without."""
        for step in steps:
            if step[1] & self.undecided:
                self._log.append(step)
                self._decide(step[1])
                self._take_easy_steps()

    def _take_at_once(self, steps: list[Found]) -> None:
        found = 0
        for _, cells in steps:
            found |= cells
        self._log += steps
        self._decide(found)
        self._take_easy_steps()

    def _decide(self, cells: CellSet) -> None:
        self._numbers |= cells & self._safe & self._readable
        self._mines &= ~cells
        self._safe &= ~cells

    def _take_easy_steps(self) -> None:
        self._sweep_numbers()
        while self.undecided and self._sweep_totals():
            self._sweep_numbers()

    def _sweep_numbers(self) -> None:
        grow, near, log = self.grid.grow, self.grid.near, self._log.append
        numbers, mines, safe = self._numbers, self._mines, self._safe
        near_mines = near(mines)
        while True:
            full = numbers ^ numbers & near(safe)
            if found := grow(full) & mines:
                log(full)
                mines ^= found
                near_mines = near(mines)
            satisfied = numbers ^ numbers & near_mines
            if not (found := grow(satisfied) & safe):
                break
            log(satisfied)
            safe ^= found
            numbers |= found & self._readable
        # The others have nothing left to count.
        self._numbers, self._mines, self._safe = numbers & near_mines, mines, safe

    def _sweep_totals(self) -> bool:
        mines, safe, found = self._mines, self._safe, 0
        for source, cells, _ in self._totals:
            if (not cells & mines) != (not cells & safe):
                self._log.append(((source,), cells))
                found |= cells
        self._decide(found)
        return bool(found)

    def _pairs(self) -> Iterator[Found]:
        """Two constraints where one's own cells are all mines and the other's all safe."""
        grid, sources, undecided = self.grid, self._number_sources, self.undecided
        if not undecided:
            return
        for heavy, light in grid.pairs(self._numbers, self._safe, self._mines):
            if cells := (grid.around(heavy) ^ grid.around(light)) & undecided:
                yield sources[heavy] + sources[light], cells
        yield from self._pairs_with_a_total()

    def _pairs_with_a_total(self) -> Iterator[Found]:
        grid, mines, safe, undecided = self.grid, self._mines, self._safe, self.undecided
        unreached = undecided & ~grid.grow(self._numbers)
        for source, counted, partners in self._totals:
            if not (own_mines := counted & mines):
                continue
            own_safe = counted & safe
            # A partner has to count all its mines, or else all its safe cells.
            for shared, others in (own_mines, safe), (own_safe, mines):
                if shared & unreached:
                    continue
                ends = grid.counters(first_index(shared)) & grid.counters(shared.bit_length() - 1)
                for index in indices(ends & self._numbers):
                    around = grid.around(index)
                    fits = around & shared == shared and not around & others & ~counted
                    if fits and (cells := (around ^ counted) & undecided):
                        yield (source, *self._number_sources[index]), cells
            for partner, other in partners:
                fits = other & own_safe == own_safe and not other & mines & ~counted
                if fits and (cells := (other ^ counted) & undecided):
                    yield (source, partner), cells

    def _hard_steps(self, budget: Budget) -> list[Found]:
        """One step: the shortest subtraction, or else whatever the SAT solver finds."""
        shown = self._on_show()
        if found := next(self._subtractions(shown, budget), None):
            return [found]
        constraints = [
            Constraint(source, cells, (cells & self._mines).bit_count())
            for cells, source in shown.items()
        ]
        step = next(hard_steps(constraints, budget), None)
        return [(tuple(each.source for each in step.constraints), step.cells)] if step else []

    def _subtractions(
        self, shown: dict[CellSet, Source], budget: Budget, longest: int = LONGEST
    ) -> Iterator[Found]:
        if len(shown) <= MAX_CONSTRAINTS:
            sources = list(shown.values())
            for positions, cells in subtractions(list(shown), self._mines, budget, longest):
                yield tuple(sources[position] for position in positions), cells

    def _on_show(self) -> dict[CellSet, Source]:
        """Each set of undecided cells that is counted, and the first source that counts it."""
        around, undecided = self.grid.around, self.undecided
        shown: dict[CellSet, Source] = {}
        for index in indices(self._numbers):
            shown.setdefault(around(index) & undecided, self._number_sources[index][0])
        for source, cells, _ in self._totals:
            shown.setdefault(cells & undecided, source)
        shown.pop(0, None)
        return shown


@lru_cache(maxsize=16)
def _totals_of(grid: Geometry, shows_groups: bool) -> list[_Total]:
    totals = [*(group_sources(grid).items() if shows_groups else ()), (MINE_TOTAL, grid.all)]
    return [
        _Total(source, cells, [each for each in totals if _overlap(cells, each[1])])
        for source, cells in totals
    ]


def _overlap(cells: CellSet, other: CellSet) -> bool:
    return cells != other and (cells & other).bit_count() > 1


@lru_cache(maxsize=16)
def _number_sources(count: int) -> list[tuple[Source]]:
    return [(Source(SourceKind.NUMBER, index),) for index in range(count)]
