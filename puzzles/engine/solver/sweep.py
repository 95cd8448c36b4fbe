"""Solves a board whose layout is known, many cells at a time.

Knowing the layout turns counting into set algebra: a number is satisfied exactly when no undecided
mine touches it. That only changes how a step is spotted. The steps are those a player could make,
and the checker confirms each one from what is on show.
"""

from collections.abc import Iterator
from functools import lru_cache

from puzzles.engine.board import Board
from puzzles.engine.constraints import MINE_TOTAL, Constraint, Source, SourceKind
from puzzles.engine.grades import Grade
from puzzles.engine.grid import CellSet, Grid, first_index, indices
from puzzles.engine.proof import Proof, ProofStep
from puzzles.engine.solver.budget import Budget
from puzzles.engine.solver.hard import hard_steps

# A step's sources, and cells that include all it proves and no other undecided one.
Found = tuple[tuple[Source, ...], CellSet]


class Sweep:
    """One attempt at a board, from its start cell or, where it has none, from its clues."""

    def __init__(self, board: Board, *, line_totals: bool) -> None:
        self.board = board
        self.grid = board.grid
        self.grade = Grade.EASY  # of the hardest step so far
        self.line_totals = line_totals
        self._totals = _totals_of(self.grid, line_totals)
        self._openable = self.grid.all if board.start else 0
        self.opened = self.grid.bit(board.start) if board.start else board.clues
        # The cells that are still undecided, by what they really are.
        self._mines = board.mines
        self._safe = board.safe & ~self.opened
        # A set of cells stands for an easy step from each of its numbers.
        self._log: list[Found | CellSet] = []

    @property
    def undecided(self) -> CellSet:
        return self._mines | self._safe

    def solve(self, up_to: Grade, budget: Budget) -> bool:
        """Take the simplest step until the board is done, or no step up to this grade is left."""
        while self._take_easy_steps():
            budget.spend(1)
            if up_to is Grade.EASY:
                return False
            step = self._number_pair() or self._total_pair()
            if not step and up_to is Grade.HARD:
                step = self._hard_step(budget)
            if not step:
                return False
            sources, cells = step
            if self.grade is not Grade.HARD:
                self.grade = Grade.of_step(len(sources))
            self._log.append(step)
            self._decide(cells)
        return True

    def proof(self) -> Proof:
        """The steps so far, one by one. This is slow enough to be kept for boards that pass."""
        grid, board = self.grid, self.board
        numbers = _numbers_of(grid)
        zeros = board.zeros & self._openable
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
                for index in indices(entry & grid.grow(undecided)):
                    if cells := grid.around(index) & undecided:
                        record(numbers[index], cells)
            elif cells := entry[1] & undecided:
                record(entry[0], cells)
        return Proof(grid, tuple(steps))

    def _decide(self, cells: CellSet) -> None:
        self.opened |= cells & self._safe & self._openable
        self._mines &= ~cells
        self._safe &= ~cells

    def _take_easy_steps(self) -> bool:
        """Take every step of one constraint, and say whether any cell is left."""
        self._sweep_numbers()
        while self.undecided and self._sweep_totals():
            self._sweep_numbers()
        return bool(self.undecided)

    def _sweep_numbers(self) -> None:
        grow, log = self.grid.grow, self._log.append
        opened, mines, safe = self.opened, self._mines, self._safe
        near_mines = grow(mines)
        while True:
            full = opened ^ opened & grow(safe)
            if found := grow(full) & mines:
                log(full)
                mines ^= found
                near_mines = grow(mines)
            satisfied = opened ^ opened & near_mines
            if not (found := grow(satisfied) & safe):
                break
            log(satisfied)
            safe ^= found
            opened |= found & self._openable
        self.opened, self._mines, self._safe = opened, mines, safe

    def _sweep_totals(self) -> bool:
        mines, safe, found = self._mines, self._safe, 0
        for source, cells in self._totals.items():
            if (not cells & mines) != (not cells & safe):
                self._log.append(((source,), cells))
                found |= cells
        self._decide(found)
        return bool(found)

    def _number_pair(self) -> Found | None:
        """Two numbers where the first one's own cells are all mines and the second's all safe."""
        grid = self.grid
        frontier = self.opened & grid.grow(self._mines)
        # Shifted up by the longest offset, so that one right shift looks in any direction.
        everywhere = (1 << grid.all.bit_length() + 2 * grid.reach) - 1
        not_safe = everywhere ^ self._safe << grid.reach
        not_mines = everywhere ^ self._mines << grid.reach
        for gap, first_own, second_own in _pair_shapes(grid):
            firsts = seconds = frontier
            for shift in first_own:
                firsts &= not_safe >> shift
            for shift in second_own:
                seconds &= not_mines >> shift
            for index in indices(firsts & (seconds >> gap if gap > 0 else seconds << -gap)):
                if cells := (grid.around(index) ^ grid.around(index + gap)) & self.undecided:
                    numbers = _numbers_of(grid)
                    return numbers[index] + numbers[index + gap], cells
        return None

    def _total_pair(self) -> Found | None:
        """The same rule for a line or the mine total, against a number or a line."""
        undecided = self.undecided
        for source, counted in self._totals.items():
            cells = counted & undecided
            if not cells:
                continue
            # A partner has to count all its mines, or else all its safe cells.
            for shared, others in ((self._mines, self._safe), (self._safe, self._mines)):
                for partner, partner_cells in self._counting(cells & shared):
                    partner_cells &= undecided
                    if partner_cells != cells and not partner_cells & others & ~cells:
                        return (source, partner), cells ^ partner_cells
        return None

    def _counting(self, cells: CellSet) -> Iterator[tuple[Source, CellSet]]:
        """The numbers, and the mine total, that count every one of these cells."""
        grid = self.grid
        ends = grid.around(first_index(cells)) & grid.around(cells.bit_length() - 1)
        for index in indices(ends & self.opened):
            if not cells & ~grid.around(index):
                yield Source(SourceKind.NUMBER, index), grid.around(index)
        yield MINE_TOTAL, grid.all

    def _hard_step(self, budget: Budget) -> Found | None:
        grid, undecided = self.grid, self.undecided
        frontier = indices(self.opened & grid.grow(undecided))
        shown = {Source(SourceKind.NUMBER, index): grid.around(index) for index in frontier}
        constraints = [
            Constraint(source, cells & undecided, (cells & self._mines).bit_count())
            for source, cells in (shown | self._totals).items()
            if cells & undecided
        ]
        step = next(hard_steps(constraints, budget), None)
        return (tuple(each.source for each in step.constraints), step.cells) if step else None


