"""A hint is made from a View and the variant's public rules, so it cannot know the mines."""

from collections.abc import Callable
from functools import partial

from puzzles.engine.coach.choosing import Chooser
from puzzles.engine.coach.english import percent, several, verb
from puzzles.engine.coach.knowledge import Knowledge, cells_in
from puzzles.engine.coach.naming import AXES, Naming
from puzzles.engine.coach.probability import rough_chances
from puzzles.engine.coach.results import Guess, Hint, Reason, Side, Technique
from puzzles.engine.coach.techniques import Argument, overlapping_subtraction
from puzzles.engine.coach.trial_wording import TrialWording
from puzzles.engine.coach.trials import Trial, shortest_trial, step_of
from puzzles.engine.coach.wording import Wording
from puzzles.engine.geometry.grid import Cell, CellSet, Geometry, first_index, indices
from puzzles.engine.rules.constraints import MINE_TOTAL, Constraint, SourceKind
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View

# A hint that has been found, and has yet to be put into words.
Advice = Callable[[Naming], Hint]


def find_hint(
    view: View,
    variant: Ruleset,
    *,
    near: Cell | None = None,
    about: CellSet = 0,
    first_reveal_is_safe: bool = False,
    turned: bool = False,
) -> Hint:
    """The simplest step of a game in play, nearest to `near`, and deciding `about` if one does.

    With `turned`, the prose suits a board whose rows are drawn as columns.
    """
    if not view.opened and (view.start or first_reveal_is_safe):
        return _first_move(view)
    chooser = Chooser(view, near or middle_of(view.geometry), about)
    return advise(chooser, variant)(Naming(view, turned=turned))


def advise(chooser: Chooser, variant: Ruleset) -> Advice:
    if argument := chooser.choose():
        argument, trial = _easiest_telling(argument, chooser.wanted)
        return partial(_explain, argument, trial, chooser, variant)
    if variant.guaranteed or not chooser.knowledge.can_count:
        return lambda _: _no_step(chooser)
    return partial(_guess, chooser.knowledge, chooser.near)


def reason_for(grid: Geometry, constraint: Constraint, side: Side | None = None) -> Reason:
    source, cells, mines = constraint
    cell = grid.cell(source.at) if source.kind is SourceKind.NUMBER else None
    line = source.at if source.kind in AXES else None
    group = source.group(grid) if line is None else None
    return Reason(source.kind, cell, line, _cells(grid, cells), mines, side, group)


def _first_move(view: View) -> Hint:
    if view.start:
        text = "The start cell is always safe, and opens an area to work from."
        return Hint(Technique.FIRST_MOVE, "Look for the marked start cell.", text, (view.start,))
    grid, flags = view.geometry, view.flags
    cell = _nearest(grid, grid.all & ~flags or grid.all, middle_of(grid))
    return Hint(
        Technique.FIRST_MOVE,
        look="Nothing is open yet, so start anywhere.",
        text="The first cell you open is always safe. One near the middle opens the most.",
        safe=(cell,),
        wrong_flags=_cells(grid, flags & grid.bit(cell)),
    )


def _easiest_telling(argument: Argument, wanted: CellSet) -> tuple[Argument, Trial | None]:
    """A straight trial is easier than sums that count a cell twice, and those than a fork."""
    if not argument.needs_trial:
        return argument, None
    trial = shortest_trial(argument.step, wanted)
    if not trial or trial.forks:
        sums = overlapping_subtraction(argument)
        if sums and sums.step.cells & (wanted & argument.step.cells or argument.step.cells):
            return sums, None
    if not trial:
        return argument, None
    technique = Technique.MINE_COUNT if MINE_TOTAL in trial.sources else Technique.CASE_ANALYSIS
    return Argument(technique, step_of(trial, argument.step)), trial


