"""Names a step, and finds the shape of argument that explains it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from puzzles.engine.coach.results import Technique
from puzzles.engine.constraints import Constraint, SourceKind
from puzzles.engine.grades import MAX_STEP_SIZE, Grade
from puzzles.engine.grid import CellSet, Grid
from puzzles.engine.solver import Step
from puzzles.engine.solver.steps import covering

PAIRS = {(1, 1): Technique.ONE_ONE, (2, 1): Technique.ONE_TWO}
RUNS = {(1, 2, 1): Technique.ONE_TWO_ONE, (1, 2, 2, 1): Technique.ONE_TWO_TWO_ONE}


class Argument(NamedTuple):
    """A named step. In a subtraction, the light constraints are taken from the heavy ones."""

    technique: Technique
    step: Step
    heavy: tuple[Constraint, ...] = ()
    light: tuple[Constraint, ...] = ()


def argue(step: Step, others: Sequence[Step], grid: Grid) -> Argument:
    """`others` are the steps of the same grade, one of which may complete a longer pattern."""
    kinds = {constraint.source.kind for constraint in step.constraints}
    if step.grade is Grade.EASY:
        argument = Argument(_single(step), step)
    elif step.grade is Grade.HARD:
        argument = _subtraction(step) or Argument(Technique.CASE_ANALYSIS, step)
    elif kinds == {SourceKind.NUMBER}:
        argument = _run(step, others, grid) or _pair(step)
    else:
        argument = _pair(step)._replace(technique=Technique.NUMBER_AGAINST_LINE)
    if SourceKind.TOTAL in kinds:
        return argument._replace(technique=Technique.MINE_COUNT)
    return argument


def _single(step: Step) -> Technique:
    if step.constraints[0].source.kind is SourceKind.NUMBER:
        return Technique.SATISFIED_NUMBER if step.safe else Technique.FULL_NUMBER
    return Technique.EMPTY_LINE if step.safe else Technique.FULL_LINE


def _pair(step: Step) -> Argument:
    heavy, light = step.constraints
    technique = PAIRS.get((heavy.mines, light.mines), Technique.NUMBER_PAIR)
    return Argument(technique, step, (heavy,), (light,))


def _run(step: Step, others: Sequence[Step], grid: Grid) -> Argument | None:
    """Two 1-2 steps back to back in a straight line, which settle every cell of the run."""
    two, one = step.constraints
    stride = two.source.at - one.source.at
    if abs(stride) not in (1, grid.stride):
        return None
    for other in others:
        far_two, far_one = other.constraints
        run = (one, two, far_one) if far_two == two else (one, two, far_two, far_one)
        technique = RUNS.get(tuple(number.mines for number in run))
        mines = step.mines | other.mines
        if technique and all(
            source == (SourceKind.NUMBER, one.source.at + place * stride)
            and (cells & mines).bit_count() == needed
            for place, (source, cells, needed) in enumerate(run)
        ):
            cells = one.cells | two.cells | far_two.cells | far_one.cells
            return Argument(technique, Step(run, cells & ~mines, mines))
    return None


def _subtraction(step: Step) -> Argument | None:
    """Split the constraints in two, so that one side's surplus fills the cells it counts more."""
    constraints = step.constraints
    if len(constraints) > MAX_STEP_SIZE:
        return None
    # Cells by the constraints that count them, as a mask of positions.
    regions: dict[int, CellSet] = defaultdict(int)
    for index, positions in covering(constraints).items():
        regions[sum(1 << position for position in positions)] |= 1 << index
    for chosen in range(1 << len(constraints)):
        heavy = tuple(each for at, each in enumerate(constraints) if chosen >> at & 1)
        light = tuple(each for each in constraints if each not in heavy)
        surplus = sum(each.mines for each in heavy) - sum(each.mines for each in light)
        safe = mines = room = 0
        for counting, cells in regions.items():
            excess = (counting & chosen).bit_count() - (counting & ~chosen).bit_count()
            if excess > 0:
                mines |= cells
                room += excess * cells.bit_count()
            elif excess < 0:
                safe |= cells
        if surplus == room and safe | mines:
            return Argument(Technique.SUBTRACTION, Step(constraints, safe, mines), heavy, light)
    return None