@lru_cache(maxsize=16)
def _totals_of(grid: Grid, line_totals: bool) -> dict[Source, CellSet]:
    rows = [Source(SourceKind.ROW, row) for row in range(grid.rows)]
    cols = [Source(SourceKind.COLUMN, col) for col in range(grid.cols)]
    sources = [*rows, *cols, MINE_TOTAL] if line_totals else [MINE_TOTAL]
    return {source: source.cells(grid) for source in sources}


@lru_cache(maxsize=16)
def _numbers_of(grid: Grid) -> list[tuple[Source]]:
    return [(Source(SourceKind.NUMBER, index),) for index in range(grid.all.bit_length())]


@lru_cache(maxsize=16)
def _pair_shapes(grid: Grid) -> list[tuple[int, list[int], list[int]]]:
    """Each gap at which two numbers overlap, and the shifts to the cells that each has alone."""
    offsets = grid.offsets
    shapes = [
        (
            gap,
            [grid.reach + offset for offset in offsets if offset - gap not in offsets],
            [grid.reach + offset for offset in offsets if offset + gap not in offsets],
        )
        for gap in sorted({one - other for one in offsets for other in offsets} - {0})
    ]
    # Numbers that share the most cells are the likeliest to give a step.
    return sorted(shapes, key=lambda shape: len(shape[1]))
