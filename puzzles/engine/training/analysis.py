"""What any position proves, and each hidden cell's chance of a mine. Flags are not trusted."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from puzzles.engine.coach.counting import NUMBER_MASK, chains_of
from puzzles.engine.coach.knowledge import Knowledge
from puzzles.engine.coach.probability import NoLayout, exact_chances
from puzzles.engine.geometry.grid import CellSet, indices
from puzzles.engine.rules.constraints import (
    MINE_TOTAL,
    ClueSource,
    Constraint,
    SourceKind,
    constraints_of,
    group_sources,
    shown,
)
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Budget, OutOfBudget, Step
from puzzles.engine.solver.formula import Formula

# In units of the budget, for each stage.
WORK = 400_000
FITTING_ROUNDS = 12
# An estimate must never pass for a proof.
LEAST_DOUBT = 0.01


class Impossible(ValueError):
    """No layout fits. `clash` holds clues that cannot all be met."""

    def __init__(self, clash: Sequence[Constraint]) -> None:
        self.clash = tuple(clash)


@dataclass(frozen=True, slots=True)
class Analysis:
    safe: CellSet
    mines: CellSet
    odds: dict[int, float]  # by cell index
    exact: bool  # else the odds of the unproved cells are estimates
    complete: bool  # else the search reached its limit, and more may be provable


def analyse(view: View) -> Analysis:
    """Raises Impossible."""
    _check_totals(view)
    knowledge = Knowledge(view)
    unmet = _sweep(knowledge, _sweep(knowledge, view.numbered))
    knowledge.deduce(view.geometry.all, Budget(WORK))
    if knowledge.safe & knowledge.mines or any(_broken(knowledge, unmet)):
        raise Impossible(_clash(view))
    odds = _counted(view, knowledge.constraints())
    exact = complete = odds is not None
    if odds is None:
        complete = _prove_the_rest(knowledge)
        odds = _estimated(knowledge.constraints())
    odds |= dict.fromkeys(indices(knowledge.safe & ~view.opened), 0.0)
    odds |= dict.fromkeys(indices(knowledge.mines), 1.0)
    safe, mines = (sum(1 << at for at in odds if odds[at] == sure) for sure in (0, 1))
    return Analysis(safe, mines, odds, exact, complete)


def _sweep(knowledge: Knowledge, numbers: CellSet) -> CellSet:
    """Take the step of each of these numbers that has one, and give the others.

    Most of a position goes this way, for far less than it costs to make constraints of it.
    """
    view, geometry = knowledge.view, knowledge.view.geometry
    mines, undecided, unmet = knowledge.mines, geometry.all & ~knowledge.decided, 0
    for at in indices(numbers):
        around = geometry.around(at)
        cells, missing = around & undecided, view.number(at) - (around & mines).bit_count()
        if missing in (0, cells.bit_count()):
            mines |= cells if missing else 0
            undecided ^= cells
        else:
            unmet |= 1 << at
    knowledge.learn(Step((), geometry.all & ~(undecided | mines), mines))
    return unmet


def _counted(view: View, constraints: list[Constraint]) -> dict[int, float] | None:
    if not constraints:
        return {}
    *clues, total = constraints
    if any(clue.mines > NUMBER_MASK for clue in clues):
        return None
    try:
        chances = exact_chances(list(chains_of(clues)), total, Budget(WORK))
    except NoLayout:
        raise Impossible(_clash(view)) from None
    except OutOfBudget:
        return None
    odds: dict[int, float] = {}
    for cells, ways, out_of in chances:
        # Division can round a near certainty to a certainty.
        chance = min(max(ways / out_of, 1e-15), 1 - 1e-15) if 0 < ways < out_of else ways // out_of
        odds |= dict.fromkeys(indices(cells), float(chance))
    return odds


def _prove_the_rest(knowledge: Knowledge) -> bool:
    """Where counting is too much work. True if the budget lasted."""
    view = knowledge.view
    left = knowledge.constraints()
    if view.row_totals or view.col_totals:
        left.pop()  # the mine total, which they imply
    with suppress(OutOfBudget), closing(Formula(left, Budget(WORK), int)) as formula:
        if formula.some_layout() is None:
            raise Impossible(_clash(view))
        for cells, literal in formula.facts(list(formula.constraints)):
            knowledge.learn(Step((), 0, cells) if literal > 0 else Step((), cells, 0))
        return True
    return False


def _estimated(constraints: list[Constraint]) -> dict[int, float]:
    """Iterative proportional fitting: each clue in turn scales its cells' odds to suit itself."""
    clues = [(list(indices(cells)), mines) for _, cells, mines in constraints]
    chances = {at: 0.5 for cells, _ in clues for at in cells}
    for cells, mines in clues[-1:] + clues * FITTING_ROUNDS:
        expected = sum(chances[at] for at in cells)
        up, down = mines / expected, (len(cells) - mines) / (len(cells) - expected)
        for at in cells:
            chance = chances[at] * up / (chances[at] * up + (1 - chances[at]) * down)
            chances[at] = min(max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT)
    return chances


def _check_totals(view: View) -> None:
    """Sums that are out are plain to see, and very slow for a search to find."""
    for kind, totals in (SourceKind.ROW, view.row_totals), (SourceKind.COLUMN, view.col_totals):
        if totals and sum(totals) != view.mine_count:
            lines = [each for each in group_sources(view.geometry) if each.kind is kind]
            raise Impossible([_clue(view, each) for each in (*lines, MINE_TOTAL)])


def _clue(view: View, source: ClueSource) -> Constraint:
    return Constraint(source, source.cells(view.geometry) & ~view.opened, shown(view, source))


def _broken(knowledge: Knowledge, numbers: CellSet) -> Iterator[ClueSource]:
    """Of these numbers and the totals. `constraints_of` leaves out one with no cell undecided."""
    view = knowledge.view
    for source in (
        *(ClueSource(SourceKind.NUMBER, at) for at in indices(numbers)),
        *(group_sources(view.geometry) if view.totals else ()),
        MINE_TOTAL,
    ):
        cells = source.cells(view.geometry)
        fewest, most = (cells & knowledge.mines).bit_count(), (cells & ~knowledge.safe).bit_count()
        if not fewest <= shown(view, source) <= most:
            yield source


def _clash(view: View) -> list[Constraint]:
    """Of a position that no layout fits: few clues that clash, or else the mine total."""
    if broken := next(_broken(Knowledge(view), view.numbered), None):
        return [_clue(view, broken)]
    *clues, total = constraints_of(view)
    blamed = clues
    with suppress(OutOfBudget), closing(Formula(clues, Budget(WORK), int)) as formula:
        if formula.some_layout() is not None:
            return [total]
        needed = formula.blamed()
        for switch in tuple(needed):
            blamed = [formula.constraints[each] for each in needed]
            others = [each for each in needed if each != switch]
            needed = needed if formula.allows(others) else others
        blamed = [formula.constraints[each] for each in needed]
    return blamed
