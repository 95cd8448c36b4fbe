"""Every link of a trial is held to brute force, since players are asked to follow each one."""

from itertools import combinations
from random import Random

from puzzles.engine.coach.knowledge import cells_in
from puzzles.engine.coach.trials import shortest_trial, step_of
from puzzles.engine.geometry.grid import indices
from puzzles.engine.rules.constraints import ClueSource, Constraint, SourceKind
from puzzles.engine.solver import Step

CELLS = 9


def fitting(constraints):
    return [
        mines
        for mines in range(1 << CELLS)
        if all((mines & each.cells).bit_count() == each.mines for each in constraints)
    ]


def random_step(random):
    """Constraints that prove something together, while no two of them do."""
    while True:
        layout = random.getrandbits(CELLS)
        sets = [sum(1 << at for at in random.sample(range(CELLS), 4)) for _ in range(5)]
        constraints = tuple(
            Constraint(ClueSource(SourceKind.NUMBER, at), cells, (cells & layout).bit_count())
            for at, cells in enumerate(sets)
        )
        if any(not 0 < each.mines < 4 for each in constraints):
            continue
        if any(
            abs(one.mines - other.mines) == (one.cells & ~other.cells).bit_count()
            for one, other in combinations(constraints, 2)
        ):
            continue
        layouts = fitting(constraints)
        same = [
            1 << at
            for at in indices(cells_in(constraints))
            if len({m >> at & 1 for m in layouts}) == 1
        ]
        if same:
            return Step(constraints, sum(same) & ~layout, sum(same) & layout)


def check(trial, constraints, mines=0, safe=0):
    mines, safe = (mines | trial.cell, safe) if trial.is_mine else (mines, safe | trial.cell)
    stated = {each.source: each for each in constraints}
    for link in (*trial.links, *filter(None, [trial.clash])):
        for source, cells, needed in link.constraints:
            assert cells == stated[source].cells & ~(mines | safe)
            assert needed == stated[source].mines - (stated[source].cells & mines).bit_count()
        layouts = fitting(link.constraints)
        assert bool(layouts) == (link is not trial.clash)
        assert all(each & link.mines == link.mines and not each & link.safe for each in layouts)
        mines, safe = mines | link.mines, safe | link.safe
    if not trial.clash:
        assert [(fork.cell, fork.is_mine) for fork in trial.forks] == [
            (trial.forks[0].cell, is_mine) for is_mine in (True, False)
        ]
        for fork in trial.forks:
            check(fork, constraints, mines, safe)


def test_a_trial_supposes_the_opposite_and_each_link_follows():
    random = Random(1)
    for _ in range(150):
        step = random_step(random)
        trial = shortest_trial(step)
        assert trial.cell & (step.safe if trial.is_mine else step.mines)
        told = step_of(trial, step)
        check(trial, told.constraints)
        assert told.cells & trial.cell
        assert all(each & told.cells == told.mines for each in fitting(told.constraints))


def test_a_trial_forks_where_no_link_follows_from_the_first_cell():
    # Were the first cell safe, the other five would go mine, safe, mine… round a ring of five.
    ring = [0b000111, 0b001100, 0b011000, 0b110000, 0b100010]
    constraints = tuple(
        Constraint(ClueSource(SourceKind.NUMBER, at), cells, 1) for at, cells in enumerate(ring)
    )
    trial = shortest_trial(Step(constraints, 0, 0b000001))
    assert trial.forks
    check(trial, constraints)
