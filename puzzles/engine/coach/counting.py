"""Counts the layouts that agree with the numbers, one chain of linked numbers at a time."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import comb
from typing import NamedTuple

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.constraints import Constraint
from puzzles.engine.solver import Budget
from puzzles.engine.solver.steps import covering

# A state is one integer: the mines laid so far, then how many of them each number counts.
LAID_BITS = 14
LAID_MASK = (1 << LAID_BITS) - 1
NUMBER_BITS = 6  # a shaped board's numbers go up to 35
NUMBER_MASK = (1 << NUMBER_BITS) - 1
# Of carrying one state across one group and back, in units of the budget.
STATE_COST = 4


class Chance(NamedTuple):
    """Each of the cells is a mine in `ways` layouts of every `out_of`."""

    cells: CellSet
    ways: int
    out_of: int

    @property
    def probability(self) -> float:
        return self.ways / self.out_of


class Region(NamedTuple):
    """Cells that the same numbers count. Only how many mines they hold matters."""

    cells: CellSet
    numbers: tuple[int, ...]  # places in the chain


class Chain(NamedTuple):
    numbers: tuple[Constraint, ...]
    groups: tuple[Region, ...]


def chains_of(numbers: Sequence[Constraint]) -> Iterator[Chain]:
    """Split the numbers into chains, each in an order that keeps few of them half filled."""
    cells_of: dict[tuple[int, ...], CellSet] = defaultdict(int)
    for index, positions in covering(numbers).items():
        cells_of[tuple(positions)] |= 1 << index
    unfilled: list[list[tuple[int, ...]]] = [[] for _ in numbers]
    for group in cells_of:
        for position in group:
            unfilled[position].append(group)

    for first in range(len(numbers)):
        places: dict[int, int] = {}
        groups = []
        begun = [first]
        while begun := [position for position in begun if unfilled[position]]:
            group = min((unfilled[position] for position in reversed(begun)), key=len)[0]
            for position in group:
                unfilled[position].remove(group)
                if position not in places:
                    places[position] = len(places)
                    begun.append(position)
            groups.append(Region(cells_of[group], tuple(places[position] for position in group)))
        if groups:
            yield Chain(tuple(numbers[position] for position in places), tuple(groups))


class Layouts:
    """The ways to fill a chain, group by group. Fillings that leave the same needs are merged.

    Telling them apart `by_mines` is slower, and is needed only to weigh them against the total.
    """

    def __init__(self, chain: Chain, budget: Budget, *, by_mines: bool) -> None:
        self._groups = chain.groups
        # For each group: a state, the ways to reach it, the mines laid there and the next state.
        self._moves: list[list[tuple[int, int, int, int]]] = []
        room = [number.cells.bit_count() for number in chain.numbers]
        states = {0: 1}
        for cells, places in chain.groups:
            budget.spend(STATE_COST * (2 + len(states)) * (1 + len(room) // 500))
            size = cells.bit_count()
            limits = []
            for place in places:
                room[place] -= size
                shift = LAID_BITS + NUMBER_BITS * place
                limits.append((shift, chain.numbers[place].mines, room[place]))
            one_mine = by_mines + sum(1 << shift for shift, _, _ in limits)
            states = self._fill(states, size, limits, one_mine)
        self._ends = states

    @property
    def tally(self) -> dict[int, int]:
        """How many layouts hold each number of mines."""
        return {state & LAID_MASK: ways for state, ways in self._ends.items()}

    def chances(self, weights: Mapping[int, int] | None = None) -> Iterator[Chance]:
        """Each group's chance, where a layout of n mines counts `weights[n]` times."""
        onward = {state: weights[state & LAID_MASK] if weights else 1 for state in self._ends}
        out_of = sum(ways * onward[state] for state, ways in self._ends.items())
        for (cells, _), moves in zip(self._groups[::-1], self._moves[::-1], strict=True):
            size = cells.bit_count()
            earlier: dict[int, int] = defaultdict(int)
            mines = 0
            for state, ways, laid, following in moves:
                if endings := comb(size, laid) * onward.get(following, 0):
                    earlier[state] += endings
                    mines += ways * laid * endings
            onward = earlier
            yield Chance(cells, mines // size, out_of)

    def _fill(
        self, states: dict[int, int], size: int, limits: list[tuple[int, int, int]], one_mine: int
    ) -> dict[int, int]:
        reached: dict[int, int] = defaultdict(int)
        moves = []
        for state, ways in states.items():
            fewest, most = 0, size
            for shift, mines, room in limits:
                lacking = mines - (state >> shift & NUMBER_MASK)
                if lacking < most:
                    most = lacking
                if lacking - room > fewest:
                    fewest = lacking - room
            for laid in range(fewest, most + 1):
                following = state + laid * one_mine
                reached[following] += ways * comb(size, laid)
                moves.append((state, ways, laid, following))
        self._moves.append(moves)
        return reached
