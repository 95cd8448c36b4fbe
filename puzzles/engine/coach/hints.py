"""A hint is made from a View and the variant's public rules, so it cannot know the mines."""

from puzzles.engine.coach.choosing import Chooser
from puzzles.engine.coach.english import percent, place, several, verb
from puzzles.engine.coach.knowledge import Knowledge, cells_in
from puzzles.engine.coach.probability import rough_chances
from puzzles.engine.coach.results import Guess, Hint, Reason, Technique
from puzzles.engine.coach.techniques import Argument
from puzzles.engine.coach.wording import Wording
from puzzles.engine.constraints import Constraint, SourceKind
from puzzles.engine.grid import Cell, CellSet, Grid, first_index
from puzzles.engine.variants import Variant
from puzzles.engine.view import View


def find_hint(
    view: View,
    variant: Variant,
    *,
    near: Cell | None = None,
    about: CellSet = 0,
    first_reveal_is_safe: bool = False,
) -> Hint:
    """The simplest step of a game in play, nearest to `near`, and deciding `about` if one does."""
    grid = view.grid
    near = near or Cell(grid.rows // 2, grid.cols // 2)
    if not view.opened and (view.start or first_reveal_is_safe):
        return _first_move(view)
    chooser = Chooser(view, near, about)
    if argument := chooser.choose():
        return _explain(argument, chooser, variant)
    if variant.guaranteed:
        return Hint(
            Technique.NONE_FOUND,
            look="The search reached its limit before it found a step.",
            text="Logic alone can finish this board, but the next step is a long one.",
        )
    return _guess(chooser.knowledge, near)


def _first_move(view: View) -> Hint:
    if view.start:
        text = "The start cell is always safe, and opens an area to work from."
        return Hint(Technique.FIRST_MOVE, "Look for the marked start cell.", text, (view.start,))
    grid, flags = view.grid, view.flags
    cell = _nearest(grid, grid.all & ~flags or grid.all, Cell(grid.rows // 2, grid.cols // 2))
    return Hint(
        Technique.FIRST_MOVE,
        look="Nothing is open yet, so start anywhere.",
        text="The first cell you open is always safe. One near the middle opens the most.",
        safe=(cell,),
        wrong_flags=_cells(grid, flags & grid.bit(cell)),
    )


def _explain(argument: Argument, chooser: Chooser, variant: Variant) -> Hint:
    view, step = chooser.knowledge.view, argument.step
    grid = view.grid
    wording = Wording(view, argument, opens_cells=variant.opens_cells)
    look, notes = wording.look(), [wording.text()]
    for wrong, mark in ((chooser.wrong_flags, "flag"), (chooser.wrong_safe_marks, "safe mark")):
        if wrong:
            look = f"Check your {mark}s. {look}"
            notes += _corrections(grid, wrong, mark, step.cells)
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
        reasons=tuple(_reason(grid, constraint) for constraint in step.constraints),
    )


def _corrections(grid: Grid, wrong: CellSet, mark: str, in_step: CellSet) -> list[str]:
    notes = []
    for cells, ending in ((wrong & in_step, ""), (wrong & ~in_step, ", as further steps show")):
        if cells.bit_count() == 1:
            where = place(grid.cell(first_index(cells)))
            notes.append(f"Your {mark} at {where} is wrong{ending}.")
        elif cells:
            more = "more " if notes else ""
            notes.append(f"{cells.bit_count()} {more}of your {mark}s are wrong{ending}.")
    return notes


def _guess(knowledge: Knowledge, near: Cell) -> Hint:
    view, exact = knowledge.view, knowledge.chances is not None
    grid, flags = view.grid, view.flags
    total = knowledge.constraints()[-1]
    chances = knowledge.chances or rough_chances(knowledge.chains(), total)
    risk = min(chance.probability for chance in chances)
    safest = sum(chance.cells for chance in chances if chance.probability == risk)
    safest = safest & ~flags or safest
    # Of equally safe cells, a corner is the likeliest to open an area.
    corners = (grid.row_sets[0] | grid.row_sets[-1]) & (grid.col_sets[0] | grid.col_sets[-1])
    cell = _nearest(grid, safest & corners or safest, near)

    if exact:
        look = "Nothing can be proved here, so you have to guess."
        left = f"{several(total.mines, 'mine')} that {verb('are', total.mines)} left"
        text = (
            f"No cell is provably safe. Counting every way to place the {left}, the safest is "
            f"{place(cell)}: its chance of being a mine is {percent(risk)}."
        )
    else:
        look = "The search reached its limit before it found a step, though there may be one."
        text = (
            f"The position is too tangled to count exactly. A fair try is {place(cell)}: "
            f"as an estimate, its chance of being a mine is {percent(risk)}."
        )
    if grid.bit(cell) & flags:
        text += " Nothing proves your flag there."
    return Hint(Technique.GUESS, look, text, guess=Guess(*cell, risk, exact))


def _reason(grid: Grid, constraint: Constraint) -> Reason:
    (kind, at), cells, mines = constraint
    cell = grid.cell(at) if kind is SourceKind.NUMBER else None
    line = at if kind in (SourceKind.ROW, SourceKind.COLUMN) else None
    return Reason(kind, cell, line, _cells(grid, cells), mines)


def _nearest(grid: Grid, cells: CellSet, to: Cell) -> Cell:
    return min(grid.cells(cells), key=lambda at: (at.row - to.row) ** 2 + (at.col - to.col) ** 2)


def _cells(grid: Grid, cells: CellSet) -> tuple[Cell, ...]:
    return tuple(grid.cells(cells))