def _explain(
    argument: Argument, trial: Trial | None, chooser: Chooser, variant: Ruleset, naming: Naming
) -> Hint:
    view, step = chooser.knowledge.view, argument.step
    grid = view.geometry
    wording = Wording(view, argument, opens_cells=variant.opens_cells, naming=naming)
    if trial:
        alike = step.cells.bit_count() - 1
        text = TrialWording(grid, naming, step.constraints).proof(trial, alike)
    else:
        text = wording.text()
    look, notes = wording.look(), [text]
    for wrong, mark in ((chooser.wrong_flags, "flag"), (chooser.wrong_safe_marks, "safe mark")):
        if wrong:
            look = f"Check your {mark}s. {look}"
            notes += _corrections(grid, naming, wrong, mark, step.cells)
    if chooser.unproved_marks & cells_in(step.constraints):
        notes.append("Marks that are not yet proved are left out of this.")
    return Hint(
        argument.technique,
        look,
        " ".join(notes),
        safe=_cells(grid, step.safe & ~view.safe_marks),
        mines=_cells(grid, step.mines & ~view.flags),
        wrong_flags=_cells(grid, chooser.wrong_flags),
        wrong_safe_marks=_cells(grid, chooser.wrong_safe_marks),
        reasons=tuple(reason_for(grid, each, argument.side_of(each)) for each in step.constraints),
        tags=naming.tags,
    )


def _corrections(
    grid: Geometry, naming: Naming, wrong: CellSet, mark: str, in_step: CellSet
) -> list[str]:
    notes = []
    for cells, ending in ((wrong & in_step, ""), (wrong & ~in_step, ", as further steps show")):
        if cells.bit_count() == 1:
            where = naming.place(grid.cell(first_index(cells)))
            notes.append(f"Your {mark} at {where} is wrong{ending}.")
        elif cells:
            more = "more " if notes else ""
            notes.append(f"{cells.bit_count()} {more}of your {mark}s are wrong{ending}.")
    return notes


def _no_step(chooser: Chooser) -> Hint:
    if chooser.is_exhausted:
        look = "Nothing can be proved here."
        return Hint(Technique.NONE_FOUND, look, "No cell can be proved here, so you have to guess.")
    return Hint(
        Technique.NONE_FOUND,
        look="The search reached its limit before it found a step.",
        text="The search reached its limit: the next step is too long for a hint.",
    )


def _guess(knowledge: Knowledge, near: Cell, naming: Naming) -> Hint:
    view, exact = knowledge.view, knowledge.chances is not None
    grid, flags = view.geometry, view.flags
    total = knowledge.constraints()[-1]
    chances = knowledge.chances or rough_chances(knowledge.chains(), total)
    risk = min(chance.probability for chance in chances)
    safest = sum(chance.cells for chance in chances if chance.probability == risk)
    safest = safest & ~flags or safest
    # Of equally safe cells, a corner is the likeliest to open an area.
    corners = grid.set_of(
        Cell(row, col) for row in (0, grid.rows - 1) for col in (0, grid.cols - 1)
    )
    cell = _nearest(grid, safest & corners or safest, near)

    if exact:
        look = "Nothing can be proved here, so you have to guess."
        left = f"{several(total.mines, 'mine')} that {verb('are', total.mines)} left"
        text = (
            f"No cell is provably safe. Counting every way to place the {left}, the safest is "
            f"{naming.place(cell)}: its chance of being a mine is {percent(risk)}."
        )
    else:
        look = "The search reached its limit before it found a step, though there may be one."
        text = (
            f"The position is too tangled to count exactly. A fair try is {naming.place(cell)}: "
            f"as an estimate, its chance of being a mine is {percent(risk)}."
        )
    if grid.bit(cell) & flags:
        text += " Nothing proves your flag there."
    return Hint(Technique.GUESS, look, text, guess=Guess(*cell, risk, exact), tags=naming.tags)


def middle_of(grid: Geometry) -> Cell:
    """The middle address, or the last cell before it where there is a hole."""
    up_to_middle = (grid.bit(Cell(grid.rows // 2, grid.cols // 2)) << 1) - 1
    return grid.cell((grid.all & up_to_middle or grid.all).bit_length() - 1)


def _nearest(grid: Geometry, cells: CellSet, to: Cell) -> Cell:
    return grid.cell(min(indices(cells), key=partial(grid.distance, grid.index(to))))


def _cells(grid: Geometry, cells: CellSet) -> tuple[Cell, ...]:
    return tuple(grid.cells(cells))
