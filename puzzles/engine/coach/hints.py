"""A hint is made from a View and the variant's public rules, so it cannot know the mines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzles.engine.coach.choosing import Chooser
from puzzles.engine.coach.knowledge import cells_in
from puzzles.engine.coach.naming import AXES, Naming, chance
from puzzles.engine.coach.probability import rough_chances
from puzzles.engine.coach.results import (
    Guess,
    Hint,
    HintStep,
    Objection,
    Reason,
    Side,
    Technique,
    say,
)
from puzzles.engine.coach.techniques import Argument, overlapping_subtraction
from puzzles.engine.coach.telling import Sentence, Telling
from puzzles.engine.coach.trial_telling import TrialTelling
from puzzles.engine.coach.trials import Trial, shortest_trial, step_of
from puzzles.engine.geometry.grid import Cell, CellSet, Geometry, first_index, indices
from puzzles.engine.rules.constraints import MINE_TOTAL, Constraint, SourceKind
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Step


def find_hint(
    view: View,
    variant: Ruleset,
    *,
    near: Cell | None = None,
    about: CellSet = 0,
    first_reveal_is_safe: bool = False,
) -> Hint:
    """The simplest step of a game in play, nearest to `near`, and deciding `about` if one does."""
    if not view.opened and (view.start or first_reveal_is_safe):
        return _first_move(view)
    return advise(Chooser(view, near or middle_of(view.geometry), about), variant, Naming(view))


def advise(chooser: Chooser, variant: Ruleset, naming: Naming) -> Hint:
    if argument := chooser.choose():
        return explain(argument, variant, naming, chooser)
    if chooser.knowledge.can_count and not variant.guaranteed:
        return _guess(chooser, naming)
    key = "no-step" if chooser.is_exhausted else "no-step-found"
    hint = _plain_hint(naming.view, Technique.NONE_FOUND, key, [Sentence(say(key))])
    return replace(hint, tags=naming.tags)


def objection_to(view: View, step: Step, index: int) -> Objection | None:
    """Why the opposite mark fails on one of a step's cells, if a straight trial shows it."""
    trial = shortest_trial(step, 1 << index)
    if not trial or not trial.clash:
        return None
    grid, naming = view.geometry, Naming(view)
    stated = {each.source: reason_for(grid, each) for each in step.constraints}
    broken = [each.source for each in trial.clash.constraints]
    followed = {each.source: None for link in trial.links for each in link.constraints}
    return Objection(
        grid.cell(index),
        tuple(each.text for each in TrialTelling(naming, step.constraints).objection(trial)),
        tuple(stated[each] for each in followed if each not in broken),
        tuple(stated[each] for each in broken),
        naming.tags,
    )


def reason_for(grid: Geometry, constraint: Constraint, side: Side | None = None) -> Reason:
    source, cells, mines = constraint
    cell = grid.cell(source.at) if source.kind is SourceKind.NUMBER else None
    line = source.at if source.kind in AXES else None
    group = source.group(grid) if line is None else None
    return Reason(source.kind, cell, line, _cells(grid, cells), mines, side, group)


def _first_move(view: View) -> Hint:
    grid, flags = view.geometry, view.flags
    cell = view.start or _nearest(grid, grid.all & ~flags or grid.all, middle_of(grid))
    key, safe = "start-cell" if view.start else "start-anywhere", grid.bit(cell)
    told = [Sentence(say(key), cells=safe, proves=safe)]
    hint = _plain_hint(view, Technique.FIRST_MOVE, key, told, safe)
    return replace(hint, wrong_flags=_cells(grid, flags & safe))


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


def explain(
    argument: Argument, variant: Ruleset, naming: Naming, chooser: Chooser | None = None
) -> Hint:
    """The hint for one step. The `chooser` that found it adds what it knows of wrong marks."""
    argument, trial = _easiest_telling(argument, chooser.wanted if chooser else 0)
    view, step = naming.view, argument.step
    grid = view.geometry
    flags, safe_marks = (chooser.wrong_flags, chooser.wrong_safe_marks) if chooser else (0, 0)
    if trial:
        # Read whole, it has every clue lit at once. In steps, fewer need telling apart.
        whole = list(TrialTelling(naming, step.constraints).proof(trial, step))
        told = list(TrialTelling(naming).proof(trial, step))
    else:
        whole = told = list(Telling(argument, naming, opens_cells=variant.opens_cells).sentences())
    look = [say("look-at", sights=naming.sights(step.constraints))]
    notes: list[Sentence] = []
    for wrong, mark in ((flags, "flag"), (safe_marks, "safe")):
        if wrong:
            look.insert(0, say("look-at-marks", mark=mark))
            notes += _corrections(naming, wrong, mark, step.cells)
    if chooser and (unproved := chooser.unproved_marks & cells_in(step.constraints)):
        notes.append(Sentence(say("marks-unproved"), step.constraints, unproved))
    return Hint(
        argument.technique,
        tuple(look),
        tuple(each.text for each in whole + notes),
        tuple(_steps(view, argument, told + notes)),
        safe=_cells(grid, step.safe & ~view.safe_marks),
        mines=_cells(grid, step.mines & ~view.flags),
        wrong_flags=_cells(grid, flags),
        wrong_safe_marks=_cells(grid, safe_marks),
        reasons=tuple(reason_for(grid, each, argument.side_of(each)) for each in step.constraints),
        tags=naming.tags,
    )


