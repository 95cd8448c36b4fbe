import pytest

from puzzles.engine.rules.constraints import ClueSource, Constraint, SourceKind
from puzzles.engine.solver import Budget
from puzzles.engine.solver.formula import Formula, TooManyConflicts
from puzzles.engine.solver.hard import hard_steps, short_steps


def ones(*groups):
    """For each group of cell indices, a number which says that it holds one mine."""
    source = ClueSource(SourceKind.NUMBER)
    return [Constraint(source, sum(1 << index for index in group), 1) for group in groups]


def ring(size, first=1):
    """An even ring of either-or pairs that leaves no mine for cell 0, and needs every link."""
    cells = range(first, first + size)
    return ones((0, cells[-1], cells[0]), *((cell, cell + 1) for cell in cells[:-1]))


@pytest.mark.parametrize("size", [4, 6, 8])
def test_a_chain_of_up_to_eight_constraints_is_a_step(size):
    (step,) = hard_steps(ring(size), Budget())
    assert (len(step.constraints), step.safe, step.mines) == (size, 1, 0)


def test_a_chain_of_ten_constraints_is_not():
    assert list(hard_steps(ring(10), Budget())) == []


@pytest.mark.parametrize("place", range(4))
def test_a_short_reason_is_found_among_long_ones(place):
    rings = [ring(10, first) for first in (20, 40, 60)]
    rings.insert(place, ring(8))
    (step,) = hard_steps([link for each in rings for link in each], Budget())
    assert set(step.constraints) == set(ring(8))


def test_a_solver_that_is_lost_in_one_order_of_the_cells_tries_another(monkeypatch):
    def lost_once(formula):
        monkeypatch.undo()
        raise TooManyConflicts

    monkeypatch.setattr(Formula, "some_layout", lost_once)
    (step,) = short_steps(ring(4), Budget())
    assert (len(step.constraints), step.safe, step.mines) == (4, 1, 0)
