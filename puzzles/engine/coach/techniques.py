"""Names a step, and finds the shape of argument that explains it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.engine.coach.differences import Sum
from puzzles.engine.coach.results import Side, Technique
from puzzles.engine.geometry.grid import CellSet, Geometry
from puzzles.engine.rules.constraints import MINE_TOTAL, Constraint, SourceKind
from puzzles.engine.rules.grades import MAX_STEP_SIZE, Grade
from puzzles.engine.solver import Step
from puzzles.engine.solver.steps import covering

PAIRS = {(1, 1): Technique.ONE_ONE, (2, 1): Technique.ONE_TWO}
RUNS = {(1, 2, 1): Technique.ONE_TWO_ONE, (1, 2, 2, 1): Technique.ONE_TWO_TWO_ONE}
# For one constraint: when it proves safe cells, and when it proves mines. Any other kind is a line.
SINGLES = {
    SourceKind.NUMBER: (Technique.SATISFIED_NUMBER, Technique.FULL_NUMBER),
    SourceKind.COLOUR: (Technique.EMPTY_COLOUR, Technique.FULL_COLOUR),
}


class Argument(NamedTuple):
    """A named step. In a subtraction, the light constraints are taken from the heavy ones."""

    technique: Technique
    step: Step
    heavy: tuple[Constraint, ...] = ()
    light: tuple[Constraint, ...] = ()

    @property
    def needs_trial(self) -> bool:
        """Whether only supposing a cell, and following that, explains it."""
        is_run = self.technique in RUNS.values()
        return len(self.step.constraints) > 1 and not self.heavy and not is_run

    @property
    def faces_total(self) -> bool:
        """Whether one side is the mine total alone."""
        return [MINE_TOTAL] in ([each.source for each in side] for side in (self.heavy, self.light))

    @property
    def is_plain(self) -> bool:
        """Whether a player can add up each side. Only the mine total can face one that overlaps."""
        return self.faces_total or not (Sum.of(self.heavy).overlaps or Sum.of(self.light).overlaps)

    def side_of(self, constraint: Constraint) -> Side | None:
        """Against the mine total, the clues on the board are always the first side."""
        if not self.heavy:
            return None
        first = self.heavy
        if self.faces_total and first[0].source == MINE_TOTAL:
            first = self.light
        return Side.FIRST if constraint in first else Side.SECOND


def argue(step: Step, others: Sequence[Step], grid: Geometry) -> Argument:
    """`others` are the steps of the same grade, one of which may complete a longer pattern."""
    kinds = {constraint.source.kind for constraint in step.constraints}
    if step.grade is Grade.EASY:
        argument = Argument(_single(step), step)
    elif step.grade is Grade.HARD:
        argument = _subtraction(step) or Argument(Technique.CASE_ANALYSIS, step)
    elif kinds == {SourceKind.NUMBER}:
        argument = _run(step, others, grid) or _pair(step)
    else:
        argument = _pair(step)._replace(technique=_against_a_total(kinds))
    if SourceKind.TOTAL in kinds:
        return argument._replace(technique=Technique.MINE_COUNT)
    return argument


def _single(step: Step) -> Technique:
    kind = step.constraints[0].source.kind
    empty, full = SINGLES.get(kind, (Technique.EMPTY_LINE, Technique.FULL_LINE))
    return empty if step.safe else full


def _against_a_total(kinds: set[SourceKind]) -> Technique:
    if SourceKind.NUMBER not in kinds:
        return Technique.TOTAL_PAIR
    if SourceKind.COLOUR in kinds:
        return Technique.NUMBER_AGAINST_COLOUR
    return Technique.NUMBER_AGAINST_LINE


def _pair(step: Step) -> Argument:
    heavy, light = step.constraints
    technique = PAIRS.get((heavy.mines, light.mines), Technique.NUMBER_PAIR)
    return Argument(technique, step, (heavy,), (light,))


def _run(step: Step, others: Sequence[Step], grid: Geometry) -> Argument | None:
    """Two 1-2 steps back to back in a straight line, which settle every cell of the run."""
    two, one = step.constraints
    stride = two.source.at - one.source.at
    if not grid.has_rows or abs(stride) not in (1, grid.stride):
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


def overlapping_subtraction(argument: Argument) -> Argument | None:
    """The step as two sides that count some cell twice. A short trial is easier to follow."""
    found = next(_subtractions(argument.step), None)
    if found and argument.technique is Technique.MINE_COUNT:
        return found._replace(technique=Technique.MINE_COUNT)
    return found


def _subtraction(step: Step) -> Argument | None:
    return next((each for each in _subtractions(step) if each.is_plain), None)


def _subtractions(step: Step) -> Iterator[Argument]:
    """Split the constraints in two, so that one side's surplus fills the cells it counts more."""
    constraints = step.constraints
    if len(constraints) > MAX_STEP_SIZE:
        return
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
        if surplus == room and safe | mines and heavy and light:
            yield Argument(Technique.SUBTRACTION, Step(constraints, safe, mines), heavy, light)