def _corrections(naming: Naming, wrong: CellSet, mark: str, in_step: CellSet) -> Iterator[Sentence]:
    for cells, later in ((wrong & in_step, False), (wrong & ~in_step, True)):
        if cells.bit_count() == 1:
            place = naming.place(first_index(cells))
            yield Sentence(say("mark-wrong", mark=mark, place=place, later=later), cells=cells)
        elif cells:
            count, more = cells.bit_count(), later and cells != wrong
            text = say("marks-wrong", mark=mark, count=count, later=later, more=more)
            yield Sentence(text, cells=cells)


def _guess(chooser: Chooser, naming: Naming) -> Hint:
    knowledge = chooser.knowledge
    view, exact = knowledge.view, knowledge.chances is not None
    grid, flags = view.geometry, view.flags
    total = knowledge.constraints()[-1]
    chances = knowledge.chances or rough_chances(knowledge.chains(), total)
    risk = min(each.probability for each in chances)
    safest = sum(each.cells for each in chances if each.probability == risk)
    safest = safest & ~flags or safest
    # Of equally safe cells, a corner is the likeliest to open an area.
    corners = grid.set_of(
        Cell(row, col) for row in (0, grid.rows - 1) for col in (0, grid.cols - 1)
    )
    cell = _nearest(grid, safest & corners or safest, chooser.near)

    key, place = "guess" if exact else "guess-rough", naming.place(grid.index(cell))
    odds = say(f"{key}-odds", left=total.mines, place=place, chance=chance(risk))
    told = [Sentence(say(key)), Sentence(odds, cells=grid.bit(cell))]
    if grid.bit(cell) & flags:
        told.append(Sentence(say("guess-flagged"), cells=grid.bit(cell)))
    hint = _plain_hint(view, Technique.GUESS, key, told)
    return replace(hint, guess=Guess(*cell, risk, exact), tags=naming.tags)


def _plain_hint(
    view: View, technique: Technique, key: str, told: Sequence[Sentence], safe: CellSet = 0
) -> Hint:
    """One that rests on no clue."""
    steps = tuple(_steps(view, Argument(technique, Step((), safe, 0)), told))
    text = tuple(each.text for each in told)
    return Hint(technique, (say(f"look-{key}"),), text, steps, _cells(view.geometry, safe))


def _steps(view: View, argument: Argument, told: Sequence[Sentence]) -> Iterator[HintStep]:
    grid, step, proved = view.geometry, argument.step, 0
    # A trial's clues are lit as they really stand, whatever has been supposed.
    stated = {each.source: each for each in step.constraints}
    for sentence in told:
        proved |= sentence.proves
        reasons = []
        for each in sentence.lit:
            side = Side.SECOND if each in sentence.second else Side.FIRST
            shown_side = side if sentence.second else argument.side_of(each)
            reasons.append(reason_for(grid, stated[each.source], shown_side))
        yield HintStep(
            sentence.text,
            tuple(reasons),
            _cells(grid, sentence.cells),
            _cells(grid, proved & step.safe & ~view.safe_marks),
            _cells(grid, proved & step.mines & ~view.flags),
            _cells(grid, sentence.supposed_safe),
            _cells(grid, sentence.supposed_mines),
            sentence.broken,
        )


def middle_of(grid: Geometry) -> Cell:
    """The middle address, or the last cell before it where there is a hole."""
    up_to_middle = (grid.bit(Cell(grid.rows // 2, grid.cols // 2)) << 1) - 1
    return grid.cell((grid.all & up_to_middle or grid.all).bit_length() - 1)


def _nearest(grid: Geometry, cells: CellSet, to: Cell) -> Cell:
    return grid.cell(min(indices(cells), key=partial(grid.distance, grid.index(to))))


def _cells(grid: Geometry, cells: CellSet) -> tuple[Cell, ...]:
    return tuple(grid.cells(cells))
