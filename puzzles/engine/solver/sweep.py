"""Solves a board whose layout is known, many cells at a time.

Knowing the layout turns counting into set algebra: a number is satisfied exactly when no undecided
mine touches it. That only changes how a step is spotted. The steps are those a player could make,
and the checker confirms each one from what is on show.
"""

from collections.abc import Iterator
from functools import lru_cache

from puzzles.engine.geometry.grid import CellSet, Geometry, first_index, indices
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.constraints import (
    MINE_TOTAL,
    ClueSource,
    Constraint,
    SourceKind,
    group_sources,
)
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.rules.proof import Proof, ProofStep
from puzzles.engine.solver.budget import Budget
from puzzles.engine.solver.hard import any_step_on, hard_steps
from puzzles.engine.solver.subtraction import LONGEST, MAX_CONSTRAINTS, subtractions

# A step's sources, and cells that include all it proves and no other undecided one.
Found = tuple[tuple[ClueSource, ...], CellSet]

# A group's total or the mine total, its cells, the other totals that share several of them, and the
# most that any shares. One shared cell gives a pair nothing to work with.
Total = tuple[ClueSource, CellSet, list[tuple[ClueSource, CellSet]], int]
EVERYWHERE: CellSet = -1


class Sweep:
    """One attempt at a board, from its start cell or, where it has none, from its clues.

    `line_totals` puts the board's groups on show. Cells that are proved safe are opened if
    `opens_cells`, which by default is so for a board with a start cell.
    """

    def __init__(self, board: Board, *, line_totals: bool, opens_cells: bool | None = None) -> None:
        self.board = board
        grid = self.geometry = board.geometry
        self.grade = Grade.EASY  # of the hardest step so far
        self.stalls = self.hard_stalls = 0
        self.line_totals = line_totals
        self._totals = _totals_of(grid, line_totals)
        self._number_sources = _number_sources(grid.all.bit_length())
        self._opens_cells = bool(board.start) if opens_cells is None else opens_cells
        # The cells that show a number once they are proved safe, and those that show one now.
        self._readable = grid.all ^ board.blanks if self._opens_cells else 0
        self._given = grid.bit(board.start) if board.start else board.clues
        self._numbers = self._given & ~board.blanks
        # The cells that are still undecided, by what they really are.
        self._mines = board.mines
        self._safe = grid.all & ~(board.mines | self._given)
        # A set of cells stands for an easy step from each of its numbers.
        self._log: list[Found | CellSet] = []
        # The undecided cells and the numbers, as `deduce` left them.
        self._settled_cells: CellSet | None = None
        self._settled_numbers = 0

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
            steps = [*self._pairs_of_numbers(), *self._pairs_with_a_total()]
            if not steps and up_to is Grade.HARD:
                steps = self._hard_steps(budget)
                self.hard_stalls += bool(steps)
            if not steps:
                return False
            self.stalls += 1
            self.grade = Grade.HARD if self.hard_stalls else Grade.MEDIUM
            self._take(steps)
        return True

    def solve_at_any_length(self, budget: Budget) -> bool:
        """Go on with steps that no grade allows. False only if nothing is provable at all."""
        while not self.solve(Grade.MEDIUM, budget):
            shown = self._on_show()
            if self._is_coin_flip(shown):
                return False
            step = any_step_on(self._constraints(shown), self._mines, budget)
            if step is None:
                return False
            self.stalls, self.hard_stalls = self.stalls + 1, self.hard_stalls + 1
            self.grade = Grade.HARD
            self._take([(tuple(each.source for each in step.constraints), step.cells)])
        return True

    def deduce(self) -> CellSet:
        """Take every easy and medium step, in no order, and return the cells known to be safe.

        A further call looks only near what has changed.
        """
        self._sweep_numbers()
        if (decided := self._decided()) and self._sweep_totals(decided):
            self._take_easy_steps()
        while (changed := self._changed()) and (
            steps := self._pairs_of_numbers(changed) or [*self._pairs_with_a_total(changed)]
        ):
            self._take_at_once(steps)
        self._settled_cells, self._settled_numbers = self._mines | self._safe, self._numbers
        return self.board.safe ^ self._safe

    def assume(self, cells: CellSet) -> None:
        """Take these cells as decided by an earlier attempt. There is no proof after this."""
        self._decide(cells)

    def show(self, cells: CellSet) -> None:
        """Open safe cells that no step has to account for. There is no proof after this."""
        self._safe &= ~cells
        self._numbers |= cells & ~self.board.blanks
        self._log.clear()

    def proof(self) -> Proof:
        """The steps so far, one by one. This is slow enough to be kept for boards that pass."""
        grid, board = self.geometry, self.board
        undecided = grid.all ^ board.clues
        zeros = board.zeros & self._readable & undecided
        steps = []
        if board.start:
            undecided ^= grid.flood(grid.bit(board.start), zeros, undecided)
        number_at, layout = self._number_sources, board.mines
        around, counters = grid.around, grid.counters
        new = tuple.__new__  # in a third of the time that calling a NamedTuple takes
        for entry in self._log:
            if isinstance(entry, tuple):
                numbers, (sources, left) = 0, entry
            elif numbers := entry ^ entry & zeros:  # a zero's neighbours open by themselves
                left = grid.grow(numbers)
            else:
                continue
            while cells := left & undecided:
                if numbers:
                    # Of the first cell's numbers, the last reaches furthest into the rest.
                    at = (counters((cells ^ cells - 1).bit_length() - 1) & numbers).bit_length() - 1
                    sources = number_at[at]
                    cells &= around(at)
                mines = cells & layout
                steps.append(new(ProofStep, (sources, cells ^ mines, mines)))
                undecided ^= grid.flood(cells, zeros, undecided) if cells & zeros else cells
        return Proof(grid, tuple(steps))

    def _decided(self) -> CellSet:
        """Since `deduce` last ended."""
        before = self._settled_cells
        return EVERYWHERE if before is None else before ^ (self._mines | self._safe)

    def _changed(self) -> CellSet:
        """Cells of which every constraint that has changed since then counts at least one."""
        grid, decided, numbers = self.geometry, self._decided(), self._numbers
        if decided == EVERYWHERE:
            return decided
        new_numbers = numbers ^ numbers & self._settled_numbers
        if decided:
            new_numbers |= numbers & grid.near(decided)
        return decided | (grid.grow(new_numbers) & (self._mines | self._safe))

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
        safe = cells & self._safe
        self._numbers |= safe & self._readable
        self._mines ^= cells & self._mines
        self._safe ^= safe

    def _take_easy_steps(self) -> None:
        self._sweep_numbers()
        while (self._mines or self._safe) and self._sweep_totals():
            self._sweep_numbers()

    def _sweep_numbers(self) -> None:
        grow, near, log = self.geometry.grow, self.geometry.near, self._log.append
        numbers, mines, safe = self._numbers, self._mines, self._safe
        near_mines = near(mines)
        while True:
            if full := (numbers ^ numbers & near(safe)) & near_mines:
                log(full)
                mines ^= grow(full) & mines
                near_mines = near(mines)
            satisfied = numbers ^ numbers & near_mines
            # Once these have opened their neighbours, they have nothing left to count.
            numbers ^= satisfied
            if not (satisfied and (found := grow(satisfied) & safe)):
                break
            log(satisfied)
            safe ^= found
            numbers |= found & self._readable
        self._numbers, self._mines, self._safe = numbers, mines, safe

    def _totals_on(self, cells: CellSet) -> list[Total]:
        """Those that count any of the cells. On a shape all, since its groups have partners."""
        if cells == EVERYWHERE or not self.geometry.has_rows:
            return self._totals
        return [total for total in self._totals if total[1] & cells]

    def _sweep_totals(self, changed: CellSet = EVERYWHERE) -> bool:
        mines, safe, found = self._mines, self._safe, 0
        for source, cells, _, _ in self._totals_on(changed):
            if (not cells & safe) if cells & mines else cells & safe:
                self._log.append(((source,), cells))
                found |= cells
        if found:
            self._decide(found)
        return bool(found)

    def _pairs_of_numbers(self, changed: CellSet = EVERYWHERE) -> list[Found]:
        """Two constraints where one's own cells are all mines and the other's all safe."""
        grid, sources, undecided = self.geometry, self._number_sources, self._mines | self._safe
        among = self._numbers if changed == EVERYWHERE else self._numbers & grid.near(changed)
        if among.bit_count() < 2:
            return []
        return [
            (sources[heavy] + sources[light], cells)
            for heavy, light in grid.pairs(among, self._safe, self._mines)
            if (cells := (grid.around(heavy) ^ grid.around(light)) & undecided)
        ]

    def _pairs_with_a_total(self, changed: CellSet = EVERYWHERE) -> Iterator[Found]:
        """The same rule for a group or the mine total, against a number or another total."""
        grid, mines, safe, undecided = self.geometry, self._mines, self._safe, self.undecided
        unreached = undecided & ~grid.grow(self._numbers)
        for source, counted, partners, widest in self._totals_on(changed):
            if not (own_mines := counted & mines):
                continue
            own_safe, other_mines = counted & safe, mines ^ own_mines
            # A partner has to count all its mines, or else all its safe cells.
            if not own_mines & unreached:
                yield from self._numbers_against(source, counted, own_mines, safe ^ own_safe)
            if not own_safe & unreached:
                yield from self._numbers_against(source, counted, own_safe, other_mines)
            for partner, other in partners if own_safe.bit_count() <= widest else ():
                fits = other & own_safe == own_safe and not other & other_mines
                if fits and (cells := (other ^ counted) & undecided):
                    yield (source, partner), cells

    def _numbers_against(
        self, source: ClueSource, counted: CellSet, shared: CellSet, lacking: CellSet
    ) -> list[Found]:
        """A step for each number that counts all of `shared` and none of `lacking`."""
        grid = self.geometry
        found: list[Found] = []
        if ends := grid.counters(first_index(shared)) & grid.counters(shared.bit_length() - 1):
            for index in indices(ends & self._numbers):
                around = grid.around(index)
                fits = around & shared == shared and not around & lacking
                if fits and (cells := (around ^ counted) & self.undecided):
                    found.append(((source, *self._number_sources[index]), cells))
        return found

    def _hard_steps(self, budget: Budget) -> list[Found]:
        """One step: the shortest subtraction, or else whatever the SAT solver finds."""
        shown = self._on_show()
        if self._is_coin_flip(shown):
            return []
        if found := next(self._subtractions(shown, budget), None):
            return [found]
        step = next(hard_steps(self._constraints(shown), budget), None)
        return [(tuple(each.source for each in step.constraints), step.cells)] if step else []

    def _is_coin_flip(self, shown: dict[CellSet, ClueSource]) -> bool:
        """If every count is half its cells, swapping mines and safe cells fits too."""
        return all(2 * (cells & self._mines).bit_count() == cells.bit_count() for cells in shown)

    def _subtractions(
        self, shown: dict[CellSet, ClueSource], budget: Budget, longest: int = LONGEST
    ) -> Iterator[Found]:
        if len(shown) <= MAX_CONSTRAINTS:
            sources = list(shown.values())
            for positions, cells in subtractions(list(shown), self._mines, budget, longest):
                yield tuple(sources[position] for position in positions), cells

    def _constraints(self, shown: dict[CellSet, ClueSource]) -> list[Constraint]:
        return [
            Constraint(source, cells, (cells & self._mines).bit_count())
            for cells, source in shown.items()
        ]

    def _on_show(self) -> dict[CellSet, ClueSource]:
        """Each set of undecided cells that is counted, and the first source that counts it."""
        around, undecided = self.geometry.around, self.undecided
        shown: dict[CellSet, ClueSource] = {}
        for index in indices(self._numbers):
            shown.setdefault(around(index) & undecided, self._number_sources[index][0])
        for source, cells, _, _ in self._totals:
            shown.setdefault(cells & undecided, source)
        shown.pop(0, None)
        return shown


@lru_cache(maxsize=16)
def _totals_of(grid: Geometry, shows_groups: bool) -> list[Total]:
    totals = [*(group_sources(grid).items() if shows_groups else ()), (MINE_TOTAL, grid.all)]
    found = []
    for source, cells in totals:
        shared = {each: (cells & each[1]).bit_count() for each in totals if each[1] != cells}
        partners = [each for each, count in shared.items() if count > 1]
        found.append((source, cells, partners, max(shared.values(), default=0)))
    return found


@lru_cache(maxsize=16)
def _number_sources(count: int) -> list[tuple[ClueSource]]:
    return [(ClueSource(SourceKind.NUMBER, index),) for index in range(count)]
