"""Hard steps of the plainest sort, in which some constraints are taken away from others.

Such a step exists when every safe cell is counted at least as often by the constraints taken away,
and every mine at least as often by the rest. The cells that one side counts more often are proved.
With a layout in hand this is a small search, far quicker than asking a SAT solver.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.solver.budget import Budget

LONGEST = 4
# The search takes quadratic time to get going, so a larger position is left to the SAT solver.
MAX_CONSTRAINTS = 200
# For each constraint, in units of the budget.
SETUP_COST = 20

Subtraction = tuple[tuple[int, ...], CellSet]  # the constraints' positions, and the cells proved


class _Term(NamedTuple):
    """A constraint on one side of the subtraction."""

    position: int
    is_added: bool
    owes: CellSet  # cells that the other side then has to count
    covers: CellSet  # the rest, which pay for what the other side owes


def subtractions(
    sets: Sequence[CellSet], mines: CellSet, budget: Budget, longest: int = LONGEST
) -> Iterator[Subtraction]:
    """Those of three constraints or, if there is none, of four. No easy step may be left."""
    budget.spend(SETUP_COST * len(sets))
    search = _Search(sets, mines)
    for size in range(3, longest + 1):
        is_found = False
        for first in search.added:
            found = search.extend((first.position,), first.owes, first.covers, size - 1)
            is_found = is_found or bool(found)
            yield from found
        budget.spend(search.take_work())
        if is_found:
            return


class _Search:
    def __init__(self, sets: Sequence[CellSet], mines: CellSet) -> None:
        parts = [(at, cells & mines, cells & ~mines) for at, cells in enumerate(sets)]
        self.added = [_Term(at, True, safe, mined) for at, mined, safe in parts]
        self._taken = [_Term(at, False, mined, safe) for at, mined, safe in parts]
        self._mines = mines
        self._covering: dict[int, list[_Term]] = {}
        self._work = 0

    def take_work(self) -> int:
        work, self._work = self._work, 0
        return work

    def extend(
        self, chosen: tuple[int, ...], owed: CellSet, spare: CellSet, room: int
    ) -> list[Subtraction]:
        """Every way to pay what is owed with exactly `room` more constraints."""
        self._work += 1
        found = []
        length = owed.bit_length()
        for position, is_added, owes, covers in self._covering.get(length) or self._cover(length):
            if room == 1:
                if owed & covers != owed or owes & spare != owes:
                    continue
            elif owes & owed:
                continue
            # A step is found from the first of its added constraints, and from no other.
            if position in chosen or (is_added and position < chosen[0]):
                continue
            still_owed = owed & ~covers | owes & ~spare
            now_spare = spare & ~owes | covers & ~owed
            if room == 1:
                if now_spare:
                    found.append(((*chosen, position), now_spare))
            elif still_owed:
                found += self.extend((*chosen, position), still_owed, now_spare, room - 1)
        return found

    def _cover(self, length: int) -> list[_Term]:
        """The terms that cover the last cell of a set of this length."""
        cell = 1 << length >> 1
        terms = self.added if cell & self._mines else self._taken
        covering = self._covering[length] = [term for term in terms if term.covers & cell]
        return covering
