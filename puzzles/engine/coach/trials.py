"""Proves a cell as a player would: supposes the opposite, and follows it until a clue breaks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.engine.coach.differences import Difference, Sum, telling_differences
from puzzles.engine.coach.knowledge import cells_in
from puzzles.engine.geometry.grid import CellSet, indices
from puzzles.engine.rules.constraints import ClueSource, Constraint
from puzzles.engine.rules.grades import MAX_STEP_SIZE
from puzzles.engine.solver import Step
from puzzles.engine.solver.steps import covering

# How many constraints one link may compare. The plainer links are tried first.
LINK_SIZES = (1, 2, 4, MAX_STEP_SIZE)
# Where a trial has to fork, each branch keeps to links of these sizes.
FORKED_LINK_SIZES = (2, 3)
# A step with more constraints than this is too long to be told link by link.
MAX_CONSTRAINTS = 16
MAX_CELLS_TRIED = 12


class Trial(NamedTuple):
    """Suppose that a cell is a mine, or that it is safe. Each link is then forced."""

    cell: CellSet
    is_mine: bool
    links: tuple[Difference, ...]
    # What cannot be met in the end; or else a second cell, which fails either way.
    clash: Difference | None
    forks: tuple["Trial", ...] = ()

    @property
    def sources(self) -> set[ClueSource]:
        """The clues that it uses."""
        told = (*self.links, self.clash) if self.clash else self.links
        own = {each.source for link in told for each in link.constraints}
        return own.union(*(fork.sources for fork in self.forks))

    @property
    def length(self) -> int:
        """How much there is to follow. A comparison weighs more than two single clues."""
        told = (*self.links, self.clash) if self.clash else self.links
        own = sum(2 * len(each.constraints) - 1 for each in told)
        return own + sum(1 + fork.length for fork in self.forks)


def shortest_trial(step: Step, wanted: CellSet = 0) -> Trial | None:
    """The trial that is easiest to follow, of a cell that is `wanted` if the step proves one."""
    constraints = step.constraints
    if len(constraints) > MAX_CONSTRAINTS:
        return None
    cells = _one_of_each_region(constraints, step.cells & wanted or step.cells)
    suppositions = [(cell, bool(cell & step.safe)) for cell in cells]
    sizes = LINK_SIZES if len(constraints) <= MAX_STEP_SIZE else LINK_SIZES[:2]
    found: list[Trial] = []
    for most in sizes:
        # No trial that needs larger links can be shorter than these.
        if not any(trial.length <= 2 * most for trial in found):
            found += filter(None, (_straight(constraints, *each, most) for each in suppositions))
        if found and most > 2:
            break
    for most in FORKED_LINK_SIZES if len(constraints) <= MAX_STEP_SIZE else ():
        found = found or [
            trial for each in suppositions[:2] for trial in _forked(constraints, *each, most)
        ]
    return min(found, key=lambda trial: trial.length, default=None)


def step_of(trial: Trial, step: Step) -> Step:
    """No more of the step than the trial uses and proves. The next hint will find the rest."""
    used = tuple(each for each in step.constraints if each.source in trial.sources)
    cells = _alike(used, trial.cell)
    return Step(used, step.safe & cells, step.mines & cells)


def _alike(constraints: Sequence[Constraint], cell: CellSet) -> CellSet:
    """The cells that the same constraints count. What is proved of one is proved of all."""
    cells = -1
    for each in constraints:
        cells &= each.cells if each.cells & cell else ~each.cells
    return cells


def _one_of_each_region(constraints: Sequence[Constraint], cells: CellSet) -> list[CellSet]:
    counted_by = covering(constraints)
    regions = {tuple(counted_by[index]): 1 << index for index in indices(cells)}
    return list(regions.values())[:MAX_CELLS_TRIED]


def _straight(
    constraints: Sequence[Constraint], cell: CellSet, is_mine: bool, most: int
) -> Trial | None:
    start = _supposing(constraints, cell, is_mine)
    links, clash, _ = _follow(start, most)
    if not clash:
        return None
    *needed, clash = _without_detours(start, [*links, clash])
    return Trial(cell, is_mine, tuple(needed), clash)


def _forked(
    constraints: Sequence[Constraint], cell: CellSet, is_mine: bool, most: int
) -> Iterator[Trial]:
    links, _, stuck = _follow(_supposing(constraints, cell, is_mine), most)
    for second in _one_of_each_region(stuck, cells_in(stuck)):
        if (as_mine := _straight(stuck, second, True, most)) and (
            as_safe := _straight(stuck, second, False, most)
        ):
            yield Trial(cell, is_mine, tuple(links), None, (as_mine, as_safe))


def _follow(
    constraints: list[Constraint], most: int
) -> tuple[list[Difference], Difference | None, list[Constraint]]:
    """Take the simplest link each time. Gives the links, any clash, and what was left."""
    links: list[Difference] = []
    while True:
        constraints = [each for each in constraints if each.cells or each.mines]
        for size in sorted({min(size, most) for size in LINK_SIZES}):
            if telling := list(telling_differences(constraints, size)):
                break
        else:
            return links, None, constraints
        link = min(telling, key=lambda each: (len(each.constraints), each.slack == 0))
        if link.slack:
            return links, link, constraints
        links.append(link)
        constraints = _given(constraints, link.mines, link.safe)


def _without_detours(start: list[Constraint], chain: list[Difference]) -> list[Difference]:
    """Drop each link that the clash at the end does not rest on."""
    for position in reversed(range(len(chain) - 1)):
        if position < len(chain) - 1:
            chain = _retraced(start, chain[:position] + chain[position + 1 :]) or chain
    return chain


def _retraced(constraints: list[Constraint], chain: list[Difference]) -> list[Difference] | None:
    """The same comparisons made afresh, if they still lead to a clash."""
    retraced = []
    for sides in chain:
        now = {each.source: each for each in constraints}
        heavy, light = (Sum.of([now[each.source] for each in side.members]) for side in sides)
        link = Difference(heavy, light)
        if link.slack > 0 or heavy.overlaps or light.overlaps:
            return None
        retraced.append(link)
        if link.slack:
            return retraced
        constraints = _given(constraints, link.mines, link.safe)
    return None


def _supposing(constraints: Sequence[Constraint], cell: CellSet, is_mine: bool) -> list[Constraint]:
    return _given(constraints, cell, 0) if is_mine else _given(constraints, 0, cell)


def _given(constraints: Sequence[Constraint], mines: CellSet, safe: CellSet) -> list[Constraint]:
    return [
        Constraint(source, cells & ~(mines | safe), needed - (cells & mines).bit_count())
        for source, cells, needed in constraints
    ]
